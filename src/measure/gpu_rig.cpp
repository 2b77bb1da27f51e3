#include "measure/gpu_rig.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "measure/failure.hpp"
#include "measure/gpu_info.hpp"

namespace smscale {
namespace {

/// Covers a host thread that loses its core for a moment.
constexpr Seconds least_patience{0.25};

void wait(cudaStream_t stream, Clock::time_point deadline) {
  if (!wait_until(stream, deadline)) {
    throw PointFailure{Status::timeout, "a run passed its deadline"};
  }
}

void refuse_unless_it_fits(const std::optional<KernelFacts>& facts) {
  if (!facts || facts->resident_blocks > 0) return;
  throw Unsupported{fmt::format(
      "such a block does not fit an SM: it takes {} of shared memory, and with {} registers a "
      "thread it can have {} threads at most",
      format_bytes(facts->shared_bytes), facts->registers, facts->max_threads)};
}

}  // namespace

GpuRig::GpuRig(const Instance& instance, std::unique_ptr<Limiter> limiter, GpuTimer& timer,
               const CacheFlusher* flusher)
    : instance_{instance},
      limiter_{std::move(limiter)},
      stream_{limiter_->ordinary_launch().stream},
      timer_{timer},
      flusher_{flusher} {}

void GpuRig::reset(bool flush) {
  const Arena& arena = *instance_.arena;
  arena.reset();
  if (flush && flusher_ != nullptr) flusher_->flush(arena.stream());
  if (stream_ == arena.stream()) return;
  reset_done_.record(arena.stream());
  reset_done_.block(stream_);
}

Seconds GpuRig::patience() const { return least_patience + 4 * predicted_; }

Seconds GpuRig::run_unconfined(Clock::time_point deadline) {
  reset(false);
  const auto start = Clock::now();
  instance_.workload->launch(limiter_->ordinary_launch());
  wait(stream_, deadline);
  return Clock::now() - start;
}

void GpuRig::rehearse(Clock::time_point deadline, Metrics& metrics) {
  const Launch& launch = limiter_->ordinary_launch();
  refuse_unless_it_fits(instance_.workload->prepare(launch));
  const std::optional<KernelFacts> facts = limiter_->prepare();
  refuse_unless_it_fits(facts);
  if (facts) {
    metrics.registers = facts->registers;
    metrics.blocks_per_sm = facts->resident_blocks;
  }
  // A kernel's first launch loads it, which waits for an idle GPU: behind a gate it would stall.
  predicted_ = run_unconfined(deadline) * launch.device_sms / launch.sms;
}

void GpuRig::verify_timer(Clock::time_point deadline) {
  constexpr int tries = 3;
  constexpr Seconds idle_synchronize{50e-6};
  for (int i = 0; i < tries; ++i) {
    run_unconfined(deadline);
    const auto stream_done = Clock::now();
    cuda_check(cudaDeviceSynchronize(), "running on the GPU");
    if (Clock::now() - stream_done < idle_synchronize) return;
  }
  throw PointFailure{Status::wrong,
                     "the GPU is still busy when the workload's stream is done, so work escapes "
                     "the timer; launch into the given stream, or make it wait for the others"};
}

Proof GpuRig::run(Clock::time_point deadline) {
  reset(false);
  limiter_->begin(patience());
  const auto start = Clock::now();
  limiter_->launch();
  wait(stream_, deadline);
  predicted_ = Clock::now() - start;
  return limiter_->end();
}

Sample GpuRig::sample(Clock::time_point deadline) {
  reset(true);
  limiter_->begin(patience());
  timer_.enqueue(stream_, patience(), [&] { limiter_->launch(); });
  wait(stream_, std::min(deadline, from_now(8 * patience())));
  limiter_->end();
  if (!timer_.gate_held()) {
    throw PointFailure{Status::stalled,
                       "enqueuing a run waited for the GPU, so its time would include the host's; "
                       "the workload may synchronize or free memory, or " +
                           likely_interference()};
  }
  return {timer_.device_time(), timer_.enqueue_time(), timer_.clock_mhz()};
}

}  // namespace smscale
