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

Seconds GpuSampler::time_turnaround(Clock::time_point deadline) {
  const Launch& launch = limiter_->ordinary_launch();
  const Seconds slowest_reset =
      wall_time_of([&] { reset(false); }, deadline) * launch.device_sms / launch.sms;
  begin(run_timeout() + 4 * slowest_reset, deadline);
  const Seconds turnaround = wall_time_of([&] { limiter_->enqueue_reset_and_run(); }, deadline);
  end_or_blame(reset_waited);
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
    Timer* timer;
    std::unique_ptr<Marker> done;
    bool is_queued = false;
  };
  if (!second_timer_) second_timer_ = gpu_.make_timer();
  std::array turns{Turn{&timer_, gpu_.make_marker()},
                   Turn{second_timer_.get(), gpu_.make_marker()}};
  std::vector<Sample> timed;
  const auto collect = [&](Turn& turn) {
    if (!std::exchange(turn.is_queued, false)) return;
    GpuApi::wait(*turn.done, deadline);
    if (turn.timer->gate_held()) timed.push_back(turn.timer->sample());
  };

  reset(false);
  begin(length + 2 * run_timeout() + 8 * turnaround, deadline);
  const auto stop = gpu_.after(length);
  for (std::size_t step = 0;; ++step) {
    Turn& turn = turns.at(step % turns.size());
    collect(turn);
    if (step > 0 && gpu_.after(turnaround) >= stop) break;
    for (int run = 0; run < untimed_runs; ++run) limiter_->enqueue_reset_and_run();
    limiter_->enqueue_reset();
    limiter_->arm();
    turn.timer->enqueue(stream_, run_timeout(), [&] { limiter_->launch(); });
    turn.done->record(stream_);
    turn.is_queued = true;
  }
  for (Turn& turn : turns) collect(turn);

  proof_ = end_or_blame(reset_waited);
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
    window.watts = gpu_.watts_during(load, {});
  } catch (const Unsupported&) {
    // Without NVML, the window still has its times.
    if (!has_begun) load();
    if (window.runs.empty()) throw;
  }
  return window;
}

void GpuSampler::measure_energy(Seconds run_time, Metrics& metrics) {
  // Runs follow one another in batches, so that the host's pauses between those hardly count.
  const int batch = std::clamp(static_cast<int>(Seconds{0.1} / run_time), 1, 10'000);
  constexpr Seconds for_the_resets{10};

  const auto watts_and_joules = [&](bool with_work) {
    double runs = 0;
    Seconds elapsed{};
    const auto run_batch = [&] {
      const Seconds batch_timeout = for_the_resets + 8 * batch * predicted_;
      begin(batch_timeout, gpu_.after(batch_timeout));
      for (int i = 0; i < batch; ++i) {
        if (with_work) {
          limiter_->enqueue_reset_and_run();
        } else {
          limiter_->enqueue_reset();
        }
      }
      gpu_.wait(stream_, gpu_.after(8 * batch_timeout));
      end();
      runs += batch;
    };
    const auto load = [&] {
      const auto start = gpu_.now();  // only here, since NVML can take long to start
      for (; elapsed < power_settling_time + power_window; elapsed = gpu_.now() - start)
        run_batch();
    };
    const double watts = gpu_.watts_during(load, power_settling_time);
    return std::pair{watts, watts * elapsed.count() / runs};
  };
  std::tie(metrics.watts, metrics.joules) = watts_and_joules(true);
  if (instance_.arena->has_updated_arrays()) {
    // Restoring the inputs must not count as part of a run.
    metrics.joules = std::max(0.0, metrics.joules - watts_and_joules(false).second);
    metrics.watts = metrics.joules / run_time.count();
  }
}

}  // namespace smscale
