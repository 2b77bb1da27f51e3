#include "analysis/corun.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "analysis/captions.hpp"
#include "analysis/ranking.hpp"
#include "support/group_by.hpp"

namespace smscale {
namespace {

/// The records of one co-run.
class Gathered {
 public:
  void add(const Curve& curve) {
    const CorunPart part = curve.setup.corun.value_or(CorunPart{});
    const std::size_t side = index_of(part.side);
    if (curves_.at(side) == nullptr || has_count(part.arrangement)) curves_.at(side) = &curve;
    for (const Record* record : curve.records) {
      const int asked = record->point.sms_requested;
      const int count = side == 0 ? asked : curve.device->neighbours_count(asked);
      Points& points = points_[{part.arrangement, count}];
      (curve.setup.has_neighbour() ? points.beside : points.alone).at(side).push_back(record);
      records_.push_back(record);
    }
  }

  [[nodiscard]] bool has_both_sides() const {
    return curves_[0] != nullptr && curves_[1] != nullptr;
  }

  /// With all but its deadlines and answers.
  [[nodiscard]] CorunFindings findings() const {
    const std::string& label = curves_[0]->setup.outer_label();
    CorunFindings corun{
        .label = label,
        .caption = label,
        .sides = {curves_[0]->outline(curves_[0]->setup), curves_[1]->outline(curves_[1]->setup)},
        .records = records_};
    std::ranges::sort(corun.records);
    for (const std::size_t side : {0, 1}) add_rate_alone(side, corun);
    for (const auto& [key, points] : points_) {
      const auto [arrangement, count] = key;
      if (auto sharing = sharing_of(arrangement, points, corun)) {
        corun.arrangements.push_back(std::move(*sharing));
      } else {
        corun.failures.push_back({arrangement, count, points.first_failure()});
      }
    }
    return corun;
  }

 private:
  using BySide = std::array<std::vector<const Record*>, 2>;

  struct Points {
    BySide beside;
    BySide alone;

    [[nodiscard]] const Measurement* first_failure() const {
      for (const auto& records : {beside[0], beside[1], alone[0], alone[1]}) {
        for (const Record* record : records) {
          if (record->result.status != Status::ok && !blames_neighbour(record->result))
            return &record->result;
        }
      }
      return nullptr;
    }
  };

  /// Several records for one count cannot be paired with the neighbour's, so they give none.
  [[nodiscard]] std::optional<CurvePoint> point_in(const BySide& records, std::size_t side) const {
    if (records.at(side).size() != 1) return {};
    return curves_.at(side)->point_of(*records.at(side).front());
  }

  static SideOutcome outcome_at(const CurvePoint& point) {
    return {point.record->point.setup, point.record->result};
  }

  void add_rate_alone(std::size_t side, CorunFindings& corun) const {
    double& rate = corun.goal.alone_runs_per_s.at(side) = 0;
    for (const auto& [key, points] : points_) {
      const std::optional<CurvePoint> alone = point_in(points.alone, side);
      if (!alone) continue;
      rate = std::max(rate, outcome_at(*alone).runs_per_s.median);
      if (has_count(key.first)) continue;
      corun.whole.at(side) = alone;
      return;
    }
    if (rate == 0) rate = 1;
  }

  [[nodiscard]] std::optional<Sharing> sharing_of(Arrangement arrangement, const Points& points,
                                                  const CorunFindings& corun) const {
    const std::optional<CurvePoint> first = point_in(points.beside, 0);
    const std::optional<CurvePoint> second = point_in(points.beside, 1);
    if (!first || !second) return {};
    Sharing sharing{{arrangement, {outcome_at(*first), outcome_at(*second)}},
                    {{{*first}, {*second}}}};
    const bool is_split = arrangement == Arrangement::split;
    for (std::size_t i = 0; SideFindings & side : sharing.sides) {
      side.alone = has_count(arrangement) ? point_in(points.alone, i) : corun.whole.at(i);
      if (!side.alone && is_split && !corun.is_of_commands()) return {};
      side.share = corun.goal.share(sharing.outcome, i).median;
      side.latency_s = sharing.outcome.sides.at(i++).latency_s;
    }
    const std::vector<int>& first_ids = first->record->result.proof.sm_ids;
    const std::vector<int>& second_ids = second->record->result.proof.sm_ids;
    if (is_split && !first_ids.empty() && !second_ids.empty()) {
      std::ranges::set_intersection(first_ids, second_ids,
                                    std::back_inserter(sharing.shared_sm_ids.emplace()));
    }
    return sharing;
  }

  std::array<const Curve*, 2> curves_{};
  std::map<std::pair<Arrangement, int>, Points> points_;
  std::vector<const Record*> records_;
};

/// The arrangements without a count belong with the splits of any limiter.
std::vector<Gathered> gather(const std::vector<Curve>& curves) {
  const auto identity_of = [](const Curve* curve) {
    return std::tuple{curve->setup.outer_label(), curve->setup.load(), curve->device};
  };
  Curves sides = pointers_to(curves);
  std::erase_if(sides, [](const Curve* curve) { return !curve->setup.corun; });
  std::vector<Gathered> all;
  for (const Curves& own : group_by(sides, identity_of)) {
    std::set<LimiterKind> limiters;
    for (const Curve* curve : own) {
      if (has_count(curve->setup.arrangement())) limiters.insert(curve->setup.limiter);
    }
    if (limiters.empty()) limiters.insert(LimiterKind::none);
    for (const LimiterKind limiter : limiters) {
      Gathered& gathered = all.emplace_back();
      for (const Curve* curve : own) {
        if (!has_count(curve->setup.arrangement()) || curve->setup.limiter == limiter)
          gathered.add(*curve);
      }
    }
  }
  return all;
}

std::vector<Sharing> without_overlaps(std::vector<Sharing> sharings) {
  std::erase_if(sharings, std::mem_fn(&Sharing::overlaps));
  return sharings;
}

std::vector<Outcome> outcomes_of(const std::vector<Sharing>& sharings) {
  std::vector<Outcome> outcomes;
  std::ranges::transform(sharings, std::back_inserter(outcomes), &Sharing::outcome);
  return outcomes;
}

/// Those of its last run, which came by the sides alone; without those points, all must agree.
void take_stored_deadlines(CorunFindings& corun) {
  std::set<std::array<double, 2>> all;
  const std::optional<CurvePoint>& alone = corun.whole.front();
  for (const Record* record : alone ? std::vector{alone->record} : corun.records) {
    all.insert({record->result.metrics.first_deadline_s, record->result.metrics.deadline_s});
  }
  if (all.size() > 1) {
    corun.notes.push_back({"mixed_deadlines", Severity::warning,
                           "Its splits were not all chosen for one deadline, so the best has the "
                           "greatest sum of shares, and need not meet any."});
    return;
  }
  for (const std::size_t side : {0, 1}) {
    if (const double time_s = all.begin()->at(side); time_s > 0) {
      corun.goal.deadlines.at(side) = Seconds{time_s};
    }
  }
  corun.was_searched_for_deadlines = corun.goal.has_deadline();
}

void choose_best_split(CorunFindings& corun, const std::vector<Sharing>& sound) {
  const std::vector<Outcome> outcomes = outcomes_of(sound);
  const Sharing& best = sound[corun.goal.best(outcomes)];
  if (corun.was_searched_for_deadlines) {
    if (corun.goal.is_met(best.outcome)) corun.best_split = best;
    return;
  }
  const auto asked = corun.splits().size() + std::ranges::count(corun.failures, Arrangement::split,
                                                                &FailedSharing::arrangement);
  if (2 * sound.size() <= asked) return;
  corun.best_split = best;
  std::vector<Estimate> sums;
  sums.reserve(outcomes.size());
  for (const Outcome& outcome : outcomes) {
    sums.push_back(corun.goal.merit(outcome));
  }
  corun.splits_tie = sound.size() > 1 && !ranking_of(sums).differs();
}

void choose_verdict(CorunFindings& corun) {
  const std::vector<Sharing> sound = without_overlaps(corun.arrangements);
  // That no split is better cannot be said if none has numbers.
  const bool lacks_splits =
      std::ranges::none_of(sound, has_count, &Sharing::arrangement) &&
      (sound.size() < corun.arrangements.size() ||
       std::ranges::any_of(corun.failures, has_count, &FailedSharing::arrangement));
  if (!corun.has_shares() || sound.empty() || lacks_splits) return;
  const std::vector<Outcome> outcomes = outcomes_of(sound);
  if (const auto verdict = corun.goal.verdict(outcomes)) {
    corun.verdict = sound[*verdict];
  } else {
    corun.nearest_miss = sound[corun.goal.best(outcomes)];
  }
}

void answer(CorunFindings& corun, std::optional<Seconds> deadline) {
  if (corun.sides[0].is_unfinished) {
    corun.notes = {
        {"unfinished", Severity::error, "It has no answers, since its run has not finished."}};
    return;
  }
  const std::vector<Sharing> sound = without_overlaps(corun.splits());
  take_stored_deadlines(corun);
  if (!sound.empty()) choose_best_split(corun, sound);
  if (deadline) corun.goal.deadlines[1] = deadline;
  if (!sound.empty() && corun.goal.has_deadline()) {
    const Sharing& best = sound[corun.goal.best(outcomes_of(sound))];
    corun.deadline_split = {corun.goal.is_met(best.outcome), best};
  }
  choose_verdict(corun);
  add_notes(corun);
}

void add_captions(std::vector<CorunFindings>& coruns) {
  std::vector<Curve> named;
  named.reserve(coruns.size());
  for (const CorunFindings& corun : coruns) {
    const Setup& setup = corun.sides[0].setup;
    named.push_back(corun.sides[0].outline(
        {.label = corun.label,
         .params = {{std::string{load_axis}, std::string{name_of(setup.load())}}},
         .limiter = setup.limiter}));
  }
  const std::vector<std::string> texts = captions(pointers_to(named));
  for (std::size_t i = 0; i < texts.size(); ++i) coruns[i].caption = texts[i];
}

}  // namespace

std::vector<Sharing> CorunFindings::splits() const {
  return {std::ranges::find(arrangements, Arrangement::split, &Sharing::arrangement),
          arrangements.end()};
}

double CorunFindings::best_rate(std::size_t side) const {
  double best = 0;
  for (const Sharing& one : arrangements) best = std::max(best, one.sides.at(side).beside.rate);
  return best;
}

const Sharing* CorunFindings::by_default() const {
  const auto shared = std::ranges::find(arrangements, Arrangement::shared, &Sharing::arrangement);
  return shared != arrangements.end() ? &*shared : nullptr;
}

std::optional<double> CorunFindings::gain_of(const Sharing& sharing) const {
  const Sharing* const shared = by_default();
  if (shared == nullptr || !has_shares()) return {};
  return (goal.merit(sharing.outcome).median / goal.merit(shared->outcome).median) - 1;
}

std::optional<bool> CorunFindings::is_disjoint() const {
  const std::vector<Sharing> all = splits();
  if (std::ranges::any_of(all, &Sharing::overlaps)) return false;
  const auto is_proven = [](const Sharing& split) { return split.shared_sm_ids.has_value(); };
  if (all.empty() || !std::ranges::all_of(all, is_proven)) return {};
  return true;
}

std::string sharing_text(Arrangement arrangement, int first_count, const DeviceInfo& device) {
  if (!has_count(arrangement)) return std::string{name_of(arrangement)};
  if (arrangement == Arrangement::cap) return fmt::format("cap {}", first_count);
  return fmt::format("split {} + {}", first_count, device.sms - first_count);
}

std::string sharing_text(const Sharing& sharing, const DeviceInfo& device) {
  const auto& [first, second] = sharing.sides;
  if (sharing.arrangement() != Arrangement::split) {
    return sharing_text(sharing.arrangement(), first.beside.sms, device);
  }
  return fmt::format("split {} + {}", first.beside.sms, second.beside.sms);
}

std::string SideFindings::latency_name() const {
  if (!result().metrics.latencies_s.empty()) return "latency";
  return has_percentile() ? "p99" : "slowest run";
}

std::string CorunFindings::latency_name(std::size_t side) const {
  const auto has_percentile = [&](const Sharing& one) {
    return one.sides.at(side).has_percentile();
  };
  const bool are_alike = std::ranges::all_of(arrangements, has_percentile) ||
                         std::ranges::none_of(arrangements, has_percentile);
  return are_alike ? arrangements.front().sides.at(side).latency_name() : "p99 or slowest run";
}

std::vector<CorunFindings> coruns_of(const Results& results, std::optional<Seconds> deadline) {
  if (std::ranges::none_of(results.records, [](const Record& record) {
        return record.point.setup.corun.has_value();
      })) {
    return {};
  }
  const std::vector<Curve> curves = curves_of(results);
  std::vector<CorunFindings> coruns;
  for (const Gathered& gathered : gather(curves)) {
    if (gathered.has_both_sides()) answer(coruns.emplace_back(gathered.findings()), deadline);
  }
  std::ranges::stable_sort(coruns, {},
                           [](const CorunFindings& corun) { return corun.records.front(); });
  add_captions(coruns);
  return coruns;
}

}  // namespace smscale
