#pragma once

#include "measure/device.hpp"

namespace smscale {

/// Keeps the samples of a burst at the clock that the device has at rest. While the clock stays
/// there, it costs nothing. When it falls, the pacer lets the device cool, takes that sample again,
/// and spaces out the workload's runs from then on.
class Pacer {
 public:
  explicit Pacer(Device& device)
      : device_{device}, rested_clock_mhz_{device.info().max_clock_mhz} {}

  /// Forgets how far the last workload had to be spaced out.
  void start_workload() { most_load_ = 1; }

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

  /// 0 if the device does not report its clock.
  [[nodiscard]] double rested_clock_mhz() const { return rested_clock_mhz_; }
  /// Of this point.
  [[nodiscard]] Seconds time_rested() const { return time_rested_; }

 private:
  [[nodiscard]] bool is_steady(double clock_mhz) const;
  double rest(Seconds duration, Deadline& deadline);
  void cool_down(Deadline& deadline);

  Device& device_;
  double rested_clock_mhz_;
  /// One step of 15 MHz, and more once the clock has moved by itself.
  double most_overshoot_ = 0.01;
  bool is_hot_ = false;
  Seconds rest_owed_{};
  double most_load_ = 1;  ///< the share of the device's SM time that the workload may take

  // Of the point.
  double share_ = 1;
  int retakes_left_ = 0;
  Seconds time_rested_{};
};

}  // namespace smscale
