#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "plan/sweep_order.hpp"
#include "run/plan_runner.hpp"

namespace smscale {

/// Takes a plan's points one at a time, in an order that others choose: from the folder, or else
/// measured and stored. It tells the listener how far the run is.
class PointRunner {
 public:
  PointRunner(const Plan& plan, Store& store, const Measure& measure, const RunListener& listener)
      : plan_{plan}, store_{store}, measure_{measure}, listener_{listener} {}

  [[nodiscard]] const DeviceInfo& device() const { return store_.device(); }
  [[nodiscard]] std::uint64_t seed() const { return plan_.settings.seed; }
  void warn(const std::string& text) const { listener_.warned(text); }

  /// Null unless the folder has that point as ok.
  [[nodiscard]] const Measurement* stored(const PlannedCurve& curve, int count) const;
  /// Whether the folder has a number of the curve.
  [[nodiscard]] bool has_results(const PlannedCurve& curve) const;

  /// Takes the point that is next in `order`.
  Measurement step(SweepOrder& order, int count);
  /// Measures a point again, in the place of its last result.
  Measurement rerun(const PlannedCurve& curve, int count);

  /// Starts `order` afresh on `changed`, which takes the place of its curve. What this run stored
  /// of the old one goes; the numbers of earlier runs stay, as a curve of their own.
  void restart(SweepOrder& order, PlannedCurve& curve, PlannedCurve changed);
  /// Counts the points that a search did not need as done.
  void finish(const SweepOrder& order);

  /// Once, after the pilots.
  void forecast(std::span<const SweepOrder> orders);
  /// Measures the run's first point again, to reveal drift. Returns how many points were stored.
  std::size_t end_run();

 private:
  [[nodiscard]] Task task_for(const PlannedCurve& curve, int count) const;
  [[nodiscard]] Request request_for(const PlannedCurve& curve, int count) const;
  Measurement measure(const Request& request);
  void store(const Request& request, const Measurement& result);
  [[nodiscard]] Seconds point_time(const SweepOrder& order, int count) const;
  [[nodiscard]] const SweepOrder& as_forecast(const PlannedCurve& curve) const {
    return as_forecast_.at(&curve - plan_.curves.data());
  }
  void warn_of_watchdog(Seconds run_time);
  /// The forecast, corrected by how it has fared so far.
  [[nodiscard]] std::optional<Seconds> time_left() const;

  const Plan& plan_;
  Store& store_;
  const Measure& measure_;
  const RunListener& listener_;
  std::optional<Request> first_;  ///< the first point measured as ok
  std::size_t done_ = 0;
  std::set<std::string> stored_;  ///< the keys of this run's points
  bool warned_of_watchdog_ = false;
  // Of co-runs, whose time goes into setting up and into windows, whatever a run takes.
  Seconds corun_time_{};
  int corun_points_ = 0;
  std::vector<SweepOrder> as_forecast_;
  std::optional<Clock::time_point> forecast_made_;
  Seconds forecast_total_{};
  Seconds forecast_done_{};
};

}  // namespace smscale
