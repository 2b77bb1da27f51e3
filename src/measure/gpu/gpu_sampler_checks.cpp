// Whether a workload's runs can be timed at all.

#include <algorithm>

#include <fmt/format.h>

#include "measure/checks.hpp"
#include "measure/gpu/gpu_sampler.hpp"
#include "model/statistics.hpp"

namespace smscale {

void GpuSampler::verify_workload(Clock::time_point deadline) {
  verify_work_ends_with_the_stream(deadline);
  // First, since a kernel that has stopped working would seem to launch nothing.
  if (first_run_) verify_runs_are_alike(*first_run_, deadline);
  if (instance_.description.shape == Shape::launch) verify_timer_sees_all_work(deadline);
}

void GpuSampler::verify_runs_are_alike(Seconds first, Clock::time_point deadline) {
  // A first run finds the caches and the TLB cold, which explains less than this.
  const std::optional<Seconds> later = time_unconfined(deadline);
  if (!later || first < (4 * *later) + Seconds{30e-6}) return;
  throw PointFailure{
      Status::wrong,
      fmt::format("the first run took {}, and later ones {}: they skip work because of state that "
                  "it left; list what the host would reset under `symbols`, and check the output",
                  format_duration(first), format_duration(*later))};
}

std::optional<Seconds> GpuSampler::time_unconfined(Clock::time_point deadline) {
  reset(false);
  timer_.enqueue(stream_, run_timeout(),
                 [&] { instance_.workload->launch(limiter_->ordinary_launch()); });
  gpu_.wait(stream_, deadline);
  return timer_.gate_held() ? std::optional{timer_.sample().time} : std::nullopt;
}

void GpuSampler::verify_work_ends_with_the_stream(Clock::time_point deadline) {
  // A synchronize takes from 2 to over 200 µs with nothing to wait for, by what the process has
  // loaded and launched. So it is held against one that comes when any stray work is long done.
  const auto synchronize_after = [&](Seconds pause) -> Seconds {
    run_unconfined(deadline);
    gpu_.spin(pause);
    const auto start = gpu_.now();
    gpu_.synchronize();
    return gpu_.now() - start;
  };
  constexpr Seconds beyond_noise{30e-6};
  for (int tries = 0; tries < 5; ++tries) {
    const Seconds at_once = synchronize_after({});
    if (at_once < beyond_noise) return;
    if (at_once < (1.5 * synchronize_after(1.5 * at_once)) + beyond_noise) return;
  }
  throw PointFailure{
      Status::wrong,
      fmt::format("the GPU is still busy when the workload's stream is done, so work escapes the "
                  "timer; launch into the given stream, or make it wait for the others{}",
                  profile_takes_it)};
}

void GpuSampler::verify_timer_sees_all_work(Clock::time_point deadline) {
  // The gate opens so late that work which does not wait for the stream is over by then.
  const Seconds gate_delay = (1.1 * run_unconfined(deadline)) + Seconds{0.5e-3};
  const auto time_of = [&](const std::function<void()>& work, bool is_enclosed, Seconds delay) {
    gpu_.synchronize();
    reset(false);
    timer_.enqueue(stream_, run_timeout() + delay, [&] {
      is_enclosed ? gpu_.enclose(stream_, work) : work();
      gpu_.sleep(delay);
    });
    gpu_.wait(stream_, deadline);
    return timer_.gate_held() ? std::optional{timer_.sample().time} : std::nullopt;
  };
  const auto run = [&] { instance_.workload->launch(limiter_->ordinary_launch()); };
  const auto nothing = [&](bool is_enclosed) {
    return time_of([] {}, is_enclosed, {}).value_or(Seconds{});
  };
  const auto alone = [&] { return time_of(run, false, gate_delay); };
  const Seconds cost_of_enclosing = std::min(nothing(true), nothing(true)) - nothing(false);
  const auto with_all_streams = [&] {
    const std::optional<Seconds> time = time_of(run, true, gate_delay);
    return time ? std::optional{*time - cost_of_enclosing} : std::nullopt;
  };

  const auto compare = [&] {
    return takes_longer(with_all_streams, alone, gpu_.past_halfway_to(deadline));
  };
  std::optional<bool> escapes = compare();
  // The host may have paused.
  if (!escapes && launch_mode_ != LaunchMode::plain) escapes = compare();
  // Nor will a sample's gate hold, and that names the cause. Without a gate, another stream is
  // outside the side's green context, whose own test finds it.
  if (!escapes) return;
  if (*escapes) {
    throw PointFailure{
        Status::wrong,
        fmt::format("work starts before the stream that is timed reaches it, or ends after it, and "
                    "so escapes the timer; make other streams wait for that one first, and that "
                    "one for them at the end{}",
                    profile_takes_it)};
  }

  // Even an empty kernel takes `least_work`, which a coarse timer shows only in most trials.
  constexpr Seconds least_work{0.5e-6};
  constexpr Seconds beyond_noise{20e-6};
  const Seconds last_run = timer_.sample().time;
  if (last_run > nothing(false) + beyond_noise) return;
  std::vector<double> added_s(5);
  for (double& one : added_s) one = (alone().value_or(beyond_noise) - nothing(false)).count();
  if (median(added_s) >= least_work.count()) return;
  throw PointFailure{
      Status::wrong,
      fmt::format("a run puts no work into the stream that is timed ({:.1f} µs); it launches "
                  "nothing, or into another stream or GPU{}",
                  1e6 * std::max(median(added_s), 0.0), profile_takes_it)};
}

}  // namespace smscale
