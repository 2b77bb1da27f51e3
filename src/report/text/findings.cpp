#include "report/text/findings.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/text/corun.hpp"
#include "report/text/program.hpp"
#include "report/text/table.hpp"
#include "report/text/words.hpp"

namespace smscale {
namespace {

/// As "37 SMs with 256 threads per block (a green context rounds up to 40)".
std::string budget_phrase(const Budget& budget, const Curve& curve) {
  std::string text = budget.is_exact() ? count_text(budget.sms, curve)
                                       : fmt::format("{} {}s", budget.text(), curve.device->unit());
  if (budget.block_size != 0) text += fmt::format(" with {} threads per block", budget.block_size);
  if (budget.green_sms && *budget.green_sms != budget.sms) {
    text += fmt::format(" (a green context rounds up to {})", *budget.green_sms);
  }
  return text;
}

std::string budget_sentence(const Findings& found) {
  const Setup& setup = found.curve.setup;
  return fmt::format("{}% of {} needs {}; limiter {}, placement {}, {} load.",
                     budget_percents.front(),
                     found.call_time_s ? "the GPU's best rate, without the host," : "its best rate",
                     budget_phrase(found.budgets.front(), found.curve), name_of(setup.limiter),
                     setup.placement.text(), name_of(setup.load()));
}

std::string pressed_budget_sentence(const Findings& found, const PressureFindings& pressure) {
  const std::vector<Budget>& quiet = pressure.quiet_budgets;
  return fmt::format(
      "Under this pressure, {}% of its undisturbed best rate {}{}.", budget_percents.front(),
      found.budgets.empty()
          ? fmt::format("is reached on no measured count up to {}", pressure.most_sms)
          : "needs " + budget_phrase(found.budgets.front(), found.curve),
      quiet.empty() ? "" : "; without pressure, it needs " + quiet.front().text());
}

std::string deadline_sentence(const DeadlineBudget& met, Seconds deadline, const Curve& curve) {
  const std::string times =
      fmt::format("a 99th percentile of {} and a maximum of {}",
                  format_duration(Seconds{met.p99_s}), format_duration(Seconds{met.max_s}));
  if (!met.budget) {
    return fmt::format("No measured count meets {}; the nearest has {}.", format_duration(deadline),
                       times);
  }
  return fmt::format("A deadline of {} needs {}, which gives {}.", format_duration(deadline),
                     budget_phrase(*met.budget, curve), times);
}

std::string blocks_sentence(const Findings& found) {
  if (found.block_difference == Difference::none) return "The block sizes differ only by noise.";
  if (found.block_difference == Difference::unsure) {
    return "The samples are too few or too noisy to rank the block sizes.";
  }
  std::vector<std::string> parts;
  parts.reserve(found.block_choices.size());
  for (const BlockChoice& choice : found.block_choices) {
    parts.push_back(fmt::format("{} on {}", choice.block_size,
                                stretch_text(choice.from_sms, choice.to_sms, found.curve)));
  }
  return fmt::format("The best block size, or one within 1% of it, is {}.", listed(parts));
}

std::string energy_sentence(const Cheapest& cheapest, const Curve& curve) {
  const std::string energy =
      fmt::format("{} J at {:.0f} W", format_number(cheapest.joules), cheapest.watts);
  if (!cheapest.has_rivals) return fmt::format("A run takes {}.", energy);
  if (!cheapest.saves_energy()) {
    return fmt::format("Fewer {}s save no energy: at best, a run takes {}.", curve.device->unit(),
                       energy);
  }
  const bool names_size = cheapest.block_size != curve.setup.block_size;
  return fmt::format(
      "A run takes the least energy on {}{}: {}, {:.1f}% less than on {}.",
      count_text(cheapest.sms, curve),
      names_size ? fmt::format(" with {} threads per block", cheapest.block_size) : "", energy,
      100 * cheapest.saving, curve.most_sms());
}

std::string model_sentence(const Model& model, const Curve& curve) {
  std::string bend = "no ceiling";
  if (model.ceiling > 1.5 * curve.best().rate) {
    bend = "no ceiling near the measured rates";
  } else if (model.ceiling) {
    bend = fmt::format("a ceiling of {} (knee sharpness {:.1f})", rate_text(*model.ceiling, curve),
                       model.sharpness);
  }
  return fmt::format("Fitted model: {} per {} and {}; 90% of the points lie within {:.1f}% of it.",
                     rate_text(model.rate_per_sm, curve), curve.device->unit(), bend,
                     100 * model.error);
}

std::string table_of(const std::vector<Findings>& all, std::optional<Seconds> deadline) {
  const std::string unit = all.front().curve.device->unit();
  Table table{{{"workload"},
               {"best rate", Align::right},
               {"time", Align::right},
               {"per " + unit, Align::right},
               {"ceiling", Align::right}}};
  for (const int percent : budget_percents) {
    const std::string lead = percent == budget_percents.front() ? unit + "s for " : "";
    table.columns.push_back({fmt::format("{}{}%", lead, percent), Align::right});
  }
  if (deadline) table.columns.push_back({format_duration(*deadline), Align::right});
  table.columns.push_back({"time on half the " + unit + 's', Align::right});
  table.columns.push_back({"bound"});

  for (const Findings& found : all) {
    const RateScale scale = scale_for(found.curve.unit, found.best_rate);
    std::vector<std::string> row{
        found.caption, scale.text(found.best_rate), best_time_cell(found),
        found.rate_per_sm ? rate_text(*found.rate_per_sm, found.curve) : "-",
        found.ceiling ? scale.text(*found.ceiling) : "-"};
    const auto budgets = budget_cells(found);
    row.insert(row.end(), budgets.begin(), budgets.end());
    if (found.deadline) {
      row.push_back(found.deadline->budget ? found.deadline->budget->text() : "not met");
    } else if (deadline) {
      row.emplace_back("-");
    }
    row.push_back(halving_cell(found));
    row.emplace_back(name_of(found.diagnosis.bound));
    table.rows.push_back(std::move(row));
  }
  add_slowdown_column(table, pointers_to(all));
  return table.text();
}

std::string sweeps_text(const Analysis& analysis) {
  if (analysis.envelopes.empty()) return {};
  std::string text = table_of(analysis.envelopes, analysis.deadline);
  for (const Findings& found : analysis.envelopes) {
    text += fmt::format("\n{}: {}\n  {}\n", found.caption, name_of(found.diagnosis.bound),
                        fmt::join(sentences_of(found, analysis.deadline), "\n  "));
  }
  if (analysis.curves.size() > analysis.envelopes.size()) {
    text += "\nAt each block size:\n" + table_of(analysis.curves, analysis.deadline);
  }
  return text;
}

}  // namespace

std::vector<std::string> sentences_of(const Findings& found, std::optional<Seconds> deadline) {
  std::vector<std::string> sentences{found.diagnosis.evidence};
  if (found.pressure && found.pressure->quiet_best_s) {
    sentences.push_back(pressed_budget_sentence(found, *found.pressure));
  } else if (!found.budgets.empty() && traits_of(found.curve.setup.limiter).takes_count) {
    sentences.push_back(budget_sentence(found));
  }
  if (found.deadline && deadline) {
    sentences.push_back(deadline_sentence(*found.deadline, *deadline, found.curve));
  }
  if (!found.block_choices.empty()) sentences.push_back(blocks_sentence(found));
  if (found.cheapest) sentences.push_back(energy_sentence(*found.cheapest, found.curve));
  if (found.model) sentences.push_back(model_sentence(*found.model, found.curve));
  sentences.insert(sentences.end(), found.notes.begin(), found.notes.end());
  return sentences;
}

std::vector<std::string> budget_cells(const Findings& found) {
  const bool can_miss =
      found.pressure && found.pressure->quiet_best_s && found.pressure->most_sms > 0;
  std::vector<std::string> cells(budget_percents.size(),
                                 can_miss ? fmt::format("over {}", found.pressure->most_sms) : "-");
  std::ranges::transform(found.budgets, cells.begin(), [&](const Budget& budget) {
    return budget.text() + (found.call_time_s ? " (GPU only)" : "");
  });
  return cells;
}

void add_slowdown_column(Table& table, std::span<const Findings* const> rows) {
  if (std::ranges::none_of(rows, [](const Findings* found) { return found->pressure.has_value(); }))
    return;
  table.columns.push_back({"worst slowdown", Align::right});
  for (std::size_t i = 0; const Findings* found : rows) {
    const Slowdown* const worst = found->pressure ? found->pressure->worst() : nullptr;
    table.rows[i++].push_back(
        worst != nullptr ? fmt::format("{:.2f}x on {} SMs", worst->factor(), worst->pressed.sms)
                         : "-");
  }
}

std::string best_time_cell(const Findings& found) {
  const std::string time = time_text(found.curve.best().time_s.median);
  return found.call_time_s ? fmt::format("{} (a call: {})", time, time_text(*found.call_time_s))
                           : time;
}

std::string halving_cell(const Findings& found) {
  if (!found.halving) return "-";
  return fmt::format("{} on {}", signed_percent(found.halving->time_lost), found.halving->to_sms);
}

std::string findings_text(const Analysis& analysis) {
  if (const auto& program = analysis.program) {
    constexpr std::size_t most_kernels_listed = 100;
    return counts_table(program->whole).text() + '\n' + program_text(*program, most_kernels_listed);
  }
  std::string text = sweeps_text(analysis);
  if (analysis.coruns.empty()) return text;
  text += (text.empty() ? "" : "\n") + best_splits_table(analysis.coruns).text();
  for (const CorunFindings& corun : analysis.coruns) {
    text += fmt::format("\n{}:\n  {}\n", corun.caption, fmt::join(sentences_of(corun), "\n  "));
    if (!corun.splits.empty()) text += '\n' + splits_table(corun).text();
  }
  return text;
}

}  // namespace smscale
