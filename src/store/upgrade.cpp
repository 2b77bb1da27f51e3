#include "store/upgrade.hpp"

#include <algorithm>
#include <map>

#include <boost/algorithm/string/finder.hpp>
#include <boost/algorithm/string/iter_find.hpp>
#include <nlohmann/json.hpp>

#include "model/statistics.hpp"

namespace smscale {
namespace {

constexpr std::string_view may_skip_work = "may_skip_work";

/// Up to release 0.2.0, notes were stored as text alone. The first row that matches counts.
struct OldNote {
  std::string_view words;
  std::string_view code;
  Severity severity = Severity::warning;
};
constexpr auto old_notes = std::to_array<OldNote>({
    {"impossible rate", may_skip_work, Severity::error},
    {"may skip work", may_skip_work, Severity::error},
    {"may not have been cold", "cache_not_cold"},
    {"resets take most", "resets_dominate"},
    {"limited by the host", "host_limited"},
    {"a run changes only", "output_mostly_unchanged"},
    {"too few tiles", "too_few_tiles"},
    {"energy", "no_energy"},
    {"calls differ", "calls_differ"},
    {"other nodes of its graph", "overlaps_in_graph"},
    // Nothing then looked for other work on the GPU, so these can mean that the times are too long.
    {"Other processes", "other_processes", Severity::error},
    {"in another context", "other_contexts", Severity::error},
    {"Counts past", "counts_left_out", Severity::info},
});

std::optional<Note> recognised(const std::string& text) {
  for (const auto& [words, code, severity] : old_notes) {
    if (text.find(words) != std::string::npos) return Note{std::string{code}, severity, text};
  }
  return {};
}

Note coded(const std::string& text) {
  return recognised(text).value_or(Note{"other", Severity::warning, text});
}

/// Semicolons stand between the notes of a reason, but also within them.
std::vector<Note> notes_in(const std::string& reason, Status status) {
  std::vector<std::string> clauses;
  boost::iter_split(clauses, reason, boost::first_finder("; "));
  std::vector notes{status == Status::ok ? coded(clauses[0]) : note_of(status, clauses[0])};
  for (const std::string& clause : std::span{clauses}.subspan(1)) {
    if (const auto next = recognised(clause); next && next->code != notes.back().code) {
      notes.push_back(*next);
    } else {
      notes.back().text += "; " + clause;
    }
  }
  return notes;
}

/// The names of the parameters stand for their units.
void declare_axes_by_name(Results& results) {
  for (const Record& record : results.records) {
    for (const auto& [name, value] : record.point.setup.params) {
      const bool is_size = name == "size";
      if (is_size || name.ends_with("bytes"))
        results.info.axes.declare({name, Unit::bytes, is_size});
    }
  }
}

/// A kernel that is in every pass has as many samples as there were passes.
bool lacks_records(const Results& results, const ProfileInfo& profile) {
  std::size_t most_samples = 0;
  std::set<int> counts;
  for (const Record& record : results.records) {
    most_samples = std::max(most_samples, record.result.samples_s.size());
    counts.insert(record.point.sms_requested);
  }
  std::map<std::string_view, std::size_t> full_counts;
  for (const Record& record : results.records) {
    full_counts[record.point.setup.label] += record.result.samples_s.size() == most_samples ? 1 : 0;
  }
  const bool has_steady_kernel = std::ranges::any_of(
      full_counts, [&](const auto& kernel) { return kernel.second == counts.size(); });
  return full_counts.size() < profile.kernels.size() ||
         (has_steady_kernel && counts.size() * most_samples < profile.passes);
}

void infer_unfinished(Results& results) {
  RunInfo& info = results.info;
  if (info.kind == RunKind::profile) {
    if (lacks_records(results, info.profile)) info.unfinished = results.outer_labels();
    return;
  }
  // A run's last point is a repeat. Without it, a sweep's budgets still say how far they are known,
  // but a best split does not.
  const auto is_repeat = [](const Record& record) { return record.point.role == Role::repeat; };
  if (std::ranges::any_of(results.records, is_repeat)) return;
  for (const Record& record : results.records) {
    if (const auto& corun = record.point.setup.corun) info.unfinished.insert(corun->label);
  }
}

void note_a_display(Results& results) {
  // The median of shorter runs is one that no frame fell into.
  constexpr double shortest_s = 1e-3;
  const bool is_affected = std::ranges::any_of(results.records, [&](const Record& record) {
    const std::vector<double>& samples_s = record.result.samples_s;
    return results.device_of(record).has_watchdog && !samples_s.empty() &&
           median(samples_s) > shortest_s;
  });
  if (!is_affected) return;
  results.info.notes.push_back(
      {"display", Severity::error,
       "This GPU drives a display, so runs of more than a millisecond can include its time "
       "slices; for exact times, measure without the desktop."});
}

}  // namespace

void upgrade(Record& record, const Json& stored) {
  record.point.setup.params.insert(implied_params.begin(), implied_params.end());
  Measurement& result = record.result;
  const Json reason = stored.value("reason", Json{});
  const std::string text = reason.is_null() ? "" : reason.get<std::string>();
  if (stored.contains("notes") || text.empty()) return;
  result.notes = notes_in(text, result.status);
  if (result.status == Status::ok &&
      std::ranges::count(result.notes, may_skip_work, &Note::code) != 0) {
    result.status = Status::wrong;
    result.samples_s.clear();
  }
}

void upgrade(RunInfo& info, const Json& stored) {
  if (stored.contains("kind") || !stored.contains("profile")) return;
  info.kind = RunKind::profile;
  for (const Json& text : stored.at("profile").value("warnings", Json{})) {
    info.notes.push_back(coded(text));
  }
}

void upgrade(Results& results, const Json& stored_run) {
  const auto is_a_kernel = [](const Record& record) { return record.result.metrics.calls > 0; };
  if (!stored_run.contains("kind") && std::ranges::any_of(results.records, is_a_kernel)) {
    results.info.kind = RunKind::profile;
  }
  if (!stored_run.at("experiment").contains("axes")) declare_axes_by_name(results);
  // Up to release 0.2.0, run.json did not say whether a run had ended, and no point was
  // `disturbed`.
  if (!results.info.ok_points && results.info.is_finished()) {
    infer_unfinished(results);
    note_a_display(results);
  }
}

bool was_stored_as_ok(const Record& record) {
  return record.result.status == Status::wrong &&
         std::ranges::count(record.result.notes, may_skip_work, &Note::code) != 0;
}

}  // namespace smscale
