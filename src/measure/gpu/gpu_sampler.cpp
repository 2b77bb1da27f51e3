#include "measure/gpu/gpu_sampler.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "measure/gpu/gpu_info.hpp"
#include "measure/gpu/occupancy.hpp"
#include "measure/gpu/wait_watcher.hpp"
#include "model/failure.hpp"
#include "model/statistics.hpp"

namespace smscale {
namespace {

/// Covers a host thread that loses its core for a moment.
constexpr Seconds least_timeout{0.25};

void refuse_unless_it_fits(const std::optional<KernelFacts>& facts) {
  if (!facts || facts->resident_blocks > 0) return;
  throw Unsupported{fmt::format(
      "such a block does not fit an SM: it takes {} of shared memory, and with {} registers a "
      "thread it can have {} threads at most",
      format_bytes(facts->shared_bytes), facts->registers, facts->max_threads)};
}

}  // namespace

GpuSampler::GpuSampler(const WorkloadInstance& instance, std::unique_ptr<Limiter> limiter,
                       GpuTimer& timer, const CacheFlusher* flusher, std::string uuid)
    : instance_{instance},
      limiter_{std::move(limiter)},
      stream_{limiter_->ordinary_launch().stream},
      timer_{timer},
      flusher_{flusher},
      uuid_{std::move(uuid)} {}

void GpuSampler::reset(bool flush) {
  const Arena& arena = *instance_.arena;
  arena.reset(arena.stream());
  instance_.workload->reset(arena.stream());
  if (flush && flusher_ != nullptr) was_cold_ &= flusher_->flush(arena.stream());
  if (stream_ == arena.stream()) return;
  reset_done_.record(arena.stream());
  reset_done_.block(stream_);
}

Seconds GpuSampler::wait_limit() const { return least_timeout + 4 * predicted_; }

Seconds GpuSampler::run_unconfined(Clock::time_point deadline) {
  reset(false);
  return wall_time_of([&] { instance_.workload->launch(limiter_->ordinary_launch()); }, deadline);
}

void GpuSampler::dry_run(Clock::time_point deadline, Metrics& metrics) {
  const Launch& launch = limiter_->ordinary_launch();
  const std::optional<KernelFacts> ordinary = instance_.workload->prepare(launch);
  refuse_unless_it_fits(ordinary);
  std::optional<KernelFacts> facts = limiter_->prepare();
  if (!facts) facts = ordinary;
  refuse_unless_it_fits(facts);
  if (facts) {
    metrics.registers = facts->registers;
    metrics.blocks_per_sm = facts->resident_blocks;
    const Occupancy most = occupancy_of(
        current_sm_limits(), {facts->block.threads, facts->registers, facts->shared_bytes});
    metrics.limited_by = facts->resident_blocks < most.blocks ? "blocks_per_sm" : most.limited_by;
  }
  if (!limiter_->needs_dry_run()) return;

  // Nothing else would notice that the later runs of an unchecked kernel do less than its first.
  if (ordinary && instance_.description.check == Check::none)
    first_run_ = time_unconfined(deadline);
  // A kernel's first launch loads it, which waits for an idle GPU: behind a gate it would stall.
  // Loading is slow too, and would make the prediction, and so a stall, long.
  Seconds time = run_unconfined(deadline);
  if (time > std::chrono::milliseconds{1}) time = std::min(time, run_unconfined(deadline));
  predicted_ = time * launch.device_sms / launch.sms;

  const Trial trial{.reset = [&] { reset(false); },
                    .launch = [&] { instance_.workload->launch(launch); },
                    .timeout = least_timeout + 4 * time};
  limiter_->verify(trial, deadline);
}

void GpuSampler::run(Clock::time_point deadline) {
  reset(false);
  limiter_->begin(wait_limit());
  limiter_->arm();
  wait(stream_, deadline);
  predicted_ = wall_time_of([&] { limiter_->launch(); }, deadline);
  proof_ = limiter_->end();
}

Sample GpuSampler::try_sample(Clock::time_point deadline, bool find_cause) {
  std::optional<WaitWatcher> watcher;
  if (find_cause) watcher.emplace(stream_);
  reset(true);
  limiter_->begin(wait_limit());
  limiter_->arm();
  if (watcher) watcher->start(wait_limit());
  timer_.enqueue(stream_, wait_limit(), [&] { limiter_->launch(); });
  const auto overdue = from_now(8 * wait_limit());
  if (predicted_ > Seconds::zero() && overdue < deadline && !wait_until(stream_, overdue)) {
    throw PointFailure{Status::timeout, "a run took many times as long as the one before it"};
  }
  wait(stream_, deadline);
  try {
    proof_ = limiter_->end();
  } catch (const Stall&) {
    // What outlasts the gate outlasts a hold too.
    if (timer_.gate_held()) throw;
  }
  if (timer_.gate_ran_alone())
    throw Stall{"kernels do not run side by side; " + likely_interference()};
  if (!timer_.gate_held())
    throw Stall{watcher ? watcher->cause() : "enqueuing a run waited for the GPU"};
  predicted_ = timer_.enqueue_time() + timer_.device_time();
  return {timer_.device_time(), timer_.enqueue_time(), timer_.clock_mhz()};
}

Sample GpuSampler::sample(Clock::time_point deadline) {
  return with_retries(
      [&](int tries) { return try_sample(deadline, tries > 1 && !timer_.gate_held()); });
}

OwnMetrics GpuSampler::own_metrics(Clock::time_point deadline) {
  limiter_->begin(4 * wait_limit());
  OwnMetrics own = instance_.workload->own_metrics(limiter_->ordinary_launch());
  wait(stream_, deadline);
  end_after(
      "`own_metrics` waits for the held SMs; it must not free memory or synchronize the device");
  return own;
}

Proof GpuSampler::end_after(const char* cause) {
  try {
    return limiter_->end();
  } catch (const BlockedByHold&) {
    throw Stall{cause};
  }
}

void GpuSampler::add_findings(Clock::time_point deadline, Measurement& result) {
  if (!was_cold_) result.add_note(note::CacheNotCold{});
  if (turnaround_ && *turnaround_ > (2 * predicted_) + Seconds{50e-6}) {
    result.add_note(note::ResetsDominate{});
  }
  if (instance_.description.shape == Shape::launch) {
    result.metrics.own = with_retries([&](int /*tries*/) { return own_metrics(deadline); });
  }
  // Only a short run shows the host's share, and only such a one is cheap to repeat.
  if (predicted_ > std::chrono::microseconds{200}) return;
  std::vector<double> times_s;
  const auto enough = from_now(least_timeout);  // resets and neighbours take their time too
  while (times_s.empty() || (times_s.size() < 9 && Clock::now() < enough)) {
    with_retries([&](int /*tries*/) { run(deadline); });
    times_s.push_back(predicted_.count());
  }
  result.metrics.host_s = median(times_s);
}

}  // namespace smscale
