#include "analysis/corun.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <ranges>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "analysis/budget.hpp"
#include "analysis/captions.hpp"
#include "analysis/ranking.hpp"
#include "model/splits.hpp"

namespace smscale {
namespace {

/// The points of one side, by the count that the first side asked for.
struct SidePoints {
  const Curve* curve = nullptr;  // any of its curves
  std::multimap<int, CurvePoint> alone{};
  std::multimap<int, CurvePoint> beside{};

  /// Several points for one count cannot be paired with the neighbour's, so they give none.
  [[nodiscard]] std::optional<SplitSide> at(int split) const {
    if (alone.count(split) != 1 || beside.count(split) != 1) return {};
    double best_rate = 0;
    for (const auto& [count, point] : alone) best_rate = std::max(best_rate, point.rate);
    const CurvePoint& point = beside.find(split)->second;
    return SplitSide{.alone = alone.find(split)->second,
                     .beside = point,
                     .share = point.rate / best_rate,
                     .p99_s = latency_of(point.record->result).p99_s};
  }
};

struct Gathered {
  SidePoints first{};
  SidePoints second{};
  std::set<int> splits{};
  std::vector<const Record*> records{};

  void add(const Curve& curve, const CorunPart& part) {
    const bool is_first = part.side == CorunSide::first;
    SidePoints& side = is_first ? first : second;
    side.curve = &curve;
    auto& points = part.neighbour == NeighbourState::running ? side.beside : side.alone;
    for (const Record* record : curve.records) {
      const int asked = record->point.sms_requested;
      const int split = is_first ? asked : curve.device->sms - asked;
      splits.insert(split);
      records.push_back(record);
      if (const auto point = curve.point_of(*record)) points.emplace(split, *point);
    }
  }
};

const std::vector<int>& ids_of(const CurvePoint& point) {
  return point.record->result.proof.sm_ids;
}

Split split_of(const SplitSide& first, const SplitSide& second) {
  Split split{first, second};
  if (ids_of(first.beside).empty() || ids_of(second.beside).empty()) return split;
  std::ranges::set_intersection(ids_of(first.beside), ids_of(second.beside),
                                std::back_inserter(split.shared_sm_ids.emplace()));
  return split;
}

Split best_of(const std::vector<Split>& splits) {
  std::vector<Shares> shares;
  shares.reserve(splits.size());
  for (const Split& split : splits) shares.push_back({split.first.share, split.second.share});
  return splits[best_shares(shares)];
}

/// By their sums of shares.
Ranking ranking_of_splits(const std::vector<Split>& splits) {
  std::vector<Estimate> sums;
  for (const Split& split : splits) {
    Estimate& sum = sums.emplace_back(Estimate{.median = split.total_share()});
    for (const SplitSide& side : {split.first, split.second}) {
      sum.low += side.share * side.beside.rate_low / side.beside.rate;
      sum.high += side.share * side.beside.rate_high / side.beside.rate;
    }
  }
  return ranking_of(sums);
}

int first_sms_of(const Split& split) { return split.first.beside.record->point.sms_requested; }

/// The counts that the first side can have next to `sms`, below and above it; `sms` if it has none.
std::pair<int, int> counts_around(const Curve& first, int sms) {
  const std::vector<int> grants = grantable(first.setup.limiter, *first.device);
  auto counts =
      grants.empty() ? std::set{sms - 1, sms + 1} : std::set(grants.begin(), grants.end());
  std::erase_if(counts, [&](int count) { return count < 1 || count >= first.device->sms; });
  const auto own = counts.insert(sms).first;
  return {own == counts.begin() ? sms : *std::prev(own),
          std::next(own) == counts.end() ? sms : *std::next(own)};
}

DeadlineSplit best_of(const std::vector<Split>& splits, Seconds deadline, const Curve& first,
                      const std::set<int>& tried) {
  const auto meets = [&](const Split& split) { return split.second.p99_s <= deadline.count(); };
  const Split& chosen = *std::ranges::max_element(splits, {}, [&](const Split& split) {
    return std::tuple{meets(split), meets(split) ? split.first.share : 0, -split.second.p99_s};
  });
  DeadlineSplit found{deadline, meets(chosen), chosen};
  if (found.is_met) {
    const int widest = first_sms_of(*std::ranges::find_if(splits | std::views::reverse, meets));
    const int next = counts_around(first, widest).second;
    if (std::ranges::count(splits, next, first_sms_of) == 0) {
      found.notes.push_back(
          {"next_split_unknown", Severity::info,
           fmt::format("The next split, with {} for {}, {}.", count_text(next, first),
                       first.setup.label,
                       tried.contains(next)
                           ? "has no result"
                           : "was not measured; give the co-run that `deadline` to search on")});
    }
  }
  if (auto note = few_samples_note(latency_of(chosen.second.beside.record->result).runs)) {
    found.notes.push_back(std::move(*note));
  }
  return found;
}

/// If the best split is no better than others, or a better one may not have been measured.
std::optional<Note> doubt_of_best(const CorunFindings& corun, const std::set<int>& asked) {
  if (!corun.best || corun.searched_deadline) return {};
  if (corun.splits.size() == 1)
    return Note{"one_split", Severity::warning, "Only one split has results."};
  if (corun.is_tie)
    return Note{"splits_tie", Severity::info,
                "The splits tie: their sums of shares differ only by noise."};
  const int best = first_sms_of(*corun.best);
  const bool is_first = best == first_sms_of(corun.splits.front());
  if (is_first || best == first_sms_of(corun.splits.back())) {
    return Note{"best_at_edge", Severity::warning,
                fmt::format("The best split is the {} measured, so a better one may lie beyond it.",
                            is_first ? "first" : "last")};
  }
  const auto [below, above] = counts_around(corun.first, best);
  const bool is_searched = corun.best->first.beside.record->point.role == Role::search;
  if (!is_searched || (asked.contains(below) && asked.contains(above))) return {};
  return Note{"search_incomplete", Severity::warning,
              "The search left out a split next to the best one, which may be better."};
}

/// Those for which its splits were chosen; 0 stands for none.
std::set<double> deadlines_s_of(const CorunFindings& corun) {
  std::set<double> all;
  for (const Record* record : corun.records) all.insert(record->result.metrics.deadline_s);
  return all;
}

std::vector<Note> notes_on(const CorunFindings& corun, const std::set<int>& asked) {
  const std::size_t splits_asked = asked.size();
  const std::string unit = corun.first.device->unit();
  std::vector<Note> notes;
  if (corun.splits.size() < splits_asked) {
    notes.push_back({"splits_left_out", Severity::warning,
                     fmt::format("{} of {} splits are left out, since a side lacks its result "
                                 "alone or beside the other.",
                                 splits_asked - corun.splits.size(), splits_asked)});
  }
  if (corun.searched_deadline) {
    notes.push_back(
        {"searched_for_deadline", Severity::info,
         fmt::format("The splits were searched for a deadline: the best is the fastest for {} at "
                     "which {} meets {}.",
                     corun.first.setup.label, corun.second.setup.label,
                     format_duration(*corun.searched_deadline))});
  } else if (!corun.best && !corun.splits.empty()) {
    notes.push_back(
        {"no_best_split", Severity::warning,
         "No split is called the best, since half or more of them lack a usable result."});
  } else if (deadlines_s_of(corun).size() > 1) {
    notes.push_back(
        {"mixed_deadlines", Severity::warning,
         "Its splits were not all chosen for one deadline, so its best split has the greatest sum "
         "of shares, and need not meet any."});
  }
  if (auto doubt = doubt_of_best(corun, asked)) notes.push_back(std::move(*doubt));
  const auto any_side = [&](auto is_so) {
    return std::ranges::any_of(corun.splits, [&](const Split& split) {
      return is_so(split.first) || is_so(split.second);
    });
  };
  if (any_side([](const SplitSide& side) { return ids_of(side.beside).empty(); })) {
    notes.push_back({"disjoint_unproven", Severity::warning,
                     fmt::format("Not every split has proof that its sides shared no {}.", unit)});
  }
  if (any_side([](const SplitSide& side) { return ids_of(side.alone) != ids_of(side.beside); })) {
    notes.push_back({"other_sms_alone", Severity::warning,
                     fmt::format("A side did not work on the same {}s alone as beside its "
                                 "neighbour, so its slowdown may have another cause.",
                                 unit)});
  }
  if (any_side([](const SplitSide& side) { return side.beside.throttled; })) {
    notes.push_back({"throttled", Severity::info,
                     "The clock was throttled while both ran, which is part of the slowdown."});
  }
  if (any_side([](const SplitSide& side) {
        constexpr double overshoot = 1.03;
        const Metrics& alone = side.alone.record->result.metrics;
        return alone.rested_clock_mhz > 0 && alone.clock_mhz > overshoot * alone.rested_clock_mhz;
      })) {
    notes.push_back(
        {"clock_overshoot", Severity::warning,
         "Alone, a side ran at a higher clock than the GPU has at rest, which can happen after "
         "throttling; that inflates its slowdown."});
  }
  for (const auto& [curve, side] :
       {std::pair{&corun.first, &Split::first}, {&corun.second, &Split::second}}) {
    const auto limited = std::ranges::count_if(corun.splits, &SplitSide::is_host_limited, side);
    if (limited == 0) continue;
    notes.push_back(
        {"host_limited", Severity::warning,
         fmt::format("The host limits {} at {} of {} splits: its {}s waited for launches, so it "
                     "gains less from more of them than it could.",
                     curve->setup.label, limited, corun.splits.size(), unit)});
  }
  if (corun.deadline) std::ranges::copy(corun.deadline->notes, std::back_inserter(notes));
  return notes;
}

CorunFindings corun_of(const std::string& label, const Gathered& gathered,
                       std::optional<Seconds> deadline) {
  CorunFindings corun{.label = label,
                      .caption = label,
                      .first = gathered.first.curve->outline(gathered.first.curve->setup),
                      .second = gathered.second.curve->outline(gathered.second.curve->setup),
                      .records = gathered.records};
  std::ranges::sort(corun.records);
  for (const int sms : gathered.splits) {
    const std::optional<SplitSide> first = gathered.first.at(sms);
    const std::optional<SplitSide> second = gathered.second.at(sms);
    if (first && second) corun.splits.push_back(split_of(*first, *second));
  }
  if (corun.first.is_unfinished) {
    corun.notes = {{"unfinished", Severity::error,
                    "No split is called the best, since its run has not finished."}};
    return corun;
  }
  std::vector<Split> sound = corun.splits;
  std::erase_if(sound, [](const Split& split) { return split.overlaps(); });
  const auto best_for = [&](Seconds limit) {
    return best_of(sound, limit, corun.first, gathered.splits);
  };
  if (const auto all = deadlines_s_of(corun); all.size() == 1 && *all.begin() > 0) {
    corun.searched_deadline = Seconds{*all.begin()};
  }
  if (corun.searched_deadline && !sound.empty()) {
    corun.deadline = best_for(*corun.searched_deadline);
    if (corun.deadline->is_met) corun.best = corun.deadline->split;
  } else if (2 * sound.size() > gathered.splits.size()) {
    corun.best = best_of(sound);
    const Ranking ranking = ranking_of_splits(sound);
    corun.is_tie = sound.size() > 1 && !ranking.differs();
    corun.tied_with_best = ranking.best.size() - 1;
  }
  if (deadline && !sound.empty()) corun.deadline = best_for(*deadline);
  corun.notes = notes_on(corun, gathered.splits);
  return corun;
}

void add_captions(std::vector<CorunFindings>& coruns) {
  std::vector<Curve> named;
  named.reserve(coruns.size());
  for (const CorunFindings& corun : coruns) {
    const Setup& setup = corun.first.setup;
    named.push_back(corun.first.outline(
        {.label = corun.label,
         .params = {{std::string{load_axis}, std::string{name_of(setup.load())}}},
         .limiter = setup.limiter}));
  }
  const std::vector<std::string> texts = captions(pointers_to(named));
  for (std::size_t i = 0; i < texts.size(); ++i) coruns[i].caption = texts[i];
}

}  // namespace

std::optional<bool> CorunFindings::is_disjoint() const {
  if (std::ranges::any_of(splits, &Split::overlaps)) return false;
  const auto is_proven = [](const Split& split) { return split.shared_sm_ids.has_value(); };
  if (splits.empty() || !std::ranges::all_of(splits, is_proven)) return {};
  return true;
}

std::string split_text(const Split& split, const CorunFindings& corun) {
  return fmt::format("{} + {} {}s", split.first.beside.sms, split.second.beside.sms,
                     corun.first.device->unit());
}

std::optional<Note> overlap_note(const CorunFindings& corun) {
  const auto first = std::ranges::find_if(corun.splits, &Split::overlaps);
  if (first == corun.splits.end()) return {};
  return Note{"not_disjoint", Severity::error,
              fmt::format("NOT DISJOINT: the sides of \"{}\" shared {}s at {} of {} splits, first "
                          "at {}. Do not use the numbers of those splits.",
                          corun.caption, corun.first.device->unit(),
                          std::ranges::count_if(corun.splits, &Split::overlaps),
                          corun.splits.size(), split_text(*first, corun))};
}

std::vector<CorunFindings> coruns_of(const Results& results, std::optional<Seconds> deadline) {
  if (std::ranges::none_of(results.records, [](const Record& record) {
        return record.point.setup.corun.has_value();
      })) {
    return {};
  }
  const std::vector<Curve> curves = curves_of(results);
  std::map<std::tuple<std::string, LimiterKind, Load, const DeviceInfo*>, Gathered> by_identity;
  for (const Curve& curve : curves) {
    if (const auto& part = curve.setup.corun) {
      by_identity[{part->label, curve.setup.limiter, curve.setup.load(), curve.device}].add(curve,
                                                                                            *part);
    }
  }
  std::vector<CorunFindings> coruns;
  for (const auto& [identity, gathered] : by_identity) {
    if (gathered.first.curve == nullptr || gathered.second.curve == nullptr) continue;
    coruns.push_back(corun_of(std::get<0>(identity), gathered, deadline));
  }
  std::ranges::sort(coruns, {}, [](const CorunFindings& corun) { return corun.records.front(); });
  add_captions(coruns);
  return coruns;
}

}  // namespace smscale
