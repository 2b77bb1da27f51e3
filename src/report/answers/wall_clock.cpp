// The budgets of whole programs.

#include <fmt/format.h>

#include "report/answers/sections.hpp"
#include "report/answers/words.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

/// "a range takes 95 ms", "it gives 1234 tokens/s".
std::string speed_clause(const Measurement& result) {
  const std::string& sampled = result.metrics.sampled;
  if (is_of_a_rate(result)) return "it gives " + value_text(result);
  if (sampled == "latency") return "its latency is " + value_text(result);
  return fmt::format("a {} takes {}", sampled, value_text(result));
}

/// What a deadline was held against.
std::string deadline_clause(const Measurement& result) {
  const std::string time = time_text(time_to_meet_s(result));
  if (!result.metrics.latencies_s.empty()) return fmt::format("its latency is up to {}", time);
  const std::size_t samples = latency_of(result).runs;
  return fmt::format("the {} of {} is {}", samples < Latency::least_runs ? "slowest" : "p99",
                     counted(samples, result.metrics.sampled), time);
}

/// What to paste; empty unless it was run so.
std::string setting_text(const Need& need, const Curve& curve) {
  if (need.deployed == nullptr || need.sms == curve.device->sms) return {};
  const Measurement& run = need.deployed->result;
  const LimiterKind limiter = need.deployed->point.setup.limiter;
  if (limiter == LimiterKind::taskset) return "taskset -c " + format_id_ranges(run.proof.sm_ids);
  if (run.metrics.setting.empty()) {
    return fmt::format("with smscale.partition({}{})[0]:", need.sms,
                       limiter == LimiterKind::green_fine ? ", fine=True" : "");
  }
  const auto& [name, value] = *run.metrics.setting.begin();
  return fmt::format("{}={}", name, value);
}

std::string setting_sentences(const Need& need, const Curve& curve) {
  if (need.deployed == nullptr) {
    return fmt::format("It was only held to that count, and not started with a setting for it{}.",
                       has_pressure(curve) ? "" : ", so none is given");
  }
  const char* how = "Call it under";
  if (need.deployed->point.setup.limiter == LimiterKind::taskset)
    how = "Put this before the command:";
  if (need.deployed->point.setup.limiter == LimiterKind::mps) {
    how = "With an MPS daemon running (nvidia-cuda-mps-control -d), set";
  }
  return fmt::format("{}\n    {}\nIt was run with that setting: {}.", how,
                     setting_text(need, curve), speed_clause(need.deployed->result));
}

/// With a second sentence if more SMs miss the aim again.
std::string need_sentence(const std::string& subject, const Need& need, const std::string& aim,
                          const Curve& curve) {
  std::string remark =
      need.too_few > 0 ? fmt::format("{} is too few", need.too_few) : "there is no result on fewer";
  if (need.least < need.sms)
    remark = fmt::format("{} may do, but noise leaves that open", need.least);
  std::string sentence = fmt::format("{} needs {} of {} to {}{}.", subject, need.sms,
                                     count_text(curve.device->sms, curve), aim,
                                     need.sms == 1 ? "" : " (" + remark + ')');
  if (need.dips.empty()) return sentence;
  return sentence + '\n' +
         dips_sentence(need.dips, "Its curve", curve,
                       need.may_dip_by_noise ? ", which may be noise" : "");
}

std::string share_aim() { return fmt::format("keep {}% of its speed", budget_share_percent); }

/// With its interval, where that is not narrow.
std::string share_text(const Estimate& share) {
  constexpr double narrow = 0.01;
  if (share.uncertainty() < narrow) return percent_text(share.median);
  return fmt::format("{:.0f}% ({:.0f} to {:.0f}%)", 100 * share.median, 100 * share.low,
                     100 * share.high);
}

Table summary_table(std::span<const ProgramBudget> budgets) {
  Table table;
  const auto cell_of = [](const std::optional<Need>& need, const char* otherwise) {
    return need ? need->text() : otherwise;
  };
  const std::string units = budgets.front().curve.device->unit() + 's';
  table.add_column({"program"}, budgets, [](const ProgramBudget& found) { return found.caption; });
  table.add_column(Table::detail("on all " + units), budgets, [](const ProgramBudget& found) {
    return found.whole() != nullptr ? value_text(*found.whole()) : "-";
  });
  table.add_column(
      {fmt::format("{} for {}%", units, budget_share_percent), Align::right}, budgets,
      [&](const ProgramBudget& found) { return cell_of(found.need_for(budget_share), "-"); });
  if (std::ranges::any_of(budgets, [](const auto& found) { return found.deadline.has_value(); })) {
    table.add_column({"for its deadline", Align::right}, budgets, [&](const ProgramBudget& found) {
      if (!found.deadline || found.why_no_budget()) return std::string{"-"};
      return fmt::format("{}: {}", format_duration(*found.deadline),
                         cell_of(found.need_for_deadline(), "not met"));
    });
  }
  table.add_column({"was run with"}, budgets, [](const ProgramBudget& found) {
    const std::optional<Need> need = found.answer();
    return need ? setting_text(*need, found.curve) : "";
  });
  return table;
}

Table counts_table(const ProgramBudget& found) {
  std::vector<const Record*> rows = found.records();
  std::erase_if(rows, [](const Record* record) { return record->result.status != Status::ok; });
  Table table;
  table.add_column({found.curve.device->unit() + 's', Align::right}, rows,
                   [](const Record* row) { return std::to_string(row->result.sms); });
  table.add_column({"limiter"}, rows,
                   [](const Record* row) { return name_of(row->point.setup.limiter); });
  table.add_column({"share of the speed", Align::right}, rows,
                   [&](const Record* row) { return share_text(found.share_of(*row)); });
  table.add_column({"median", Align::right}, rows,
                   [](const Record* row) { return value_text(row->result); });
  const Measurement& any = rows.front()->result;
  if (is_of_a_rate(any) && !any.metrics.latencies_s.empty()) {
    table.add_column({"latency", Align::right}, rows, [](const Record* row) {
      const std::vector<double>& times_s = row->result.metrics.latencies_s;
      return time_text(times_s.empty() ? 0 : median(times_s));
    });
  }
  table.add_column({"samples", Align::right}, rows,
                   [](const Record* row) { return std::to_string(row->result.samples_s.size()); });
  return table;
}

}  // namespace

std::vector<std::string> budget_sentences(const ProgramBudget& found, const std::string& subject) {
  const std::optional<Need> for_share = found.need_for(budget_share);
  const Measurement* const whole = found.whole();
  const Curve& curve = found.curve;
  const std::string all = count_text(curve.device->sms, curve);
  if (!for_share || whole == nullptr) {
    std::vector<std::string> lines{
        fmt::format("{} has no budget, since {}.", subject, found.why_no_budget().value_or(""))};
    if (whole != nullptr) lines.push_back(fmt::format("On all {} {}.", all, speed_clause(*whole)));
    return lines;
  }

  std::vector<std::string> lines;
  const std::optional<Need> for_deadline = found.need_for_deadline();
  const std::string deadline = format_duration(found.deadline.value_or(Seconds{}));
  if (for_deadline) {
    lines = {need_sentence(subject, *for_deadline, "meet " + deadline, curve),
             fmt::format("On {}, {}.", for_deadline->sms,
                         deadline_clause(for_deadline->witness->result))};
  } else if (found.deadline) {
    lines = {fmt::format("{} does not meet {} on any count; on all {}, {}.", subject, deadline, all,
                         deadline_clause(*whole)),
             need_sentence("It", *for_share, share_aim(), curve)};
  } else {
    lines = {need_sentence(subject, *for_share, share_aim(), curve)};
  }

  const Need& need = for_deadline ? *for_deadline : *for_share;
  if (need.sms == curve.device->sms) {
    lines.push_back(fmt::format("On all of them {}.", speed_clause(*whole)));
  } else {
    lines.push_back(fmt::format("{} keeps {} of its speed; on all {}, {}.",
                                for_deadline ? "That" : fmt::format("On {}, it", need.sms),
                                share_text(need.share), all, speed_clause(*whole)));
    lines.push_back(setting_sentences(need, curve));
  }
  if (for_deadline) lines.push_back(need_sentence("It", *for_share, share_aim(), curve));
  return lines;
}

Section program_budgets_section(const Analysis& analysis, std::size_t most) {
  const std::span all{analysis.budgets};
  if (all.size() < 2) return {};
  Section section{.legend = "The fewest that keep a share of each program's speed on all of them.",
                  .table = summary_table(all.first(std::min(all.size(), most))),
                  .in_all = all.size()};
  if (all[0].curve.setup.workload == command_workload && !all[0].curve.device->is_cpu) {
    section.sentences = {"A percentage needs an MPS daemon: nvidia-cuda-mps-control -d."};
  }
  return section;
}

Section wall_clock_section(const Analysis& analysis, std::size_t most) {
  Section section{.heading = "By the wall clock", .in_all = analysis.budgets.size()};
  for (const ProgramBudget& found : analysis.budgets) {
    if (section.details.size() == most) break;
    section.details.push_back(
        {.title = found.caption,
         .lead = "Shares compare with whole-device samples taken just before or after.",
         .table = counts_table(found)});
  }
  return section;
}

}  // namespace smscale
