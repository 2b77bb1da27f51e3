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
  limiter_->begin(run_timeout() + 4 * slowest_reset);
  // A thread's first launches are slow, which only a long run can ignore.
  constexpr Seconds long_run{50e-3};
  constexpr int most_tries = 3;
  Seconds turnaround = Seconds::max();
  for (int tries = 0; tries < most_tries; ++tries) {
    turnaround =
        std::min(turnaround, wall_time_of([&] { limiter_->enqueue_reset_and_run(); }, deadline));
    if (turnaround > long_run) break;
  }
  end_or_blame(reset_waited);
  return turnaround;
}

void GpuSampler::prepare_loop(Clock::time_point deadline) {
  // A gate and a reading of the clock leave the GPU idle for 25 µs, so few runs get them.
  constexpr Seconds between_timed_runs{5e-3};
  constexpr Seconds short_run{250e-6};
  loop_timers_ = {gpu_.make_timer(), gpu_.make_timer()};
  turnaround_ = time_turnaround(deadline);
  const int runs = std::min(static_cast<int>(between_timed_runs / turnaround_), 1000);
  enqueue_untimed_runs_ = [this, runs] {
    for (int run = 0; run < runs; ++run) limiter_->enqueue_reset_and_run();
  };
  if (launching_ == Launching::batched && turnaround_ < short_run) {
    if (auto graph = gpu_.capture(stream_, enqueue_untimed_runs_)) enqueue_untimed_runs_ = graph;
  }
}

void GpuSampler::loop(const LoopControl& control) {
  gpu_.make_current();
  const bool is_first = !enqueue_untimed_runs_;
  if (is_first) prepare_loop(control.deadline());

  // The host fills one turn while the GPU works on the other.
  struct Turn {
    Timer& timer;
    std::unique_ptr<Marker> done;
    bool is_queued = false;
  };
  std::array turns{Turn{*loop_timers_[0], gpu_.make_marker()},
                   Turn{*loop_timers_[1], gpu_.make_marker()}};
  const auto collect = [&](Turn& turn) {
    if (!std::exchange(turn.is_queued, false)) return;
    GpuApi::wait(*turn.done, control.deadline());
    if (!turn.timer.gate_held()) return;
    const Sample run = turn.timer.sample();
    predicted_ = run.enqueue + run.time;
    control.on_timed(run);
  };

  reset(false);
  limiter_->begin(control.longest + 2 * run_timeout() + 8 * turnaround_);
  for (std::size_t step = 0;; ++step) {
    Turn& turn = turns.at(step % turns.size());
    collect(turn);
    if (!control.goes_on(turnaround_)) break;
    enqueue_untimed_runs_();
    limiter_->enqueue_reset();
    limiter_->arm();
    turn.timer.enqueue(stream_, gate_timeout(run_timeout()), [&] { limiter_->launch(); });
    turn.done->record(stream_);
    turn.is_queued = true;
  }
  for (Turn& turn : turns) collect(turn);
  proof_ = end_or_blame(reset_waited);
  // A later loop can have another neighbour than the turnaround had.
  if (is_first) resets_dominate_ = turnaround_ > (2 * predicted_) + Seconds{50e-6};
}

double GpuSampler::watts_during(const std::function<void()>& load) {
  bool has_begun = false;
  bool has_ended = false;
  try {
    return gpu_.watts_during(
        [&] {
          has_begun = true;
          load();
          has_ended = true;
        },
        {});
  } catch (const Unsupported&) {
    // Without NVML, the load still has its times.
    if (has_begun && !has_ended) throw;
    if (!has_begun) load();
    return 0;
  }
}

Window GpuSampler::sustain(Seconds length, Clock::time_point deadline) {
  Window window;
  const auto run_window = [&] {
    window.runs.clear();
    std::optional<Clock::time_point> stop;
    const auto goes_on = [&](Seconds run_time) {
      if (stop) return gpu_.after(run_time) < *stop;
      stop = gpu_.after(length);
      return true;
    };
    loop({.longest = length,
          .deadline = [&] { return deadline; },
          .goes_on = goes_on,
          .on_timed = [&](const Sample& run) { window.runs.push_back(run); }});
    if (window.runs.empty()) throw Stall{reset_waited};
  };
  window.watts = watts_during([&] { with_retry(run_window); });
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
      limiter_->begin(batch_timeout);
      for (int i = 0; i < batch; ++i) {
        if (with_work) {
          limiter_->enqueue_reset_and_run();
        } else {
          limiter_->enqueue_reset();
        }
      }
      gpu_.wait(stream_, gpu_.after(8 * batch_timeout));
      limiter_->end();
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
