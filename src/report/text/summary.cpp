#include "report/text/summary.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/statistics.hpp"
#include "report/text/answers.hpp"
#include "report/text/corun.hpp"
#include "report/text/findings.hpp"
#include "report/text/program.hpp"
#include "report/text/words.hpp"
#include "support/group_by.hpp"

namespace smscale {
namespace {

Table budgets_table(const std::vector<Findings>& envelopes, const std::string& unit) {
  Table table{{{"workload"},
               {"best rate", Align::right},
               {"time", Align::right},
               {"per " + unit, Align::right},
               {unit + "s for 90%", Align::right},
               {"bound"}}};
  for (const Findings& found : envelopes) {
    table.rows.push_back(
        {found.caption, rate_text(found.best_rate, found.curve), best_time_cell(found),
         found.rate_per_sm ? rate_text(*found.rate_per_sm, found.curve) : "-",
         budget_cells(found).front(), std::string{name_of(found.diagnosis.bound)}});
  }
  add_slowdown_column(table, pointers_to(envelopes));
  return table;
}

struct Caveat {
  std::string text;
  bool is_grave = false;
};

/// A caveat appears once for each point that has it.
std::vector<Caveat> caveats_of(const Curve& curve) {
  std::vector<Caveat> all;
  for (const Record* record : curve.records) {
    const Measurement& result = record->result;
    if (result.status == Status::ok && result.reason().empty()) continue;
    all.push_back(
        {fmt::format("{}: {}", result.status == Status::ok ? "with a note" : name_of(result.status),
                     result.reason()),
         failed(result.status)});
  }
  for (const CurvePoint& point : curve.points) {
    if (point.throttled)
      all.push_back({"throttled: the clock was lower than the device's usual one"});
    if (is_host_bound(point)) {
      all.push_back(
          {"bound by the host: a call takes longer to enqueue than to run, and only the GPU's time "
           "is shown; a CUDA graph would enqueue faster"});
    }
    if (point.cached && curve.unit == RateUnit::gb_per_s) {
      all.push_back({point.fits_cache
                         ? "cached: the working set fits in the last-level cache, so this is not "
                           "DRAM bandwidth"
                         : "cached: over 5% of its bytes may never pass the last-level cache, so "
                           "this can exceed DRAM bandwidth"});
    }
  }
  return all;
}

}  // namespace

std::string summary_table(const Results& results) {
  constexpr std::size_t most_kernels_shown = 12;
  if (const auto program = program_of(results)) return program_text(*program, most_kernels_shown);
  const Answers answers = answers_of(results);
  std::vector<std::string> parts;
  if (!answers.extremes.table.rows.empty()) parts.push_back(answers.extremes.table.text());
  for (const std::string& note : answers.extremes.notes) parts.push_back(note + '\n');
  if (!answers.envelopes.empty()) {
    parts.push_back(budgets_table(answers.envelopes, results.info.devices.front().unit()).text());
  }
  if (!answers.coruns.empty()) parts.push_back(best_splits_table(answers.coruns).text());
  return fmt::format("{}", fmt::join(parts, "\n"));
}

std::optional<std::string> display_warning(const Results& results) {
  // Later releases store that count, and give no number for a point that a display disturbed.
  if (results.info.ok_points || !results.info.is_finished()) return {};
  // The median of shorter runs is one that no frame fell into.
  constexpr double shortest_s = 1e-3;
  const bool is_affected = std::ranges::any_of(results.records, [&](const Record& record) {
    const std::vector<double>& samples_s = record.result.samples_s;
    return results.device_of(record).has_watchdog && !samples_s.empty() &&
           median(samples_s) > shortest_s;
  });
  if (!is_affected) return {};
  return "This GPU drives a display, so runs of more than a millisecond can include its time "
         "slices; for exact times, measure without the desktop.";
}

std::optional<std::string> unfinished_warning(const Results& results) {
  std::vector<std::string> labels;
  for (const std::string& label : results.outer_labels()) {
    if (results.info.unfinished.contains(label)) labels.push_back('"' + label + '"');
  }
  if (labels.empty() || results.is_profile()) return {};
  constexpr std::size_t most_named = 3;
  return fmt::format(
      "No answers are given for {}: {}. The same run again measures what is missing.",
      labels.size() > most_named ? counted(labels.size(), "label") : listed(labels),
      results.lost_points > 0 ? fmt::format("{} lacks {} that it had", points_file,
                                            counted(results.lost_points, "point"))
                              : "the run was cut short or disturbed, or is still under way");
}

std::string drift_sentence(double drift) {
  return fmt::format(
      "The device's speed drifted during the run: a point took {:.1f}% {} time when measured again "
      "at the end.",
      100 * std::abs(drift), drift > 0 ? "more" : "less");
}

std::string caveats(const Results& results) {
  std::string text;
  for (const auto& warning : {unfinished_warning(results), display_warning(results)}) {
    if (warning) text += *warning + '\n';
  }
  if (const std::optional<Program> program = program_of(results)) {
    for (const std::string& line : caveats_of(*program, results.info)) text += line + '\n';
    return text;
  }
  // The gravest come first, since a reader may be shown only a few.
  for (const CorunFindings& corun : coruns_of(results)) {
    if (const auto warning = overlap_warning(corun)) text += *warning + '\n';
  }
  if (const auto drift = drift_of(results)) text += drift_sentence(*drift) + '\n';
  std::vector<std::string> lines;
  std::vector<std::string> mild_lines;
  for (const Curve& curve : curves_of(results)) {
    const std::string where = curve.setup.corun ? " in \"" + curve.setup.corun->label + '"' : "";
    for (const auto& [caveat, is_grave] : caveats_of(curve)) {
      (is_grave ? lines : mild_lines)
          .push_back(fmt::format("\"{}\"{} {}", curve.setup.label, where, caveat));
    }
  }
  lines.insert(lines.end(), mild_lines.begin(), mild_lines.end());
  const auto kinds = group_by(lines, std::identity{});

  constexpr std::size_t most_lines = 20;
  for (std::size_t i = 0; i < std::min(kinds.size(), most_lines); ++i) {
    text += fmt::format("{} of {}\n", counted(kinds[i].size(), "point"), kinds[i].front());
  }
  if (kinds.size() > most_lines) {
    text += fmt::format("and {} more such notes: see {}\n", kinds.size() - most_lines, csv_file);
  }
  return text;
}

}  // namespace smscale
