#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "report/answers/sections.hpp"
#include "report/answers/words.hpp"

namespace smscale {
namespace {

std::string slowdown_text(const SplitSide& side) { return fmt::format("{:.3f}", side.slowdown()); }

/// Its rate, time and slowdown.
void add_side(std::vector<std::string>& row, const SplitSide& side, const RateScale& scale) {
  row.push_back(scale.text(side.beside.rate) + (side.is_host_limited() ? " (host-limited)" : ""));
  row.push_back(time_text(side.beside.time_s.median));
  row.push_back(slowdown_text(side));
}

/// For that side's column in the table of all splits.
RateScale scale_of(const CorunFindings& corun, const Curve& curve, SplitSide Split::* side) {
  double largest = 0;
  for (const Split& split : corun.splits) largest = std::max(largest, (split.*side).beside.rate);
  return scale_for(curve.unit, largest);
}

std::string disjoint_text(std::optional<bool> is_disjoint) {
  if (!is_disjoint) return "unproven";
  return *is_disjoint ? "yes" : "NO";
}

std::string rates_text(const Split& split, const CorunFindings& corun) {
  return fmt::format("{} runs at {} of the best rate that it has alone, and {} at {}",
                     corun.first.setup.label, percent_text(split.first.share),
                     corun.second.setup.label, percent_text(split.second.share));
}

std::string deadline_sentence(const DeadlineSplit& found, const CorunFindings& corun) {
  const std::string deadline = format_duration(found.deadline);
  const std::string p99 = format_duration(Seconds{found.split.second.p99_s});
  if (!found.is_met) {
    return fmt::format(
        "At no split does {} meet {}; the nearest is {}, with a 99th percentile of {}.",
        corun.second.setup.label, deadline, split_text(found.split, corun), p99);
  }
  return fmt::format("For {} to meet {}, {} is fastest on {}, where the 99th percentile is {}.",
                     corun.second.setup.label, deadline, corun.first.setup.label,
                     split_text(found.split, corun), p99);
}

Table splits_table(const CorunFindings& corun) {
  Table table{{{"split", Align::right},
               {corun.first.setup.label, Align::right},
               {"time", Align::right},
               {"slowdown", Align::right},
               {corun.second.setup.label, Align::right},
               {"time", Align::right},
               {"slowdown", Align::right},
               {"p99 of " + corun.second.setup.label, Align::right},
               {"sum of shares", Align::right},
               {"disjoint"}}};
  const RateScale first = scale_of(corun, corun.first, &Split::first);
  const RateScale second = scale_of(corun, corun.second, &Split::second);
  for (const Split& split : corun.splits) {
    auto& row = table.rows.emplace_back(1, split_text(split, corun));
    add_side(row, split.first, first);
    add_side(row, split.second, second);
    row.insert(row.end(), {time_text(split.second.p99_s), percent_text(split.total_share()),
                           disjoint_text(split.is_disjoint())});
  }
  return table;
}

Details details_of(const CorunFindings& corun) {
  std::vector<std::string> sentences{
      fmt::format("The first side is {} and the second is {}; limiter {}, {} load.",
                  corun.first.setup.label, corun.second.setup.label,
                  name_of(corun.first.setup.limiter), name_of(corun.first.setup.load()))};
  if (const auto overlap = overlap_note(corun)) sentences.push_back(overlap->text);
  if (corun.best) {
    sentences.push_back(
        fmt::format("{} {}: {}.", corun.is_tie ? "One of the tied splits is" : "The best split is",
                    split_text(*corun.best, corun), rates_text(*corun.best, corun)));
  }
  if (corun.deadline) sentences.push_back(deadline_sentence(*corun.deadline, corun));
  return {corun.caption, counted(corun.splits.size(), "split"), sentences, corun.notes,
          splits_table(corun)};
}

}  // namespace

Section best_splits_section(const Analysis& analysis, std::size_t most) {
  Table table{{{"co-run"},
               {"best split", Align::right},
               {"first"},
               {"rate", Align::right},
               {"time", Align::right},
               {"slowdown", Align::right},
               {"second"},
               {"rate", Align::right},
               {"time", Align::right},
               {"slowdown", Align::right},
               {"disjoint"}}};
  for (const CorunFindings& corun : analysis.coruns | std::views::take(most)) {
    const std::optional<Split>& best = corun.best;
    auto& row = table.rows.emplace_back(1, corun.caption);
    const auto add = [&](const Curve& curve, const SplitSide* side) {
      row.push_back(curve.setup.label);
      if (side != nullptr) {
        add_side(row, *side, scale_for(curve.unit, side->beside.rate));
      } else {
        row.insert(row.end(), 3, "-");
      }
    };
    row.push_back(best ? split_text(*best, corun) + (corun.is_tie ? " (all tie)" : "") : "-");
    add(corun.first, best ? &best->first : nullptr);
    add(corun.second, best ? &best->second : nullptr);
    row.push_back(disjoint_text(corun.is_disjoint()));
  }
  return {.heading = "Two workloads at once",
          .legend =
              "A side's slowdown is its time beside the other over its time alone on the same part "
              "of the device. Its share is its rate beside the other over its best rate alone. The "
              "best split has the greatest sum of shares; among those within 1% of it, the most "
              "even one is taken. After a search for a deadline, it gives the first side the most "
              "while the second meets the deadline.",
          .table = std::move(table),
          .in_all = analysis.coruns.size()};
}

Section splits_section(const Analysis& analysis, std::size_t most) {
  Section section{.in_all = analysis.coruns.size()};
  for (const CorunFindings& corun : analysis.coruns | std::views::take(most)) {
    section.details.push_back(details_of(corun));
  }
  return section;
}

}  // namespace smscale
