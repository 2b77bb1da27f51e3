// The one place where the notes of a run are gathered.

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "report/answers/sections.hpp"
#include "report/answers/words.hpp"
#include "store/folder.hpp"
#include "support/group_by.hpp"

namespace smscale {
namespace {

/// Each comes once for each point that has it.
std::vector<Note> notes_on_points(const Curve& curve) {
  std::vector<Note> notes;
  for (const Record* record : curve.records) {
    const Measurement& result = record->result;
    if (result.status != Status::ok) {
      notes.push_back(
          note_of(result.status, fmt::format("{}: {}", name_of(result.status), result.reason())));
      continue;
    }
    for (const Note& note : result.notes) notes.emplace_back(note).text.insert(0, "with a note: ");
  }
  for (const CurvePoint& point : curve.points) {
    if (point.throttled) {
      notes.push_back({"throttled", Severity::warning,
                       "throttled: the clock was lower than the device's usual one"});
    }
    if (is_host_bound(point)) {
      notes.push_back(
          {"host_bound", Severity::warning,
           "bound by the host: a call takes longer to enqueue than to run, and only the GPU's time "
           "is shown; a CUDA graph would enqueue faster"});
    }
    if (const auto cached = cached_note(point, curve))
      notes.emplace_back(*cached).text.insert(0, "marked as cached. ");
  }
  return notes;
}

/// Like notes on the points of a label become one.
void add_notes_on_points(const Results& results, std::vector<Note>& notes) {
  std::vector<Note> all;
  for (const Curve& curve : curves_of(results)) {
    const std::string where = curve.setup.corun ? " in \"" + curve.setup.corun->label + '"' : "";
    for (const Note& note : notes_on_points(curve)) {
      all.emplace_back(note).text = fmt::format("\"{}\"{} {}", curve.setup.label, where, note.text);
    }
  }
  for (const std::vector<Note>& alike : group_by(all, std::identity{})) {
    notes.emplace_back(alike.front()).text.insert(0, counted(alike.size(), "point") + " of ");
  }
}

std::optional<Note> unfinished_note(const Results& results) {
  std::vector<std::string> labels;
  for (const std::string& label : results.outer_labels()) {
    if (results.info.unfinished.contains(label)) labels.push_back('"' + label + '"');
  }
  if (labels.empty()) return {};
  constexpr std::size_t most_named = 3;
  return Note{
      "unfinished", Severity::error,
      fmt::format("No answers are given for {}: {}. The same run again measures what is missing.",
                  labels.size() > most_named ? counted(labels.size(), "label") : listed(labels),
                  results.lost_points > 0
                      ? fmt::format("{} lacks {} that it had", points_file,
                                    counted(results.lost_points, "point"))
                      : "the run was cut short or disturbed, or is still under way")};
}

Note drift_note(double drift) {
  constexpr double margin_of_a_budget = 0.05;
  return {"drift", std::abs(drift) >= margin_of_a_budget ? Severity::error : Severity::warning,
          fmt::format("The device's speed drifted during the run: a point took {:.1f}% {} time "
                      "when measured again at the end.",
                      100 * std::abs(drift), drift > 0 ? "more" : "less")};
}

std::vector<Note> experiment_notes(const Analysis& analysis) {
  const Results& results = *analysis.results;
  std::vector<Note> notes;
  if (const auto unfinished = unfinished_note(results)) notes.push_back(*unfinished);
  for (const CorunFindings& corun : analysis.coruns) {
    if (const auto overlap = overlap_note(corun)) notes.push_back(*overlap);
  }
  for (const ProgramBudget& budget : analysis.budgets) {
    if (!analysis.deadline || budget.deadline || budget.whole() == nullptr) continue;
    notes.push_back(
        {"no_latency", Severity::warning,
         fmt::format("\"{}\" has only a rate, which tells nothing of a deadline; measure "
                     "it with a pattern for its latency too.",
                     budget.caption)});
  }
  if (const auto drift = drift_of(results)) notes.push_back(drift_note(*drift));
  for (const auto& [key, work_id, device, point, result] : results.records) {
    if (point.role != Role::repeat || result.status == Status::ok) continue;
    notes.push_back(
        note_of(result.status,
                fmt::format("A point of \"{}\" was ok at first, but {} when measured again: {}",
                            point.setup.label, name_of(result.status), result.reason())));
  }
  add_notes_on_points(results, notes);
  return notes;
}

}  // namespace

std::vector<Note> notes_of(const Analysis& analysis) {
  const RunInfo& info = analysis.results->info;
  std::vector<Note> notes =
      analysis.program ? program_notes(*analysis.program, info) : experiment_notes(analysis);
  notes.insert(notes.begin(), info.notes.begin(), info.notes.end());
  std::ranges::stable_sort(notes, std::greater{}, &Note::severity);
  return notes;
}

std::vector<std::string> warnings_of(const Analysis& analysis, std::span<const Note> given) {
  if (analysis.program) return {};
  std::vector<std::pair<std::string, Note>> all;
  const auto gather = [&](const auto& found) {
    for (const Note& note : found.notes) {
      if (note.severity > Severity::info && std::ranges::count(given, note.code, &Note::code) == 0)
        all.emplace_back(found.caption, note);
    }
  };
  for (const CorunFindings& corun : analysis.coruns) gather(corun);
  for (const Findings* found : analysis.over_sms()) gather(*found);

  std::vector<std::string> sentences;
  for (const auto& alike : group_by(all, [](const auto& one) { return one.second.code; })) {
    const auto& [caption, note] = alike.front();
    sentences.push_back(fmt::format(
        "\"{}\"{}: {}", caption,
        alike.size() > 1 ? fmt::format(" (and {} more)", alike.size() - 1) : "", note.text));
  }
  return sentences;
}

}  // namespace smscale
