#include "measure/throttling.hpp"

#include <algorithm>

#include "model/point.hpp"

namespace smscale {

double wait_for_clock(ClockRange steady, Seconds first,
                      const std::function<double(Seconds)>& rest) {
  // A clock that has not come back by then has moved for another reason, such as the temperature.
  constexpr Seconds longest_wait{1.5};
  constexpr Seconds between_readings{0.01};
  double mhz = rest(first);
  // After throttling, a card can also overshoot for a while.
  for (Seconds waited{}; !steady.contains(mhz) && waited < longest_wait;
       waited += between_readings) {
    mhz = rest(between_readings);
  }
  return mhz;
}

Seconds pause_after(Seconds busy, double share, double most_load) {
  return std::clamp(busy * ((share / most_load) - 1), Seconds::zero(), full_rest);
}

ClockRange ThrottleController::steady_clocks() const {
  return {(1 - most_wander) * rested_mhz_, (1 + most_overshoot_) * rested_mhz_};
}

void ThrottleController::allow_retakes(int count) {
  retakes_left_ = count;
  load_before_retake_.reset();
}

void ThrottleController::note_rested_clock(double mhz) {
  if (mhz != 0 && steady_clocks().contains(mhz)) return;
  rested_mhz_ = mhz;
  most_overshoot_ = most_wander;
}

bool ThrottleController::accept(double mhz) {
  constexpr double most_load_after_throttling = 0.25;
  constexpr double least_load = 1.0 / 16;
  if (is_low(mhz) && load_before_retake_) {
    // One run is enough to lower the clock, so wider spacing gains nothing.
    most_load_ = *load_before_retake_;
    retakes_left_ = 0;
  }
  if (steady_clocks().contains(mhz) || retakes_left_ == 0) {
    if (is_low(mhz)) most_load_ = std::min(most_load_, most_load_after_throttling);
    load_before_retake_.reset();
    return true;
  }
  if (is_low(mhz)) {
    load_before_retake_ = most_load_;
    most_load_ = std::clamp(most_load_ / 2, least_load, most_load_after_throttling);
  }
  --retakes_left_;
  return false;
}

}  // namespace smscale
