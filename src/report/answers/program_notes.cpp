#include <map>
#include <set>
#include <span>

#include <fmt/format.h>

#include "report/answers/sections.hpp"
#include "report/answers/words.hpp"

namespace smscale {
namespace {

/// The kernels of which one thing must be said.
struct Concerned {
  std::vector<const Part*> kernels;
  std::set<int> counts;

  void add(const Part& kernel, int sms) {
    if (kernels.empty() || kernels.back() != &kernel) kernels.push_back(&kernel);
    counts.insert(sms);
  }

  [[nodiscard]] std::string subject() const {
    double share = 0;
    for (const Part* kernel : kernels) share += kernel->share;
    return fmt::format(
        "\"{}\"{} ({} of the time)", on_one_line(kernels.front()->info.label),
        kernels.size() > 1 ? " and " + counted(kernels.size() - 1, "more kernel") : "",
        share > 0 ? percent_text(share) : "an unknown part");
  }
};

void add_kernel_notes(const Program& program, std::vector<Note>& notes) {
  std::map<Note, Concerned> without_number;
  std::map<Note, Concerned> noted;
  Concerned seldom;
  for (const Part& kernel : program.kernels) {
    for (const Record* record : kernel.curve.records) {
      const Measurement& result = record->result;
      const int sms = record->point.sms_requested;
      if (result.status != Status::ok) {
        const std::string status =
            failed(result.status) ? fmt::format("{}, ", name_of(result.status)) : "";
        without_number[note_of(result.status, status + result.reason())].add(kernel, sms);
        continue;
      }
      for (const Note& note : result.notes) noted[note].add(kernel, sms);
      if (static_cast<double>(result.metrics.calls) != kernel.curve.calls) {
        noted[calls_differ].add(kernel, sms);
      }
    }
    if (kernel.curve.records.size() < program.whole.curve.records.size())
      seldom.kernels.push_back(&kernel);
  }
  if (!seldom.kernels.empty()) {
    notes.push_back({"not_launched", Severity::info,
                     fmt::format("Called too seldom for a whole curve: {}. The sums estimate the "
                                 "rest; --passes 1 measures it.",
                                 seldom.subject())});
  }
  for (const auto& [cause, concerned] : without_number) {
    const std::vector counts(concerned.counts.begin(), concerned.counts.end());
    notes.emplace_back(cause).text =
        fmt::format("No result on {} for {}: {}.", counts_text(counts, program.whole.curve),
                    concerned.subject(), cause.text);
  }
  for (const auto& [note, concerned] : noted) {
    notes.emplace_back(note).text = fmt::format("{}: {}.", concerned.subject(), note.text);
  }
}

void add_wall_clock_notes(std::span<const Record> records, const Curve& whole,
                          std::vector<Note>& notes) {
  std::map<std::string, std::set<int>> counts_by_cause;
  for (const Record& record : records) {
    if (!failed(record.result.status)) continue;
    counts_by_cause[record.result.reason()].insert(record.point.sms_requested);
  }
  for (const auto& [cause, concerned] : counts_by_cause) {
    const std::vector counts(concerned.begin(), concerned.end());
    notes.push_back(
        no_wall_clock_note(fmt::format("on {}, {}", counts_text(counts, whole), cause)));
  }
}

}  // namespace

std::vector<Note> program_notes(const Program& program, const RunInfo& info) {
  std::vector<Note> notes;
  if (!info.is_finished()) {
    notes.push_back({"unfinished", Severity::error,
                     info.lacks_passes()
                         ? fmt::format("The profile was cut short after {} of about {} passes.",
                                       info.profile.passes, info.profile.planned_passes)
                         : "The profile was cut short: points.jsonl lacks some of its records."});
  }
  const Curve& whole = program.whole.curve;
  std::vector<int> missing;
  for (const Record* record : whole.records) {
    if (record->result.status != Status::ok) missing.push_back(record->point.sms_requested);
  }
  if (!missing.empty()) {
    notes.push_back(
        {"unmeasured_share", Severity::warning,
         fmt::format("The kernels' sum has no result on {}: over {:.0f}% of it there is in kernels "
                     "that were not measured.",
                     counts_text(missing, whole), 100 * most_unmeasured_share)});
  }
  if (const auto throttled = throttled_note(whole)) notes.push_back(*throttled);
  add_wall_clock_notes(info.profile.wall_clock, whole, notes);
  add_kernel_notes(program, notes);
  return notes;
}

}  // namespace smscale
