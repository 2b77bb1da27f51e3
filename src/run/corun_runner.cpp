#include "run/corun_runner.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace smscale {

CorunRunner::CorunRunner(std::span<PlannedCurve, curve_count> curves,
                         std::span<SweepOrder, curve_count> orders, PointRunner& points)
    : curves_{curves},
      orders_{orders},
      points_{points},
      splits_{curves.front(), points.device().sms, points.seed()} {
  std::ranges::copy(curves, as_planned_.begin());
  if (!curves.front().sustained_work_id) return;

  const auto has_results = [&](const PlannedCurve& curve) { return points.has_results(curve); };
  const bool was_sustained = std::ranges::any_of(curves, has_results, &PlannedCurve::as_sustained);
  // Bursts are spaced out to keep the clock, so they need not show that the sides would lower it.
  is_probing_ = !was_sustained && std::ranges::none_of(curves, has_results);
  if (was_sustained || is_probing_) set_load(Load::sustained);
}

void CorunRunner::run_pilot() {
  while (!step(first_auto_count(curves_.front()))) {
  }
}

void CorunRunner::run_rest() {
  while (const auto split = splits_.next()) step(*split);
  for (const SweepOrder& order : orders_) points_.finish(order);
}

bool CorunRunner::step(int split) {
  SplitResults results;
  // Side by side first: that chooses the load, and sets up both sides for the points alone.
  for (const std::size_t index : {2, 3, 0, 1}) {
    const std::size_t side = index % 2;
    const bool is_beside = curves_[index].neighbour.has_value();
    const int count = side == 0 ? split : points_.device().sms - split;
    orders_[index].choose(count);
    const auto result = points_.step(orders_[index], count, [&](const Measurement& measured) {
      return is_beside && calls_for_other_load(measured);
    });
    // What another process disturbed says nothing of the clock.
    const bool tells = !result || (is_beside && result->status != Status::disturbed);
    const bool was_probing = tells && std::exchange(is_probing_, false);
    if (!result) set_load(was_probing ? Load::burst : Load::sustained);
    if ((was_probing || !result) && load() == Load::sustained) {
      points_.warn(fmt::format("\"{}\" lowers the clock, so it is measured under a sustained load",
                               curves_.front().setup.outer_label()));
    }
    if (!result) return false;
    (is_beside ? results.beside : results.alone).at(side) = *result;
  }
  splits_.add(split, results);
  return true;
}

bool CorunRunner::calls_for_other_load(const Measurement& result) const {
  if (result.status == Status::disturbed) return false;
  const bool lowers_clock = result.status == Status::ok && result.metrics.is_clock_low();
  return is_probing_ ? !lowers_clock : lowers_clock && curves_.front().sustained_work_id;
}

void CorunRunner::set_load(Load load) {
  for (std::size_t i = 0; i < curve_count; ++i) {
    const PlannedCurve& planned = as_planned_.at(i);
    points_.restart(orders_[i], curves_[i], load == Load::burst ? planned : planned.as_sustained());
  }
  splits_ = {curves_.front(), points_.device().sms, points_.seed()};
}

}  // namespace smscale
