#pragma once

#include "measure/device.hpp"
#include "measure/throttling.hpp"

namespace smscale {

/// Warms a device up, and takes the samples of a burst with the rests and the retakes that a
/// ThrottleController asks for.
class Pacer {
 public:
  explicit Pacer(Device& device) : device_{device}, throttling_{device.info().max_clock_mhz} {}

  void start_workload() { throttling_.start_workload(); }

  /// Runs the workload, which has been running since `start`, until the clock is steady, or for
  /// `longest` in all.
  void warm_up(Sampler& sampler, Clock::time_point start, Seconds longest,
               const Deadline& deadline);

  /// Waits for the clock. `share` is the part of the device that the point keeps busy.
  void start_point(double share, Deadline& deadline);

  /// Its clock is low only where that cannot be helped.
  Sample sample(Sampler& sampler, Deadline& deadline);

  /// Runs have followed one another without a pause, so the next burst must wait.
  void note_sustained_load() { is_hot_ = true; }

  [[nodiscard]] double rested_clock_mhz() const { return throttling_.rested_mhz(); }
  /// Of this point.
  [[nodiscard]] Seconds time_rested() const { return time_rested_; }

 private:
  double rest(Seconds duration, Deadline& deadline);
  void cool_down(Deadline& deadline);

  Device& device_;
  ThrottleController throttling_;
  bool is_hot_ = false;
  Seconds rest_owed_{};

  // Of the point.
  double share_ = 1;
  Seconds time_rested_{};
};

}  // namespace smscale
