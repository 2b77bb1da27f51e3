#include "report/text/program.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/text/words.hpp"

namespace smscale {
namespace {

std::string percent_text(double share) {
  return share > 0 && share < 0.0005 ? "<0.1%" : fmt::format("{:.1f}%", 100 * share);
}

std::string calls_text(double calls) {
  return calls == std::round(calls) ? fmt::format("{:.0f}", calls) : format_number(calls);
}

/// "8, 16 and 24 SMs", or "17 counts from 8 to 132 SMs".
std::string counts_phrase(const std::set<int>& counts) {
  constexpr std::size_t most_listed = 6;
  const int last = *counts.rbegin();
  if (counts.size() == 1) return counted(last, "SM");
  if (counts.size() > most_listed) {
    return fmt::format("{} counts from {} to {} SMs", counts.size(), *counts.begin(), last);
  }
  return fmt::format("{} and {} SMs", fmt::join(counts.begin(), std::prev(counts.end()), ", "),
                     last);
}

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

void add_kernel_caveats(const Program& program, std::vector<std::string>& lines) {
  const std::string calls_differ = Notes{{note::CallsDiffer{}}}.text();
  std::map<std::string, Concerned> without_number;
  std::map<std::string, Concerned> noted;
  for (const Part& kernel : program.kernels) {
    std::set<int> recorded;
    for (const Record* record : kernel.curve.records) {
      const Measurement& result = record->result;
      const int sms = record->point.sms_requested;
      recorded.insert(sms);
      if (result.status != Status::ok) {
        const std::string status =
            failed(result.status) ? fmt::format("{}, ", name_of(result.status)) : "";
        without_number[status + result.reason()].add(kernel, sms);
        continue;
      }
      if (!result.reason().empty()) noted[result.reason()].add(kernel, sms);
      if (static_cast<double>(result.metrics.calls) != kernel.curve.calls) {
        noted[calls_differ].add(kernel, sms);
      }
    }
    for (const auto& [sms, share] : program.whole.unmeasured_shares) {
      if (recorded.contains(sms)) continue;
      without_number["those passes did not launch it; give each pass the same work and shapes"].add(
          kernel, sms);
    }
  }
  for (const auto& [cause, concerned] : without_number) {
    lines.push_back(fmt::format("No result on {} for {}: {}.", counts_phrase(concerned.counts),
                                concerned.subject(), cause));
  }
  for (const auto& [note, concerned] : noted) {
    lines.push_back(fmt::format("{}: {}.", concerned.subject(), note));
  }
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

}  // namespace

std::string why_no_budget(const Part& whole) {
  return fmt::format("The program has no budget, since {}.",
                     whole.curve.is_unfinished ? "its profile has not finished"
                                               : "it has no result on the whole GPU");
}

std::vector<std::string> sentences_of(const Program& program) {
  const Part& whole = program.whole;
  std::vector<std::string> sentences;
  if (const std::optional<Budget> budget = whole.budget()) {
    sentences.push_back(fmt::format(
        "The program takes {} on {}, in {} call{} of {}.", time_text(whole.time_s()),
        counted(whole.curve.device->sms, "SM"), calls_text(whole.info.mean_calls),
        whole.info.mean_calls == 1 ? "" : "s", counted(program.kernels.size(), "kernel")));
    sentences.push_back(
        fmt::format("For {}% of its best rate it needs {} SMs.", profile_percent, budget->text()));
  } else {
    sentences.push_back(why_no_budget(whole));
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
  if (program.brief_blocks_share > 0.1) {
    sentences.push_back(
        fmt::format("On few SMs, {:.0f}% of the time is in kernels with very short blocks, which "
                    "tracing slows by up to 7%.",
                    100 * program.brief_blocks_share));
  }
  if (std::string placements = placements_sentence(program); !placements.empty()) {
    sentences.push_back(std::move(placements));
  }
  return sentences;
}

Table counts_table(const Part& whole) {
  Table table{{{"SMs", Align::right},
               {"time", Align::right},
               {"of the best rate", Align::right},
               {"unmeasured share", Align::right}}};
  for (const Record* record : whole.curve.records) {
    const int sms = record->point.sms_requested;
    const std::optional<CurvePoint> point = whole.curve.point_of(*record);
    table.rows.push_back({std::to_string(sms), point ? time_text(point->time_s.median) : "-",
                          point ? percent_text(point->rate / whole.curve.best().rate) : "-",
                          percent_text(whole.unmeasured_shares.at(sms))});
  }
  return table;
}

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

std::string program_text(const Program& program, std::size_t most) {
  std::string text = parts_table(program.kernels, "kernel", most).text() + '\n';
  if (!program.ranges.empty()) text += parts_table(program.ranges, "range", most).text() + '\n';
  return fmt::format("{}{}\n", text, fmt::join(sentences_of(program), "\n"));
}

std::vector<std::string> caveats_of(const Program& program, const RunInfo& info) {
  std::vector<std::string> lines;
  if (const auto& profile = info.profile) {
    lines = profile->warnings;
    if (profile->passes < profile->planned_passes) {
      lines.push_back(fmt::format("The profile was cut short after {} of its {} passes.",
                                  profile->passes, profile->planned_passes));
    } else if (!info.is_finished()) {
      lines.emplace_back("The profile was cut short: points.jsonl lacks some of its records.");
    }
  }
  std::set<int> missing;
  std::set<int> throttled;
  for (const Record* record : program.whole.curve.records) {
    const std::optional<CurvePoint> point = program.whole.curve.point_of(*record);
    if (!point) missing.insert(record->point.sms_requested);
    if (point && point->throttled) throttled.insert(point->sms);
  }
  if (!missing.empty()) {
    lines.push_back(
        fmt::format("The program has no result on {}: over {:.0f}% of its time there is in kernels "
                    "that were not measured.",
                    counts_phrase(missing), 100 * most_unmeasured_share));
  }
  if (!throttled.empty()) {
    lines.push_back(fmt::format("The clock was throttled on {}.", counts_phrase(throttled)));
  }
  add_kernel_caveats(program, lines);
  return lines;
}

}  // namespace smscale
