#include "report/text/corun.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace smscale {
namespace {

std::string slowdown_text(const Side& side) { return fmt::format("{:.3f}", side.slowdown()); }

std::string side_text(const Side& side, const Curve& curve) {
  return rate_text(side.beside.rate, curve) + (side.is_host_limited() ? " (host-limited)" : "");
}

std::string share_text(double share) { return fmt::format("{:.1f}%", 100 * share); }

std::string disjoint_text(std::optional<bool> is_disjoint) {
  if (!is_disjoint) return "unproven";
  return *is_disjoint ? "yes" : "NO";
}

std::string rates_text(const Split& split, const CorunFindings& corun) {
  return fmt::format("{} and {}, or {} and {} of their best rates alone",
                     rate_text(split.first.beside.rate, corun.first),
                     rate_text(split.second.beside.rate, corun.second),
                     share_text(split.first.share), share_text(split.second.share));
}

std::string deadline_sentence(const DeadlineSplit& found, const CorunFindings& corun) {
  const std::string deadline = format_duration(found.deadline);
  const std::string p99 = format_duration(Seconds{found.split.second.p99_s});
  if (!found.is_met) {
    return fmt::format(
        "At no split does the second side meet {}; the nearest is {}, with a 99th percentile of "
        "{}.",
        deadline, split_text(found.split, corun), p99);
  }
  return fmt::format(
      "With the second side meeting {}, at a 99th percentile of {}, the first is fastest on {}: "
      "{}.",
      deadline, p99, split_text(found.split, corun), rates_text(found.split, corun));
}

}  // namespace

std::string split_text(const Split& split, const CorunFindings& corun) {
  return fmt::format("{} + {} {}s", split.first.beside.sms, split.second.beside.sms,
                     corun.first.device->unit());
}

std::optional<std::string> overlap_warning(const CorunFindings& corun) {
  const auto first = std::ranges::find_if(corun.splits, &Split::overlaps);
  if (first == corun.splits.end()) return {};
  return fmt::format(
      "NOT DISJOINT: the sides of \"{}\" shared {}s at {} of {} splits, first at {}. Do not use "
      "the numbers of those splits.",
      corun.caption, corun.first.device->unit(),
      std::ranges::count_if(corun.splits, &Split::overlaps), corun.splits.size(),
      split_text(*first, corun));
}

Table best_splits_table(const std::vector<CorunFindings>& coruns) {
  Table table{{{"co-run"},
               {"best split", Align::right},
               {"first"},
               {"rate", Align::right},
               {"slowdown", Align::right},
               {"second"},
               {"rate", Align::right},
               {"slowdown", Align::right},
               {"disjoint"}}};
  for (const CorunFindings& corun : coruns) {
    const std::optional<Split>& best = corun.best;
    table.rows.push_back(
        {corun.caption, best ? split_text(*best, corun) : "-", corun.first.setup.label,
         best ? side_text(best->first, corun.first) : "-", best ? slowdown_text(best->first) : "-",
         corun.second.setup.label, best ? side_text(best->second, corun.second) : "-",
         best ? slowdown_text(best->second) : "-", disjoint_text(corun.is_disjoint())});
  }
  return table;
}

Table splits_table(const CorunFindings& corun) {
  Table table{{{"split", Align::right},
               {corun.first.setup.label, Align::right},
               {"slowdown", Align::right},
               {corun.second.setup.label, Align::right},
               {"slowdown", Align::right},
               {"its p99", Align::right},
               {"sum of shares", Align::right},
               {"disjoint"}}};
  for (const Split& split : corun.splits) {
    table.rows.push_back({split_text(split, corun), side_text(split.first, corun.first),
                          slowdown_text(split.first), side_text(split.second, corun.second),
                          slowdown_text(split.second), format_duration(Seconds{split.second.p99_s}),
                          share_text(split.total_share()), disjoint_text(split.is_disjoint())});
  }
  return table;
}

std::vector<std::string> sentences_of(const CorunFindings& corun) {
  std::vector<std::string> sentences{fmt::format(
      "The first side is {} and the second is {}, under limiter {}, {}.", corun.first.setup.label,
      corun.second.setup.label, name_of(corun.first.setup.limiter), load_text(corun.first))};
  if (auto warning = overlap_warning(corun)) sentences.push_back(std::move(*warning));
  if (corun.best) {
    sentences.push_back(fmt::format("The best split is {}: {}.", split_text(*corun.best, corun),
                                    rates_text(*corun.best, corun)));
  }
  if (corun.deadline) sentences.push_back(deadline_sentence(*corun.deadline, corun));
  sentences.insert(sentences.end(), corun.notes.begin(), corun.notes.end());
  return sentences;
}

}  // namespace smscale
