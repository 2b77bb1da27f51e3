#pragma once

// Keeping a burst at the clock that the GPU has at rest, for a sweep's samples and a profile's
// passes alike.

#include <functional>
#include <optional>

#include "support/clock.hpp"

namespace smscale {

struct ClockRange {
  double least_mhz = 0;
  double most_mhz = 0;

  /// A clock of 0 could not be read, and passes.
  [[nodiscard]] bool contains(double mhz) const {
    return mhz == 0 || (mhz >= least_mhz && mhz <= most_mhz);
  }

  bool operator==(const ClockRange&) const = default;
};

/// Rests for `first`, and then for a while until the clock is `steady`; returns it. `rest` keeps
/// the GPU awake for a time, and returns its clock afterwards.
double wait_for_clock(ClockRange steady, Seconds first, const std::function<double(Seconds)>& rest);

/// After work that kept a `share` of the SMs `busy`, so that it takes `most_load` of their time.
Seconds pause_after(Seconds busy, double share, double most_load);

/// Decides which measurements count, and how far to space out the work. While the clock stays where
/// it is at rest, that costs nothing.
class ThrottleController {
 public:
  /// Less than the 3% at which a point is marked as throttled. One reading in a hundred is up to
  /// 1.5% low, also on an idle GPU.
  static constexpr double most_wander = 0.02;

  explicit ThrottleController(double rated_mhz = 0) : rested_mhz_{rated_mhz} {}

  /// Forgets how far the last workload had to be spaced out.
  void start_workload() { most_load_ = 1; }
  void allow_retakes(int count);
  /// Takes what `wait_for_clock` has returned.
  void note_rested_clock(double mhz);
  /// False if what was measured at this clock must be measured again, after a rest.
  [[nodiscard]] bool accept(double mhz);

  [[nodiscard]] ClockRange steady_clocks() const;
  [[nodiscard]] bool is_low(double mhz) const { return mhz > 0 && mhz < steady_clocks().least_mhz; }
  /// 0 if the device does not report its clock.
  [[nodiscard]] double rested_mhz() const { return rested_mhz_; }
  /// The share of the GPU's SM time that the work may take.
  [[nodiscard]] double most_load() const { return most_load_; }

 private:
  double rested_mhz_;
  /// One step of 15 MHz, and more once the clock has moved by itself.
  double most_overshoot_ = 0.01;
  double most_load_ = 1;
  std::optional<double> load_before_retake_;  ///< of a measurement whose clock was low
  int retakes_left_ = 0;
};

}  // namespace smscale
