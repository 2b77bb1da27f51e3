// Runs that follow one another without a pause: for their time, and for their energy.

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

#include "measure/gpu/gpu_sampler.hpp"
#include "measure/gpu/power_meter.hpp"

namespace smscale {
namespace {

constexpr auto reset_waited = "runs back to back waited for the GPU; a reset must not synchronize";

}  // namespace

void GpuSampler::enqueue_reset() {
  instance_.arena->reset(stream_);
  instance_.workload->reset(stream_);
}

void GpuSampler::enqueue_reset_and_run() {
  enqueue_reset();
  limiter_->arm();
  limiter_->launch();
}

Seconds GpuSampler::time_turnaround(Clock::time_point deadline) {
  const Launch& launch = limiter_->ordinary_launch();
  const Seconds slowest_reset =
      wall_time_of([&] { reset(false); }, deadline) * launch.device_sms / launch.sms;
  limiter_->begin(wait_limit() + 4 * slowest_reset);
  const Seconds turnaround = wall_time_of([&] { enqueue_reset_and_run(); }, deadline);
  end_after(reset_waited);
  return turnaround;
}

std::vector<Sample> GpuSampler::run_back_to_back(Seconds length, Clock::time_point deadline) {
  // A gate and a reading of the clock leave the GPU idle for 25 µs, so few runs get them.
  constexpr Seconds between_timed_runs{5e-3};
  if (!turnaround_) turnaround_ = time_turnaround(deadline);
  const Seconds turnaround = *turnaround_;
  const int untimed_runs = std::min(static_cast<int>(between_timed_runs / turnaround), 1000);

  // The host fills one turn while the GPU works on the other.
  struct Turn {
    GpuTimer* timer;
    Event done{};
    bool is_queued = false;
  };
  if (!second_timer_) second_timer_.emplace();
  std::array turns{Turn{&timer_}, Turn{&*second_timer_}};
  std::vector<Sample> timed;
  const auto collect = [&](Turn& turn) {
    if (!std::exchange(turn.is_queued, false)) return;
    wait(turn.done, deadline);
    const GpuTimer& timer = *turn.timer;
    if (!timer.gate_held()) return;
    timed.push_back({timer.device_time(), timer.enqueue_time(), timer.clock_mhz()});
  };

  reset(false);
  limiter_->begin(length + 2 * wait_limit() + 8 * turnaround);
  const auto end = from_now(length);
  for (std::size_t step = 0;; ++step) {
    Turn& turn = turns.at(step % turns.size());
    collect(turn);
    if (step > 0 && from_now(turnaround) >= end) break;
    for (int run = 0; run < untimed_runs; ++run) enqueue_reset_and_run();
    enqueue_reset();
    limiter_->arm();
    turn.timer->enqueue(stream_, wait_limit(), [&] { limiter_->launch(); });
    turn.done.record(stream_);
    turn.is_queued = true;
  }
  for (Turn& turn : turns) collect(turn);

  proof_ = end_after(reset_waited);
  if (timed.empty()) throw Stall{reset_waited};
  return timed;
}

Window GpuSampler::sustain(Seconds length, Clock::time_point deadline) {
  Window window;
  bool has_begun = false;
  const auto load = [&] {
    has_begun = true;
    window.runs = with_retries([&](int /*tries*/) { return run_back_to_back(length, deadline); });
  };
  try {
    window.watts = PowerMeter{uuid_}.watts_during(load);
  } catch (const Unsupported&) {
    // The times stand without the watts.
    if (!has_begun) load();
    if (window.runs.empty()) throw;
  }
  return window;
}

void GpuSampler::measure_energy(Seconds run_time, Metrics& metrics) {
  // Runs follow one another in batches, so that the host's pauses between those hardly count.
  const int batch = std::clamp(static_cast<int>(Seconds{0.1} / run_time), 1, 10'000);
  constexpr Seconds for_the_resets{10};
  const PowerMeter meter{uuid_};
  const auto watts_and_joules = [&](bool with_work) {
    double runs = 0;
    const auto start = Clock::now();
    const auto run_batch = [&] {
      const Seconds batch_timeout = for_the_resets + 8 * batch * predicted_;
      limiter_->begin(batch_timeout);
      for (int i = 0; i < batch; ++i) {
        if (with_work) {
          enqueue_reset_and_run();
        } else {
          enqueue_reset();
        }
      }
      wait(stream_, from_now(8 * batch_timeout));
      limiter_->end();
      runs += batch;
    };
    const auto end = from_now(PowerMeter::settling + PowerMeter::window);
    const double watts = meter.watts_during(
        [&] {
          while (Clock::now() < end) run_batch();
        },
        PowerMeter::settling);
    return std::pair{watts, watts * Seconds{Clock::now() - start}.count() / runs};
  };
  std::tie(metrics.watts, metrics.joules) = watts_and_joules(true);
  if (instance_.arena->has_updated_arrays()) {
    // Putting the inputs back is no part of a run.
    metrics.joules = std::max(0.0, metrics.joules - watts_and_joules(false).second);
    metrics.watts = metrics.joules / run_time.count();
  }
}

}  // namespace smscale
