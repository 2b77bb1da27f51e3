#include "measure/pacer.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace smscale {
namespace {

/// Less than the 3% at which a point is marked as throttled. One reading in a hundred is up to 1.5%
/// low, also on an idle GPU.
constexpr double most_wander = 0.02;

/// A clock that has not come back by then has moved for another reason, such as the temperature.
constexpr Seconds longest_wait_for_the_clock{1.5};
constexpr Seconds between_readings{0.01};

/// Long enough for an idle GPU in a server to reach its clock. One that saves power, as a laptop's
/// or a Jetson does, raises it step by step.
constexpr Seconds warm_up_step{0.1};
constexpr Seconds longest_warm_up{3};
/// Rest after each run of the warm-up, in run times. No power limit acts at that.
constexpr double warm_up_spacing = 3;

constexpr double most_load_after_throttling = 0.25;
constexpr double least_load = 1.0 / 16;
constexpr int most_retakes = 6;

}  // namespace

bool Pacer::is_steady(double clock_mhz) const {
  return clock_mhz == 0 || (clock_mhz >= (1 - most_wander) * rested_clock_mhz_ &&
                            clock_mhz <= (1 + most_overshoot_) * rested_clock_mhz_);
}

double Pacer::rest(Seconds duration, Deadline& deadline) {
  if (duration > Seconds::zero()) deadline.postpone(duration);
  time_rested_ += duration;
  return device_.rest(duration);
}

void Pacer::cool_down(Deadline& deadline) {
  const Seconds owed = std::exchange(rest_owed_, {});
  double clock_mhz = rest(std::exchange(is_hot_, false) ? full_rest : owed, deadline);
  // After throttling, a card can also overshoot for a while.
  for (Seconds waited{}; !is_steady(clock_mhz) && waited < longest_wait_for_the_clock;
       waited += between_readings) {
    clock_mhz = rest(between_readings, deadline);
  }
  if (clock_mhz != 0 && is_steady(clock_mhz)) return;
  rested_clock_mhz_ = clock_mhz;
  most_overshoot_ = most_wander;
}

void Pacer::warm_up(Sampler& sampler, Clock::time_point start, Seconds longest,
                    const Deadline& deadline) {
  const Clock::time_point latest = from_now(std::min(longest, longest_warm_up), start);
  for (double before_mhz = rested_clock_mhz_;; start = Clock::now()) {
    while (Clock::now() < std::min(from_now(warm_up_step, start), latest)) {
      device_.rest(std::min(warm_up_spacing * sampler.sample(deadline.at()).time, warm_up_step));
    }
    const double clock_mhz = device_.rest({});
    const bool has_moved = std::abs(clock_mhz - before_mhz) > most_wander * before_mhz;
    if (clock_mhz == 0 || !has_moved || Clock::now() >= latest) return;
    before_mhz = clock_mhz;
  }
}

void Pacer::start_point(double share, Deadline& deadline) {
  cool_down(deadline);
  share_ = share;
  retakes_left_ = most_retakes;
  time_rested_ = {};
}

Sample Pacer::sample(Sampler& sampler, Deadline& deadline) {
  std::optional<double> load_before_cooling;
  for (;; --retakes_left_) {
    if (rest_owed_ > Seconds::zero()) rest(std::exchange(rest_owed_, {}), deadline);
    const auto start = Clock::now();
    const Sample sample = sampler.sample(deadline.at());
    const Seconds busy = std::max<Seconds>(sample.time, Clock::now() - start);

    const bool is_low = !is_steady(sample.clock_mhz) && sample.clock_mhz < rested_clock_mhz_;
    if (is_low && load_before_cooling) {
      // One run is enough to lower the clock, so wider spacing gains nothing.
      most_load_ = *load_before_cooling;
      retakes_left_ = 0;
    }
    is_hot_ = is_low;
    if (is_steady(sample.clock_mhz) || retakes_left_ == 0) {
      if (is_low) most_load_ = std::min(most_load_, most_load_after_throttling);
      rest_owed_ = std::clamp(busy * ((share_ / most_load_) - 1), Seconds::zero(), full_rest);
      return sample;
    }
    if (is_low) {
      load_before_cooling = most_load_;
      most_load_ = std::clamp(most_load_ / 2, least_load, most_load_after_throttling);
    }
    cool_down(deadline);
  }
}

}  // namespace smscale
