#include "measure/gpu/gpu_sampler.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "measure/gpu/gpu_info.hpp"
#include "model/statistics.hpp"

namespace smscale {
namespace {

/// Covers a host thread that loses its core for a moment.
constexpr Seconds least_timeout{0.25};

constexpr auto enqueuing_waited =
    "enqueuing a run waits for the GPU. If it synchronizes, reads a value back, frees device "
    "memory or loads a kernel, take that out of the run; if it has more launches than the driver "
    "can queue, about a thousand, capture it as a CUDA graph";

void refuse_unless_it_fits(const std::optional<KernelFacts>& facts) {
  if (!facts || facts->resident_blocks > 0) return;
  throw Unsupported{fmt::format(
      "such a block does not fit an SM: it takes {} of shared memory, and with {} registers per "
      "thread it can have {} threads at most",
      format_bytes(facts->shared_bytes), facts->registers, facts->max_threads)};
}

}  // namespace

void GpuSampler::reset(bool flush) {
  const Arena& arena = *instance_.arena;
  arena.reset(arena.stream());
  instance_.workload->reset(arena.stream());
  if (flush && cache_ == Cache::cold) was_cold_ &= gpu_.flush_cache(arena.stream());
  if (stream_ == arena.stream()) return;
  reset_done_->record(arena.stream());
  reset_done_->block(stream_);
}

Seconds GpuSampler::run_timeout() const { return least_timeout + 4 * predicted_; }

Seconds GpuSampler::run_unconfined(Clock::time_point deadline) {
  reset(false);
  return wall_time_of([&] { instance_.workload->launch(limiter_->ordinary_launch()); }, deadline);
}

Trial GpuSampler::trial(Seconds timeout, bool flush) {
  return {.reset = [this, flush] { reset(flush); },
          .launch = [this] { instance_.workload->launch(limiter_->ordinary_launch()); },
          .timeout = timeout,
          .gate_timeout = gate_timeout(timeout)};
}

void GpuSampler::prepare() { ordinary_ = instance_.workload->prepare(limiter_->ordinary_launch()); }

void GpuSampler::dry_run(Clock::time_point deadline, Metrics& metrics) {
  const Launch& launch = limiter_->ordinary_launch();
  // A reset, in another stream, must not meet what `prepare` launched.
  gpu_.wait(stream_, deadline);
  refuse_unless_it_fits(ordinary_);
  std::optional<KernelFacts> facts = limiter_->prepare();
  if (!facts) facts = ordinary_;
  refuse_unless_it_fits(facts);
  if (facts) {
    metrics.registers = facts->registers;
    metrics.blocks_per_sm = facts->resident_blocks;
    const Occupancy most = occupancy_of(
        gpu_.sm_limits(), {facts->block.threads, facts->registers, facts->shared_bytes});
    metrics.limited_by = facts->resident_blocks < most.blocks ? "blocks_per_sm" : most.limited_by;
  }
  if (!limiter_->needs_dry_run()) return;

  // Nothing else would notice that the later runs of an unchecked kernel do less than its first.
  if (ordinary_ && instance_.description.check == Check::none)
    first_run_ = time_unconfined(deadline);
  // A kernel's first launch loads it, which waits for an idle GPU: behind a gate it would stall.
  // Loading is slow too, and would make the prediction, and so a stall, long.
  Seconds time = run_unconfined(deadline);
  if (time > std::chrono::milliseconds{1}) time = std::min(time, run_unconfined(deadline));
  predicted_ = time * limiter_->most_slowdown() * launch.device_sms / launch.sms;

  limiter_->verify(trial(least_timeout + 4 * time, false), deadline);
}

void GpuSampler::run(Clock::time_point deadline) {
  reset(false);
  limiter_->begin(run_timeout());
  limiter_->arm();
  gpu_.wait(stream_, deadline);
  predicted_ = wall_time_of([&] { limiter_->launch(); }, deadline);
  proof_ = limiter_->end();
}

Sample GpuSampler::try_sample(Clock::time_point deadline) {
  reset(true);
  limiter_->begin(run_timeout());
  limiter_->arm();
  timer_.enqueue(stream_, gate_timeout(run_timeout()), [&] { limiter_->launch(); });
  const auto overdue = gpu_.after(8 * run_timeout());
  if (predicted_ > Seconds::zero() && overdue < deadline && !gpu_.wait_until(stream_, overdue)) {
    throw PointFailure{Status::timeout, "a run took many times as long as the one before it"};
  }
  gpu_.wait(stream_, deadline);
  try {
    proof_ = limiter_->end();
  } catch (const Stall&) {
    // If the gate ran out, the hold did for the same cause, which is named below.
    if (timer_.gate_held()) throw;
  }
  if (timer_.gate_ran_alone())
    throw Stall{"kernels do not run side by side; " + likely_interference()};
  if (!timer_.gate_held()) {
    throw Stall{std::string{enqueuing_waited} + profile_takes_it};
  }
  const Sample sample = timer_.sample();
  predicted_ = sample.enqueue + sample.time;
  return sample;
}

Sample GpuSampler::sample(Clock::time_point deadline) {
  return with_retry([&] { return try_sample(deadline); });
}

OwnMetrics GpuSampler::own_metrics(Clock::time_point deadline) {
  limiter_->begin(4 * run_timeout());
  OwnMetrics own = instance_.workload->own_metrics(limiter_->ordinary_launch());
  gpu_.wait(stream_, deadline);
  end_or_blame(
      "`own_metrics` waits for the held SMs; it must not free memory or synchronize the device");
  return own;
}

Proof GpuSampler::end_or_blame(const char* cause) {
  try {
    return limiter_->end();
  } catch (const BlockedByHold&) {
    throw Stall{cause};
  }
}

void GpuSampler::add_findings(Clock::time_point deadline, Measurement& result) {
  if (!was_cold_) {
    result.notes.push_back(
        {"cache_not_cold", Severity::warning,
         "the cache may not have been cold: the driver would not unpin its lines"});
  }
  if (resets_dominate_) {
    result.notes.push_back(
        {"resets_dominate", Severity::warning,
         "resets take most of the time, so the load is not that of the runs alone"});
  }
  with_retry([&] { limiter_->add_metrics(trial(run_timeout(), true), deadline, result.metrics); });
  if (instance_.description.shape == Shape::launch) {
    result.metrics.own = with_retry([&] { return own_metrics(deadline); });
  }
  // Only a short run shows the host's share, and only such a one is cheap to repeat.
  if (predicted_ > std::chrono::microseconds{200}) return;
  std::vector<double> times_s;
  const auto enough = gpu_.after(least_timeout);  // resets take their time too
  while (times_s.empty() || (times_s.size() < 9 && gpu_.now() < enough)) {
    with_retry([&] { run(deadline); });
    times_s.push_back(predicted_.count());
  }
  result.metrics.host_s = median(times_s);
}

}  // namespace smscale
