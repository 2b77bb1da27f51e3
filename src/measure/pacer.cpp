#include "measure/pacer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace smscale {
namespace {

/// Long enough for an idle GPU in a server to reach its clock. One that saves power, as a laptop's
/// or a Jetson does, raises it step by step.
constexpr Seconds warm_up_step{0.1};
constexpr Seconds longest_warm_up{3};
/// Rest after each run of the warm-up, in run times. No power limit acts at that.
constexpr double warm_up_spacing = 3;

constexpr int most_retakes = 6;

}  // namespace

double Pacer::rest(Seconds duration, Deadline& deadline) {
  if (duration > Seconds::zero()) deadline.postpone(duration);
  time_rested_ += duration;
  return device_.rest(duration);
}

void Pacer::cool_down(Deadline& deadline) {
  const Seconds owed = std::exchange(rest_owed_, {});
  throttling_.note_rested_clock(
      wait_for_clock(throttling_.steady_clocks(), std::exchange(is_hot_, false) ? full_rest : owed,
                     [&](Seconds duration) { return rest(duration, deadline); }));
}

void Pacer::warm_up(Sampler& sampler, Clock::time_point start, Seconds longest,
                    const Deadline& deadline) {
  const Clock::time_point latest = from_now(std::min(longest, longest_warm_up), start);
  for (double before_mhz = rested_clock_mhz();; start = Clock::now()) {
    while (Clock::now() < std::min(from_now(warm_up_step, start), latest)) {
      device_.rest(std::min(warm_up_spacing * sampler.sample(deadline.at()).time, warm_up_step));
    }
    const double clock_mhz = device_.rest({});
    const bool has_moved =
        std::abs(clock_mhz - before_mhz) > ThrottleController::most_wander * before_mhz;
    if (clock_mhz == 0 || !has_moved || Clock::now() >= latest) return;
    before_mhz = clock_mhz;
  }
}

void Pacer::start_point(double share, Deadline& deadline) {
  cool_down(deadline);
  share_ = share;
  throttling_.allow_retakes(most_retakes);
  time_rested_ = {};
}

Sample Pacer::sample(Sampler& sampler, Deadline& deadline) {
  for (;; cool_down(deadline)) {
    if (rest_owed_ > Seconds::zero()) rest(std::exchange(rest_owed_, {}), deadline);
    const auto start = Clock::now();
    const Sample sample = sampler.sample(deadline.at());
    const Seconds busy = std::max<Seconds>(sample.time, Clock::now() - start);
    is_hot_ = throttling_.is_low(sample.clock_mhz);
    if (throttling_.accept(sample.clock_mhz)) {
      rest_owed_ = pause_after(busy, share_, throttling_.most_load());
      return sample;
    }
  }
}

}  // namespace smscale
