#include "measure/gpu_rig.hpp"

#include <algorithm>
#include <thread>
#include <tuple>
#include <utility>

#include <fmt/core.h>

#include "measure/failure.hpp"
#include "measure/gpu_info.hpp"
#include "measure/occupancy.hpp"
#include "measure/power_meter.hpp"
#include "results/statistics.hpp"

namespace smscale {
namespace {

/// Covers a host thread that loses its core for a moment.
constexpr Seconds least_patience{0.25};

void wait(cudaStream_t stream, Clock::time_point deadline) {
  if (!wait_until(stream, deadline)) throw PointFailure{Status::timeout, out_of_time};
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
               const CacheFlusher* flusher, std::string uuid)
    : instance_{instance},
      limiter_{std::move(limiter)},
      stream_{limiter_->ordinary_launch().stream},
      timer_{timer},
      flusher_{flusher},
      uuid_{std::move(uuid)} {}

void GpuRig::reset(bool flush) {
  const Arena& arena = *instance_.arena;
  arena.reset(arena.stream());
  instance_.workload->reset(arena.stream());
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
  // A kernel's first launch loads it, which waits for an idle GPU: behind a gate it would stall.
  // Loading is slow too, and would make the prediction, and so a stall, long.
  Seconds time = run_unconfined(deadline);
  if (time > std::chrono::milliseconds{1}) time = std::min(time, run_unconfined(deadline));
  predicted_ = time * launch.device_sms / launch.sms;
}

void GpuRig::verify_timer(Clock::time_point deadline) {
  verify_work_ends_with_the_stream(deadline);
  if (instance_.description.shape == Shape::launch) verify_work_waits_for_the_stream(deadline);
}

void GpuRig::verify_work_ends_with_the_stream(Clock::time_point deadline) {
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

void GpuRig::verify_work_waits_for_the_stream(Clock::time_point deadline) {
  // Work that does not wait for the stream runs while a late gate is still shut, and the events
  // miss it. An empty kernel adds more than `least_work` to the time of nothing.
  constexpr Seconds late{5e-3};
  constexpr Seconds least_work{0.5e-6};
  constexpr Seconds beyond_noise{20e-6};
  const auto time_of = [&](bool launches, Seconds gate_delay) {
    reset(false);
    timer_.enqueue(stream_, patience(), [&] {
      if (launches) instance_.workload->launch(limiter_->ordinary_launch());
      std::this_thread::sleep_for(gate_delay);
    });
    wait(stream_, deadline);
    return timer_.device_time();
  };
  std::vector<double> seen_s;
  Seconds lost{};
  for (int i = 0; i < 5; ++i) {
    const Seconds nothing = time_of(false, late);
    const Seconds usual = time_of(true, Seconds::zero());
    // If the gate did not hold, neither will a sample's, which names that cause.
    if (!timer_.gate_held()) return;
    const Seconds seen = time_of(true, late);
    if (seen > nothing + beyond_noise && seen > usual / 2) return;
    seen_s.push_back((seen - nothing).count());
    const Seconds lost_now = seen < usual / 2 ? usual - seen : Seconds::zero();
    lost = i == 0 ? lost_now : std::min(lost, lost_now);
  }
  if (lost > beyond_noise) {
    throw PointFailure{Status::wrong,
                       "work starts before the stream that is timed reaches it; make other streams "
                       "wait for that one first"};
  }
  if (const double added_s = median(seen_s); added_s < least_work.count()) {
    throw PointFailure{
        Status::wrong,
        fmt::format("a run puts no work into the stream that is timed ({:.1f} µs); it launches "
                    "nothing, or into another stream or GPU",
                    1e6 * std::max(added_s, 0.0))};
  }
}

Proof GpuRig::run(Clock::time_point deadline) {
  reset(false);
  limiter_->begin(patience());
  limiter_->arm();
  wait(stream_, deadline);
  const auto start = Clock::now();
  limiter_->launch();
  wait(stream_, deadline);
  predicted_ = Clock::now() - start;
  return limiter_->end();
}

std::optional<Sample> GpuRig::try_sample(Clock::time_point deadline) {
  reset(true);
  limiter_->begin(patience());
  limiter_->arm();
  timer_.enqueue(stream_, patience(), [&] { limiter_->launch(); });
  const auto overdue = from_now(8 * patience());
  if (overdue < deadline && !wait_until(stream_, overdue)) {
    throw PointFailure{Status::timeout, "a run took many times as long as the one before it"};
  }
  wait(stream_, deadline);
  try {
    limiter_->end();
  } catch (const PointFailure& failure) {
    // A pause of the host that outlasts the gate outlasts a hold too.
    if (failure.status() != Status::stalled || timer_.gate_held()) throw;
  }
  if (!timer_.gate_held()) return {};
  return Sample{timer_.device_time(), timer_.enqueue_time(), timer_.clock_mhz()};
}

Sample GpuRig::sample(Clock::time_point deadline) {
  // Once may be the host's own pause.
  for (int tries = 0; tries < 2; ++tries) {
    if (const auto sample = try_sample(deadline)) return *sample;
  }
  throw PointFailure{Status::stalled,
                     "enqueuing a run waited for the GPU, so its time would include the host's; "
                     "the workload may synchronize or free memory, or " +
                         likely_interference()};
}

void GpuRig::add_metrics(Clock::time_point deadline, Metrics& metrics) {
  if (instance_.description.shape == Shape::launch) {
    limiter_->begin(4 * patience());
    metrics.own = instance_.workload->own_metrics(limiter_->ordinary_launch());
    wait(stream_, deadline);
    limiter_->end();
  }
  // Only a short run shows the host's share, and only such a one is cheap to repeat.
  if (predicted_ > std::chrono::microseconds{200}) return;
  std::vector<double> times_s;
  for (int i = 0; i < 9; ++i) {
    run(deadline);
    times_s.push_back(predicted_.count());
  }
  metrics.host_s = median(times_s);
}

void GpuRig::measure_energy(Seconds run_time, Metrics& metrics) {
  // Runs follow one another in batches, so that the host's pauses between those hardly count.
  const int batch = std::clamp(static_cast<int>(Seconds{0.1} / run_time), 1, 10'000);
  constexpr Seconds for_the_resets{10};
  const PowerMeter meter{uuid_};
  const auto watts_and_joules = [&](bool with_work) {
    double runs = 0;
    const auto start = Clock::now();
    const double watts = meter.watts_during([&] {
      const Seconds batch_patience = for_the_resets + 8 * batch * predicted_;
      limiter_->begin(batch_patience);
      for (int i = 0; i < batch; ++i) {
        instance_.arena->reset(stream_);
        instance_.workload->reset(stream_);
        if (!with_work) continue;
        limiter_->arm();
        limiter_->launch();
      }
      wait(stream_, from_now(8 * batch_patience));
      limiter_->end();
      runs += batch;
    });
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
