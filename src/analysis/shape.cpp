#include "analysis/shape.hpp"

#include <algorithm>
#include <cmath>

namespace smscale {
namespace {

constexpr double tail_from = 0.8;
constexpr double early_at = 0.125;

// The least efficiency of the last point against the start of the tail, and against an early one.
constexpr double least_tail_efficiency = 0.9;
constexpr double least_efficiency = 0.85;

/// Level is a rate that grows no faster than this power of the SMs: 4.6% over the last fifth.
constexpr double level_power = 0.2;
constexpr double least_step = 0.05;
/// With more waves, one fewer makes less than the least step.
constexpr std::uint64_t most_waves_with_steps = 20;

constexpr double least_step_of_a_stair = 0.1;
constexpr double least_fixed_share = 0.05;

std::uint64_t most_at_once(const CurvePoint& point) {
  constexpr int most_blocks_on_any_sm = 32;
  const int known = point.record->result.metrics.blocks_per_sm;
  return static_cast<std::uint64_t>(point.sms) * (known > 0 ? known : most_blocks_on_any_sm);
}

const CurvePoint& last_within(const Curve& curve, double share) {
  const auto beyond =
      std::ranges::upper_bound(curve.points, share * curve.points.back().sms, {},
                               [](const CurvePoint& point) -> double { return point.sms; });
  return beyond == curve.points.begin() ? *beyond : *(beyond - 1);
}

bool has_tail(const Curve& curve) {
  return tail_of(curve).sms <= tail_from * curve.points.back().sms;
}

double least_efficiency_between(const CurvePoint& from, const CurvePoint& to) {
  return (from.time_s.low * from.sms) / (to.time_s.high * to.sms);
}

/// Whether the rate grows no faster than that power of the SMs.
bool is_level(const CurvePoint& from, const CurvePoint& to, double power = level_power) {
  return from.time_s.high / to.time_s.low <=
         std::pow(static_cast<double>(to.sms) / from.sms, power);
}

/// By Amdahl's law through two points: the share of the time at `to` that SMs do not divide.
double fixed_share_between(const CurvePoint& from, const CurvePoint& to) {
  const double fixed_s =
      ((to.time_s.median * to.sms) - (from.time_s.median * from.sms)) / (to.sms - from.sms);
  return fixed_s / to.time_s.median;
}

/// Between points far apart there could be a knee with a level end after it, or a stair.
bool is_seen_to_rise_to_the_end(const Curve& curve) {
  const CurvePoint& tail = tail_of(curve);
  const CurvePoint& last = curve.points.back();
  const double span = static_cast<double>(last.sms) / tail.sms;
  return span <= 1.4 && tail.time_s.low / last.time_s.high > std::pow(span, level_power / 2);
}

}  // namespace

std::uint64_t blocks_of(const CurvePoint& point) {
  const Measurement& result = point.record->result;
  return std::max(result.metrics.blocks, result.proof.tiles);
}

const CurvePoint& tail_of(const Curve& curve) { return last_within(curve, tail_from); }

double efficiency_between(const CurvePoint& from, const CurvePoint& to) {
  return (from.time_s.median * from.sms) / (to.time_s.median * to.sms);
}

bool keeps_scaling(const Curve& curve) {
  const CurvePoint& last = curve.points.back();
  return has_tail(curve) &&
         least_efficiency_between(tail_of(curve), last) >= least_tail_efficiency &&
         least_efficiency_between(last_within(curve, early_at), last) >= least_efficiency;
}

bool reaches_whole_device(const Curve& curve) {
  return std::ranges::any_of(curve.records, [&](const Record* record) {
    return record->result.status == Status::ok &&
           std::max(record->point.sms_requested, curve.count_of(*record)) >= curve.device->sms;
  });
}

std::optional<double> ceiling_of(const Curve& curve) {
  if (!reaches_whole_device(curve) || !has_tail(curve)) return {};
  const CurvePoint& last = curve.points.back();
  // Over the longer stretch, a ripple on the level weighs less.
  if (!is_level(tail_of(curve), last) &&
      !(is_level(last_within(curve, 0.5), last, level_power / 2) &&
        is_level(tail_of(curve), last, 2 * level_power))) {
    return {};
  }

  std::vector<double> level;
  for (const CurvePoint* point = &curve.fewest_for(0.95); point <= &last; ++point) {
    level.push_back(point->rate);
  }
  return median(level);
}

std::vector<int> steps_of(const Curve& curve) {
  const std::vector<CurvePoint>& points = curve.points;
  std::vector<int> steps;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const CurvePoint& below = points[i - 1];
    const CurvePoint& above = points[i];
    if (below.throttled || blocks_of(above) > most_waves_with_steps * most_at_once(above)) continue;
    // With a second point on each side, one stray point makes no step.
    const double before = std::min(below.time_s.low, points[i < 2 ? 0 : i - 2].time_s.median);
    const double after =
        std::max(above.time_s.high, points[std::min(i + 1, points.size() - 1)].time_s.median);
    if (before * below.sms > (1 + least_step) * after * above.sms) steps.push_back(above.sms);
  }
  return steps;
}

std::optional<Stair> last_stair_of(const Curve& curve) {
  const std::vector<int> steps = steps_of(curve);
  for (auto sms = steps.rbegin(); sms != steps.rend() && 2 * *sms > curve.device->sms; ++sms) {
    const auto top = std::ranges::find(curve.points, *sms, &CurvePoint::sms);
    const auto edge = top - 1;
    if (edge->time_s.median < (1 + least_step_of_a_stair) * top->time_s.median) continue;
    const auto from = std::find_if(curve.points.begin(), edge, [&](const CurvePoint& point) {
      return std::abs((point.time_s.median / edge->time_s.median) - 1) <= 0.03;
    });
    // Work that scales would have gained twice as much on the way.
    if (edge->sms >= 1.06 * from->sms) return Stair{*from, *edge, *top};
  }
  return {};
}

std::optional<double> fixed_share_of(const Curve& curve) {
  if (!has_tail(curve) || !is_seen_to_rise_to_the_end(curve)) return {};
  const CurvePoint& last = curve.points.back();
  for (const double from : {0.5, early_at}) {
    const double share = fixed_share_between(last_within(curve, from), last);
    if (share >= least_fixed_share && share < 1) return share;
  }
  return {};
}

}  // namespace smscale
