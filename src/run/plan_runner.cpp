#include "run/plan_runner.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <vector>

#include <fmt/format.h>

#include "plan/split_order.hpp"
#include "run/point_runner.hpp"

namespace smscale {
namespace {

/// Takes a curve count by count. Unless a placement was named, it chooses one in which the work's
/// clusters fit.
class SweepRunner {
 public:
  SweepRunner(PlannedCurve& curve, SweepOrder& order, PointRunner& points)
      : curve_{curve}, order_{order}, points_{points} {
    if (curve.may_regroup) resume_stored_group();
  }

  void run_pilots() {
    for (auto count = order_.next(); count && order_.is_at_a_pilot(); count = order_.next()) {
      step(*count);
    }
  }

  void run_rest() {
    while (const auto count = order_.next()) step(*count);
    points_.finish(order_);
  }

 private:
  [[nodiscard]] PlannedCurve in_groups_of(int group) const {
    PlannedCurve curve = curve_;
    curve.setup.placement.group = group;
    return curve;
  }

  /// Takes the smallest placement group under which the folder has a result of the curve.
  void resume_stored_group() {
    const auto* const group = std::ranges::find_if(
        spread_groups, [&](int size) { return points_.has_results(in_groups_of(size)); });
    if (group == spread_groups.end() || group == spread_groups.begin()) return;
    points_.restart(order_, curve_, in_groups_of(*group));
    points_.warn(fmt::format("\"{}\" goes on under the placement {} of its stored points",
                             curve_.setup.label, curve_.setup.placement.text()));
  }

  /// Starts the curve afresh, if its clusters need a wider group: a curve has one placement.
  void step(int count) {
    const int needed = points_.step(order_, count).metrics.gpc_sms_needed;
    const auto group = static_cast<int>(std::bit_ceil(static_cast<unsigned>(needed)));
    if (!curve_.may_regroup || needed > count || group <= curve_.setup.placement.group) return;
    points_.restart(order_, curve_, in_groups_of(group));
    points_.warn(fmt::format(
        "\"{}\" launches clusters that need more SMs of one GPC, so its curve has the placement {}",
        curve_.setup.label, curve_.setup.placement.text()));
  }

  PlannedCurve& curve_;
  SweepOrder& order_;
  PointRunner& points_;
};

/// Takes a co-run split by split.
class CorunRunner {
 public:
  static constexpr std::size_t curve_count = 4;

  /// `orders` are as in Plan::curves.
  CorunRunner(std::span<SweepOrder> orders, PointRunner& points)
      : orders_{orders},
        points_{points},
        splits_{orders.front().curve(), points.device().sms, points.seed()} {}

  void run_pilot() { step(first_auto_count(orders_.front().curve())); }

  void run_rest() {
    while (const auto split = splits_.next()) step(*split);
    for (const SweepOrder& order : orders_) points_.finish(order);
  }

 private:
  void step(int split) {
    SplitResults results;
    // Side by side first, which sets up both sides for the points alone.
    for (const std::size_t index : {2, 3, 0, 1}) {
      SweepOrder& order = orders_[index];
      const std::size_t side = order.curve().setup.side_index();
      const int count = side == 0 ? split : points_.device().sms - split;
      order.choose(count);
      auto& by_side = order.curve().neighbour ? results.beside : results.alone;
      by_side.at(side) = points_.step(order, count);
    }
    splits_.add(split, results);
  }

  std::span<SweepOrder> orders_;
  PointRunner& points_;
  SplitOrder splits_;
};

}  // namespace

std::size_t run_plan(Plan plan, Store& store, const Measure& measure, const RunListener& listener) {
  PointRunner points{plan, store, measure, listener};
  std::vector<SweepOrder> orders;
  orders.reserve(plan.curves.size());
  for (const PlannedCurve& curve : plan.curves) {
    orders.emplace_back(curve, points.device(), points.seed());
  }

  std::vector<SweepRunner> sweeps;
  std::vector<CorunRunner> coruns;
  for (std::size_t i = 0; i < orders.size();) {
    if (plan.curves[i].setup.corun) {
      coruns.emplace_back(std::span{orders}.subspan(i, CorunRunner::curve_count), points);
      i += CorunRunner::curve_count;
    } else {
      sweeps.emplace_back(plan.curves[i], orders[i], points);
      ++i;
    }
  }

  for (SweepRunner& sweep : sweeps) sweep.run_pilots();
  for (CorunRunner& corun : coruns) corun.run_pilot();
  points.forecast(orders);
  for (SweepRunner& sweep : sweeps) sweep.run_rest();
  for (CorunRunner& corun : coruns) corun.run_rest();
  return points.end_run();
}

}  // namespace smscale
