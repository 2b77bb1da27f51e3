#include "run/plan_runner.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "measure/gpu/power_meter.hpp"
#include "plan/sweep_order.hpp"
#include "support/interrupt.hpp"

namespace smscale {
namespace {

/// A display's watchdog ends kernels after a few seconds.
constexpr Seconds safe_under_a_watchdog{1};

class PlanRunner {
 public:
  PlanRunner(Plan plan, Store& store, const Measure& measure, const RunListener& listener)
      : plan_{std::move(plan)}, store_{store}, measure_{measure}, listener_{listener} {
    orders_.reserve(plan_.curves.size());
    for (PlannedCurve& curve : plan_.curves) {
      if (curve.may_regroup) resume_stored_group(curve);
      orders_.emplace_back(curve, device(), plan_.settings.seed);
    }
  }

  std::size_t run() {
    for (SweepOrder& order : orders_) {
      for (auto count = order.next(); count && order.is_at_a_pilot(); count = order.next()) {
        step(order, *count);
      }
    }
    forecast();
    for (SweepOrder& order : orders_) {
      const SweepOrder as_forecast = order;
      while (const auto count = order.next()) {
        if (!is_stored(order.curve(), *count)) forecast_done_ += point_time(as_forecast, *count);
        step(order, *count);
      }
    }
    if (first_ && stored_.size() > 1) repeat(*first_);
    return stored_.size();
  }

 private:
  [[nodiscard]] const DeviceInfo& device() const { return store_.results().info.devices.front(); }

  [[nodiscard]] bool is_stored(const PlannedCurve& curve, int count) const {
    const Record* record = store_.find(key_of(curve.work_id, curve.point(count)));
    return record != nullptr && record->result.status == Status::ok;
  }

  /// Takes the smallest placement group under which the folder has a result of the curve.
  void resume_stored_group(PlannedCurve& curve) const {
    for (const int group : spread_groups) {
      curve.setup.placement.group = group;
      if (std::ranges::none_of(curve.counts, [&](int count) { return is_stored(curve, count); }))
        continue;
      if (group != spread_groups.front()) {
        listener_.warned(fmt::format("\"{}\" goes on under the placement {} of its stored points",
                                     curve.setup.label, curve.setup.placement.text()));
      }
      return;
    }
    curve.setup.placement = {};
  }

  /// Starts a curve afresh, if `result` shows that its clusters need a wider group: a curve has one
  /// placement. The numbers of earlier runs stay, as a curve of their own.
  bool regroup(SweepOrder& order, int count, const Measurement& result) {
    PlannedCurve& curve = plan_.curves[&order.curve() - plan_.curves.data()];
    const int needed = result.metrics.gpc_sms_needed;
    const auto group = static_cast<int>(std::bit_ceil(static_cast<unsigned>(needed)));
    if (!curve.may_regroup || needed > count || group <= curve.setup.placement.group) return false;

    const auto is_of_curve = [&](const Point& point) { return point.setup == curve.setup; };
    store_.discard([&](const Record& record) {
      if (record.work_id != curve.work_id || !is_of_curve(record.point)) return false;
      return stored_.erase(record.key) != 0 || record.result.status != Status::ok;
    });
    if (first_ && is_of_curve(first_->point)) first_.reset();
    done_ -= order.points_done();
    curve.setup.placement.group = group;
    order = {curve, device(), plan_.settings.seed};
    listener_.warned(fmt::format(
        "\"{}\" launches clusters that need more SMs of one GPC, so its curve has the placement {}",
        curve.setup.label, curve.setup.placement.text()));
    return true;
  }

  [[nodiscard]] Seconds point_time(const SweepOrder& order, int count) const {
    const Seconds time = order.point_time(count);
    const bool meters = plan_.settings.energy && !device().is_cpu && time > Seconds::zero();
    return meters ? time + power_settling_time + power_window : time;
  }

  [[nodiscard]] Task task_for(const PlannedCurve& curve, int count) const {
    return {curve.point(count), plan_.settings, curve.work_id, curve.code};
  }

  void step(SweepOrder& order, int count) {
    throw_if_interrupted();
    const PlannedCurve& curve = order.curve();
    Request request{task_for(curve, count)};
    if (curve.neighbour) {
      request.neighbour = task_for(plan_.curves[*curve.neighbour], device().sms - count);
    }
    const Record* stored = store_.find(key_of(request.work_id, request.point));

    Measurement result;
    if (stored != nullptr && stored->result.status == Status::ok) {
      result = stored->result;
    } else {
      const std::optional<Measurement> known_result = order.known_result();
      if (!known_result) warn_of_watchdog(order.run_time(count));
      result = known_result ? *known_result : measure_(request);
      if (regroup(order, count, result)) return;
      if (!first_ && result.status == Status::ok) first_ = request;
    }
    // A reference becomes a point of the sweep when the sweep grows, and the other way round.
    const bool stands = stored != nullptr && stored->result.status == result.status &&
                        !failed(result.status) && stored->point.role == request.point.role;
    if (!stands) store(request, result);
    order.advance(result);
    // A search can end early.
    done_ += 1 + (order.next() ? 0 : curve.points() - order.points_done());
    listener_.progressed(done_, time_left());
  }

  void repeat(Request request) {
    request.point.role = Role::repeat;
    const Measurement result = measure_(request);
    store(request, result);
    if (!failed(result.status)) return;
    listener_.warned(
        fmt::format("a point of \"{}\" was ok at first, but {} when measured again: {}",
                    request.point.setup.label, name_of(result.status), result.reason()));
  }

  void store(const Request& request, const Measurement& result) {
    store_.append({.key = key_of(request.work_id, request.point),
                   .work_id = request.work_id,
                   .point = request.point,
                   .result = result});
    if (request.point.role != Role::repeat) stored_.insert(key_of(request.work_id, request.point));
  }

  void forecast() {
    std::size_t points = 0;
    Seconds longest_run{};
    for (const SweepOrder& order : orders_) {
      for (const int count : order.remaining()) {
        if (is_stored(order.curve(), count)) continue;
        ++points;
        forecast_total_ += point_time(order, count);
        longest_run = std::max(longest_run, order.run_time(count));
      }
    }
    listener_.estimated(points, forecast_total_);
    warn_of_watchdog(longest_run);
    forecast_made_ = Clock::now();
  }

  /// Warns once. A pilot point can be such a run too, before there is a forecast.
  void warn_of_watchdog(Seconds run_time) {
    if (!device().has_watchdog || run_time <= safe_under_a_watchdog) return;
    if (std::exchange(warned_of_watchdog_, true)) return;
    listener_.warned(fmt::format(
        "on few SMs a run will take about {}, and this GPU's display watchdog may end it; use less "
        "work, or start the sweep at more SMs",
        format_duration(run_time)));
  }

  /// The forecast, corrected by how it has fared so far.
  [[nodiscard]] std::optional<Seconds> time_left() const {
    if (!forecast_made_) return {};
    constexpr Seconds trust{1};
    const double correction = (Clock::now() - *forecast_made_ + trust) / (forecast_done_ + trust);
    return std::max(Seconds::zero(), (forecast_total_ - forecast_done_) * correction);
  }

  Plan plan_;
  Store& store_;
  const Measure& measure_;
  const RunListener& listener_;
  std::vector<SweepOrder> orders_;
  std::optional<Request> first_;  ///< the first point measured as ok
  std::size_t done_ = 0;
  std::set<std::string> stored_;  ///< the keys of this run's points
  bool warned_of_watchdog_ = false;
  std::optional<Clock::time_point> forecast_made_;
  Seconds forecast_total_{};
  Seconds forecast_done_{};
};

}  // namespace

std::size_t run_plan(const Plan& plan, Store& store, const Measure& measure,
                     const RunListener& listener) {
  return PlanRunner{plan, store, measure, listener}.run();
}

}  // namespace smscale
