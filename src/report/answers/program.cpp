// The answers of a profile.

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include <fmt/format.h>

#include "report/answers/sections.hpp"
#include "report/answers/words.hpp"
#include "support/shell.hpp"

namespace smscale {
namespace {

std::string calls_text(double calls) {
  return calls == std::round(calls) ? fmt::format("{:.0f}", calls) : format_number(calls);
}

/// Empty if all kernels had the usual one.
std::string placements_sentence(const Program& program) {
  std::map<PlacementChoice, double> shares;
  for (const Part& kernel : program.kernels) shares[kernel.curve.setup.placement] += kernel.share;
  shares.erase(PlacementChoice{});
  std::vector<std::string> parts;
  parts.reserve(shares.size());
  for (const auto& [placement, share] : shares) {
    parts.push_back(fmt::format("{} for {} of the time", placement.text(), percent_text(share)));
  }
  if (parts.empty()) return {};
  return fmt::format("Kernels with thread block clusters needed another placement: {}.",
                     listed(parts));
}

/// The `budget` that goes with a profile.
std::string budget_command_for(const RunInfo& info) {
  const std::vector<std::string>& words = info.command;
  if (words.size() < 3 || words[1] != "profile") {
    // What fails in a green context, or escapes it, can still be measured under MPS.
    const bool has_failed = std::ranges::any_of(
        info.profile.wall_clock, [](const Record& record) { return failed(record.result.status); });
    return has_failed ? "smscale budget -o DIR --range NAME -- COMMAND"
                      : "smscale.budget(function)";
  }
  std::string text = "smscale budget -o DIR";
  auto word = words.begin() + 2;
  for (; word != words.end() && word->starts_with('-'); ++word) {
    if (*word == "--") {
      ++word;
      break;
    }
    const bool is_range = word->starts_with("--range");
    if (is_range) text += ' ' + shell_quoted(*word);
    const bool has_own_value =
        word->find('=') != std::string::npos || (word->size() > 2 && (*word)[1] != '-');
    if (*word == "--replace" || has_own_value || word + 1 == words.end()) continue;
    ++word;
    if (is_range) text += ' ' + shell_quoted(*word);
  }
  for (text += " --"; word != words.end(); ++word) text += ' ' + shell_quoted(*word);
  return on_one_line(text);
}

/// Null unless an untraced pass was timed.
const ProgramBudget* wall_clock_of(const Analysis& analysis) {
  const std::vector<ProgramBudget>& budgets = analysis.budgets;
  return budgets.empty() || budgets.front().whole() == nullptr ? nullptr : &budgets.front();
}

std::vector<std::string> kernels_sentences(const Analysis& analysis, const Program& program) {
  const Part& sum = program.whole;
  const std::optional<Budget> budget = sum.budget();
  if (!budget) {
    return {fmt::format("The kernels have no budget, since {}.",
                        sum.curve.is_unfinished ? "the profile has not finished"
                                                : "they have no result on the whole GPU")};
  }
  std::vector<std::string> lines{fmt::format(
      "The kernels alone need {} of {} for {}% of their best rate{}.", budget->sms,
      count_text(sum.curve.device->sms, sum.curve), budget_share_percent, fewer_remark(*budget))};
  if (!budget->dips.empty()) lines.push_back(dips_sentence(budget->dips, "Their curve", sum.curve));
  std::string time =
      fmt::format("One at a time, the {} call{} of a pass take{} {}",
                  calls_text(sum.info.mean_calls), sum.info.mean_calls == 1 ? "" : "s",
                  sum.info.mean_calls == 1 ? "s" : "", time_text(sum.time_s()));
  if (const ProgramBudget* const timed = wall_clock_of(analysis)) {
    const double wall_s = median(timed->whole()->samples_s);
    time += fmt::format(": {:.0f}% of its {} by the wall clock", 100 * sum.time_s() / wall_s,
                        time_text(wall_s));
  }
  lines.push_back(time + '.');
  return lines;
}

/// Null unless the wall clock has told it.
const ProgramBudget* program_budget_of(const Analysis& analysis) {
  const ProgramBudget* const timed = wall_clock_of(analysis);
  return timed != nullptr && !timed->why_no_budget() ? timed : nullptr;
}

}  // namespace

Table parts_table(std::span<const Part> parts, const std::string& noun, std::size_t most) {
  Table table{{{noun},
               Table::detail("calls"),
               Table::extra("time"),
               {"share", Align::right},
               {fmt::format("SMs for {}%", budget_share_percent), Align::right},
               {"bound"}}};
  const std::size_t shown = parts.size() > most + 1 ? most : parts.size();
  for (const Part& part : parts.first(shown)) {
    const std::optional<Budget> budget = part.budget();
    table.rows.push_back({part.info.label.empty() ? "(none)" : on_one_line(part.info.label),
                          calls_text(part.info.mean_calls), time_text(part.time_s()),
                          percent_text(part.share), budget ? budget->text() : "-",
                          std::string{name_of(part.diagnosis.bound)}});
  }
  if (shown == parts.size()) return table;
  double calls = 0;
  double time_s = 0;
  double share = 0;
  for (const Part& part : parts.subspan(shown)) {
    calls += part.info.mean_calls;
    time_s += part.time_s();
    share += part.share;
  }
  table.rows.push_back({fmt::format("({} more)", parts.size() - shown), calls_text(calls),
                        time_text(time_s), percent_text(share), "", ""});
  return table;
}

std::vector<std::string> program_answer(const Analysis& analysis, const Program& program) {
  if (const ProgramBudget* const budget = program_budget_of(analysis))
    return budget_sentences(*budget, "The program");
  std::vector<std::string> sentences = kernels_sentences(analysis, program);
  sentences.push_back("The program may need far fewer. This measures it by the wall clock:\n    " +
                      budget_command_for(analysis.results->info));
  return sentences;
}

Section kernels_sum_section(const Analysis& analysis, std::size_t /*most*/) {
  if (!analysis.program) return {};
  Section section;
  if (program_budget_of(analysis) != nullptr)
    section.sentences = kernels_sentences(analysis, *analysis.program);
  if (const auto spare = analysis.program->spare_share) {
    section.sentences.push_back(
        fmt::format("With each kernel on its own budget, {} of the SM time would be free.",
                    percent_text(*spare)));
  }
  return section;
}

Section sum_caveats_section(const Program& program, std::size_t /*most*/) {
  Section section{
      .sentences = {
          "The kernels' sum leaves out overlap between streams, and gaps between launches.",
          placements_sentence(program)}};
  std::erase(section.sentences, "");
  return section;
}

Section counts_section(const Program& program, std::size_t most) {
  const Part& whole = program.whole;
  Table table{{{"SMs", Align::right},
               {"time", Align::right},
               {"of the best rate", Align::right},
               {"unmeasured share", Align::right}}};
  for (const Record* record : whole.curve.records | std::views::take(most)) {
    const int sms = record->point.sms_requested;
    const std::optional<CurvePoint> point = whole.curve.point_of(*record);
    table.rows.push_back({std::to_string(sms), point ? time_text(point->time_s.median) : "-",
                          point ? percent_text(point->rate / whole.curve.best().rate) : "-",
                          percent_text(whole.unmeasured_shares.at(sms))});
  }
  return {.heading = "The kernels' sum by SM count", .table = table};
}

Section kernels_section(const Program& program, std::size_t most) {
  return {.table = parts_table(program.kernels, "kernel", most)};
}

Section longest_section(const Program& program, std::size_t most) {
  // Rows that differ only in their shape would crowd out the others.
  const bool is_crowded = program.ranges.empty() && program.kernels.size() > most + 1;
  return is_crowded ? Section{.table = parts_table(program.names, "name", most)}
                    : kernels_section(program, most);
}

Section names_section(const Program& program, std::size_t most) {
  if (program.names.size() == program.kernels.size()) return {};
  return {.table = parts_table(program.names, "name", most)};
}

Section ranges_section(const Program& program, std::size_t most) {
  return {.table = parts_table(program.ranges, "range", most)};
}

}  // namespace smscale
