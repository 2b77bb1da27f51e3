// The budgets of sweeps over SMs, and what limits each.

#include <algorithm>

#include <fmt/format.h>

#include "report/answers/sections.hpp"
#include "report/answers/words.hpp"
#include "report/figures/notes.hpp"

namespace smscale {
namespace {

/// As "37 SMs (32 is too few) with 256 threads per block (a green context rounds up to 40)".
std::string budget_phrase(const Budget& budget, const Curve& curve) {
  std::string text = count_text(budget.sms, curve) + fewer_remark(budget);
  if (budget.block_size != 0) text += fmt::format(" with {} threads per block", budget.block_size);
  if (budget.green_sms && *budget.green_sms != budget.sms) {
    text += fmt::format(" (a green context rounds up to {})", *budget.green_sms);
  }
  return text;
}

std::string budget_sentence(const Findings& found, const Budget& budget) {
  const Setup& setup = found.curve.setup;
  return fmt::format("{}% of {} needs {}; limiter {}, placement {}, {} load.", budget_share_percent,
                     found.call_time_s ? "the GPU's best rate, without the host," : "its best rate",
                     budget_phrase(budget, found.curve), name_of(setup.limiter),
                     setup.placement.text(), name_of(setup.load()));
}

std::string pressed_budget_sentence(const Findings& found, const PressureFindings& pressure) {
  const std::optional<Budget> budget = found.budget();
  const std::optional<Budget> quiet = default_budget(pressure.quiet_budgets);
  return fmt::format(
      "Under this pressure, {}% of its undisturbed best rate {}{}.", budget_share_percent,
      budget ? "needs " + budget_phrase(*budget, found.curve)
             : fmt::format("is reached on no measured count up to {}", pressure.most_sms),
      quiet ? "; without pressure, it needs " + quiet->text() : "");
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

/// What a table has no room for.
Details details_of(const Findings& found, std::optional<Seconds> deadline) {
  Details details{.title = found.caption, .lead = found.diagnosis.evidence, .notes = found.notes};
  std::vector<std::string>& sentences = details.sentences;
  const std::optional<Budget> budget = found.budget();
  if (found.pressure && found.pressure->quiet_best_s) {
    sentences.push_back(pressed_budget_sentence(found, *found.pressure));
  } else if (budget && traits_of(found.curve.setup.limiter).takes_count) {
    sentences.push_back(budget_sentence(found, *budget));
  }
  if (budget && !budget->dips.empty())
    sentences.push_back(dips_sentence(budget->dips, "Its curve", found.curve));
  if (found.deadline && deadline) {
    sentences.push_back(deadline_sentence(*found.deadline, *deadline, found.curve));
  }
  if (!found.block_choices.empty()) sentences.push_back(blocks_sentence(found));
  if (found.cheapest) sentences.push_back(energy_sentence(*found.cheapest, found.curve));
  if (found.model) sentences.push_back(model_sentence(*found.model, found.curve));
  return details;
}

std::string time_cell(const Findings& found) {
  const std::string time = time_text(found.curve.best().time_s.median);
  return found.call_time_s ? fmt::format("{} (a call: {})", time, time_text(*found.call_time_s))
                           : time;
}

std::string ceiling_cell(const Findings& found) {
  return found.ceiling ? scale_for(found.curve.unit, found.best_rate).text(*found.ceiling) : "-";
}

/// `i` is an index into `budget_percents`.
std::string budget_cell(const Findings& found, std::size_t i) {
  if (i < found.budgets.size()) {
    return found.budgets[i].text() + (found.call_time_s ? " (GPU only)" : "");
  }
  const bool can_miss =
      found.pressure && found.pressure->quiet_best_s && found.pressure->most_sms > 0;
  return can_miss ? fmt::format("over {}", found.pressure->most_sms) : "-";
}

std::string deadline_cell(const Findings& found) {
  if (!found.deadline) return "-";
  return found.deadline->budget ? found.deadline->budget->text() : "not met";
}

std::string halving_cell(const Findings& found) {
  if (!found.halving) return "-";
  return fmt::format("{} on {}", signed_percent(found.halving->time_lost), found.halving->to_sms);
}

std::string energy_cell(const Findings& found) {
  if (!found.cheapest) return "-";
  return found.cheapest->saves_energy() ? std::to_string(found.cheapest->sms) : "no saving";
}

std::string slowdown_cell(const Findings& found) {
  const Slowdown* const worst = found.pressure ? found.pressure->worst() : nullptr;
  if (worst == nullptr) return "-";
  return fmt::format("{:.2f}x on {} SMs", worst->factor(), worst->pressed.sms);
}

Table budget_table(const std::string& subject, const std::vector<const Findings*>& rows,
                   std::optional<Seconds> deadline) {
  if (rows.empty()) return {};
  const std::string unit = rows.front()->curve.device->unit();
  Table table;
  const auto add = [&](Table::Column column, auto cell_of) {
    table.add_column(std::move(column), rows, [&](const Findings* row) { return cell_of(*row); });
  };
  const auto any_has = [&](auto member) {
    return std::ranges::any_of(rows,
                               [&](const Findings* row) { return (row->*member).has_value(); });
  };
  add({subject}, [](const Findings& found) { return found.caption; });
  add(Table::extra("best rate"), [](const Findings& found) {
    return rate_cell(found.curve.best(), found.curve, found.best_rate);
  });
  add(Table::extra("time"), time_cell);
  add(Table::detail("per " + unit), [](const Findings& found) {
    return found.rate_per_sm ? rate_text(*found.rate_per_sm, found.curve) : "-";
  });
  add(Table::detail("ceiling"), ceiling_cell);
  for (std::size_t i = 0; i < budget_percents.size(); ++i) {
    const int percent = budget_percents.at(i);
    const std::string heading = fmt::format("{}s for {}%", unit, percent);
    add(percent == budget_share_percent ? Table::Column{heading, Align::right}
                                        : Table::detail(heading),
        [&](const Findings& found) { return budget_cell(found, i); });
  }
  if (deadline) add({"for " + format_duration(*deadline), Align::right}, deadline_cell);
  add(Table::detail("time on half the " + unit + 's'), halving_cell);
  if (any_has(&Findings::cheapest)) add(Table::detail(unit + "s for least energy"), energy_cell);
  add({"bound", Align::left, Table::Shown::if_names_fit},
      [](const Findings& found) { return name_of(found.diagnosis.bound); });
  if (any_has(&Findings::pressure)) add({"worst slowdown", Align::right}, slowdown_cell);
  return table;
}

}  // namespace

std::vector<const Findings*> choose(const std::vector<const Findings*>& all, std::size_t most) {
  Curves curves;
  for (const Findings* found : all) curves.push_back(&found->curve);
  std::vector<const Findings*> chosen;
  for (const std::size_t i : taking_turns(curves, most)) chosen.push_back(all[i]);
  return chosen;
}

Section budgets_section(const Analysis& analysis, std::size_t most) {
  const std::vector<const Findings*> all = analysis.over_sms();
  return {
      .legend = fmt::format("The fewest {}s that reach a share of each workload's best rate, at "
                            "the best block size for each count.",
                            analysis.results->info.devices.front().unit()),
      .table = budget_table("workload", choose(all, most), analysis.deadline),
      .in_all = all.size()};
}

Section bounds_section(const Analysis& analysis, std::size_t most) {
  const std::vector<const Findings*> all = analysis.over_sms();
  Section section{.heading = "What limits each", .in_all = all.size()};
  for (const Findings* found : choose(all, most)) {
    section.details.push_back(details_of(*found, analysis.deadline));
  }
  return section;
}

Section block_sizes_section(const Analysis& analysis, std::size_t most) {
  if (analysis.over_sms().size() < analysis.envelopes.size()) return {};
  const std::vector<Findings> curves = analysis.by_block_size();
  if (curves.size() == analysis.envelopes.size()) return {};
  return {.table = budget_table("at each block size", choose(pointers_to(curves), most),
                                analysis.deadline),
          .in_all = curves.size()};
}

}  // namespace smscale
