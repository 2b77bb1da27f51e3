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

/// A row for each of the first `most` parts, and one for all the others. `noun` is what they are.
Table parts_table(std::span<const Part> parts, const std::string& noun, std::size_t most) {
  Table table{{{noun},
               {"calls", Align::right},
               {"time", Align::right},
               {"share", Align::right},
               {fmt::format("SMs for {}%", profile_percent), Align::right},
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
      "The kernels of a pass take {} on {}, in {} call{} of {}.", time_text(sum.time_s()),
      counted(sum.curve.device->sms, "SM"), calls_text(sum.info.mean_calls),
      sum.info.mean_calls == 1 ? "" : "s", counted(program.kernels.size(), "kernel"))};
  if (const ProgramBudget* const timed = wall_clock_of(analysis)) {
    const double wall_s = median(timed->whole()->samples_s);
    lines.push_back(fmt::format(
        "Untraced, a pass takes {} by the wall clock; the kernels fill {:.0f}% of that.",
        time_text(wall_s), 100 * sum.time_s() / wall_s));
  }
  lines.push_back(fmt::format("The kernels alone need {} SMs for {}% of their best rate.",
                              budget->text(), profile_percent));
  return lines;
}

/// Null unless the wall clock has told it.
const ProgramBudget* program_budget_of(const Analysis& analysis) {
  const ProgramBudget* const timed = wall_clock_of(analysis);
  return timed != nullptr && !timed->why_no_budget() ? timed : nullptr;
}

}  // namespace

std::string program_headline(const Analysis& analysis, const Program& program) {
  if (const ProgramBudget* const budget = program_budget_of(analysis)) {
    return budget_sentences(*budget, "The program").front();
  }
  return fmt::format("{}", fmt::join(kernels_sentences(analysis, program), "\n"));
}

Section program_section(const Analysis& analysis, std::size_t /*most*/) {
  if (!analysis.program) return {};
  const Program& program = *analysis.program;
  std::vector<std::string> sentences = kernels_sentences(analysis, program);
  if (const ProgramBudget* const budget = program_budget_of(analysis)) {
    const std::vector<std::string> lines = budget_sentences(*budget, "The program");
    sentences.insert(sentences.begin(), lines.begin(), lines.end());
  } else {
    sentences.push_back(
        "The program may need far fewer. This measures it by the wall clock:\n    " +
        budget_command_for(analysis.results->info));
  }
  if (program.spare_share) {
    sentences.push_back(
        fmt::format("If each kernel had only the SMs for {}% of its best rate, {} of the GPU's SM "
                    "time would be free.",
                    profile_percent, percent_text(*program.spare_share)));
  }
  sentences.emplace_back(
      "Kernels were timed one at a time, so the total leaves out overlap between streams and gaps "
      "between launches.");
  if (std::string placements = placements_sentence(program); !placements.empty()) {
    sentences.push_back(std::move(placements));
  }
  return {.sentences = sentences};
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
  return {.heading = "By SM count", .table = table};
}

Section kernels_section(const Program& program, std::size_t most) {
  return {.heading = "By kernel", .table = parts_table(program.kernels, "kernel", most)};
}

Section ranges_section(const Program& program, std::size_t most) {
  return {.heading = "By range", .table = parts_table(program.ranges, "range", most)};
}

Section kernel_bounds_section(const Program& program, std::size_t most) {
  constexpr std::size_t longest_name = 2000;
  Section section{.heading = "What limits each", .in_all = program.kernels.size()};
  for (const Part& kernel : program.kernels | std::views::take(most)) {
    section.details.push_back({kernel.info.label,
                               kernel.diagnosis.evidence,
                               {shortened(kernel.info.name, longest_name)}});
  }
  return section;
}

}  // namespace smscale
