#include "run/corun_runner.hpp"

#include <algorithm>
#include <ranges>

namespace smscale {
namespace {

bool is_ok(const Measurement& result) { return result.status == Status::ok; }

}  // namespace

CorunRunner::CorunRunner(std::span<SweepOrder> orders, PointRunner& points)
    : orders_{orders},
      points_{points},
      goal_{.deadlines = {orders[0].curve().first_deadline, orders[0].curve().deadline}} {}

std::optional<CorunRunner::Pair> CorunRunner::find(Arrangement arrangement,
                                                   NeighbourState neighbour) const {
  const auto first = std::ranges::find_if(orders_, [&](const SweepOrder& order) {
    const std::optional<CorunPart>& part = order.curve().setup.corun;
    return part && part->arrangement == arrangement && part->neighbour == neighbour;
  });
  return first != orders_.end() ? std::optional{Pair{first, 2}} : std::nullopt;
}

int CorunRunner::count_for(std::size_t side, int first_count) const {
  return side == 0 ? first_count : points_.device().neighbours_count(first_count);
}

CorunRunner::Results CorunRunner::step(Pair pair, int first_count) {
  Results results;
  for (const std::size_t side : {0, 1}) {
    pair[side].choose(count_for(side, first_count));
    results.at(side) = points_.step(pair[side], count_for(side, first_count));
  }
  return results;
}

bool CorunRunner::note(Pair pair, int first_count, const Results& results) {
  const Setup& first = pair[0].curve().setup;
  const std::pair key{first.arrangement(), first_count};
  measured_.erase(key);
  if (!std::ranges::all_of(results, is_ok)) return false;
  const Outcome outcome{key.first, {{{first, results[0]}, {pair[1].curve().setup, results[1]}}}};
  const auto was_rerun = [](const Measurement& result) { return result.metrics.reruns > 0; };
  measured_.emplace(key, Measured{outcome, std::ranges::all_of(results, was_rerun)});
  return true;
}

SplitOrder::Tried CorunRunner::try_beside(Pair pair, int first_count) {
  const Arrangement arrangement = pair[0].curve().setup.arrangement();
  // Side by side first, which sets up both sides for their points alone.
  const Results beside = step(pair, first_count);
  const bool has_numbers = note(pair, first_count, beside);
  if (const auto idle = find(arrangement, NeighbourState::idle)) {
    const Results alone = step(*idle, first_count);
    for (const std::size_t side : {0, 1}) {
      if (has_count(arrangement)) {
        // A side that fails takes its neighbour's point along, so only these tell which it was.
        if (!is_ok(alone.at(side))) return static_cast<CorunSide>(side);
      } else if (is_ok(alone.at(side))) {
        goal_.alone_runs_per_s.at(side) =
            SideOutcome{(*idle)[side].curve().setup, alone.at(side)}.runs_per_s.median;
      }
    }
  }
  if (has_numbers) return measured_.at({arrangement, first_count}).outcome;
  if (blames_neighbour(beside[0])) return CorunSide::second;
  if (blames_neighbour(beside[1])) return CorunSide::first;
  return 2 * first_count < points_.device().sms ? CorunSide::first : CorunSide::second;
}

void CorunRunner::run_pilot() {
  if (const auto pair = find(Arrangement::shared, NeighbourState::running)) {
    try_beside(*pair, points_.device().sms);
  }
}

bool CorunRunner::is_settled() const {
  const double ideal = goal_.has_deadline() ? 1 : 2;
  return std::ranges::any_of(std::views::values(measured_), [&](const Measured& one) {
    return goal_.is_met(one.outcome) &&
           goal_.merit(one.outcome).median >= (1 - SharingGoal::as_good_within) * ideal;
  });
}

void CorunRunner::search() {
  std::optional<SplitOrder> last;
  for (const Arrangement arrangement : {Arrangement::split, Arrangement::cap}) {
    const auto pair = find(arrangement, NeighbourState::running);
    if (!pair) continue;
    SplitOrder order{pair->front().curve(), goal_, points_.device().sms, points_.seed()};
    if (last) order.follow(*last);
    while (const auto count = order.next()) order.add(*count, try_beside(*pair, *count));
    last = order;
  }
}

void CorunRunner::note_stored_counts() {
  for (const Arrangement arrangement : {Arrangement::split, Arrangement::cap}) {
    const auto pair = find(arrangement, NeighbourState::running);
    if (!pair) continue;
    for (const int count : pair->front().curve().counts) {
      const Measurement* const first = points_.stored(pair->front().curve(), count);
      const Measurement* const second = points_.stored(pair->back().curve(), count_for(1, count));
      if (first != nullptr && second != nullptr) note(*pair, count, {*first, *second});
    }
  }
}

void CorunRunner::rerun_winner() {
  note_stored_counts();
  while (!measured_.empty()) {
    std::vector<Outcome> outcomes;
    outcomes.reserve(measured_.size());
    for (const auto& [key, one] : measured_) outcomes.push_back(one.outcome);
    const std::optional<std::size_t> verdict = goal_.verdict(outcomes);
    if (!verdict) return;
    const auto [key, winner] = *std::next(measured_.begin(), static_cast<std::ptrdiff_t>(*verdict));
    const auto [arrangement, count] = key;
    const auto pair = find(arrangement, NeighbourState::running);
    if (winner.was_rerun || !pair) return;
    note(*pair, count,
         {points_.rerun(pair->front().curve(), count),
          points_.rerun(pair->back().curve(), count_for(1, count))});
  }
}

void CorunRunner::run_rest() {
  for (const Arrangement arrangement : {Arrangement::mps, Arrangement::priority}) {
    const auto pair = find(arrangement, NeighbourState::running);
    if (pair) try_beside(*pair, points_.device().sms);
  }
  // For commands, each further count costs a start; other sides are asked for their best split too.
  const PlannedCurve& splits = orders_.front().curve();
  if (!splits.command || !splits.is_auto || !is_settled()) search();
  if (splits.command) rerun_winner();
  for (const SweepOrder& order : orders_) points_.finish(order);
}

}  // namespace smscale
