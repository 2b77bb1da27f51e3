#include "measure/bench.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>
#include <nvtx3/nvtx3.hpp>

#include "measure/failure.hpp"
#include "measure/stopping.hpp"
#include "results/statistics.hpp"

namespace smscale {
namespace {

/// Long enough for an idle GPU to reach its clock.
constexpr Seconds warm_up_time{0.1};

constexpr int most_threads = 1024;

/// No timer resolves less, and the files stay short.
double to_whole_nanoseconds(Seconds time) { return std::round(time.count() * 1e9) / 1e9; }

/// The errors of a launch that was refused, which leave the context whole.
bool cannot_run(cudaError_t code) {
  return code == cudaErrorMemoryAllocation || code == cudaErrorLaunchOutOfResources ||
         code == cudaErrorInvalidConfiguration;
}

/// A time is still worth having where the energy cannot be had.
void add_energy(Rig& rig, Measurement& result) {
  try {
    rig.measure_energy(Seconds{median(result.samples_s)}, result.metrics);
  } catch (const Unsupported& error) {
    result.reason = error.what();
  }
}

}  // namespace

void Bench::load(const Request& request, const Registration& workload) {
  if (!loaded_ || loaded_->series != request.series ||
      loaded_->code.modules != request.code.modules) {
    // The old go first, so that the new arrays have their memory.
    loaded_.reset();
    why_not_loaded_.reset();
    instance_.workload.reset();
    instance_.arena.reset();
    warm_ = false;
    try {
      if (info().is_cpu && !workload.description.runs_on_host) {
        throw Unsupported{"this workload needs a GPU"};
      }
      instance_.description = workload.description;
      instance_.arena = device_->make_arena(request.point.setup.params, request.settings.seed);
      instance_.workload = workload.make(*instance_.arena);
      instance_.arena->seal();
    } catch (const Unsupported& error) {
      why_not_loaded_ = error.what();
    }
    loaded_ = request;
  }
  if (why_not_loaded_) throw Unsupported{*why_not_loaded_};
}

void Bench::take_samples(const Request& request, Measurement& result) {
  const auto deadline = from_now(request.settings.timeout);
  rig_->rehearse(deadline, result.metrics);
  if (!warm_) rig_->verify_timer(deadline);

  instance_.arena->poison();
  const auto first_run = Clock::now();
  result.proof = rig_->run(deadline);
  result.sms = static_cast<int>(result.proof.sm_ids.size());
  if (const Fault fault = instance_.workload->check()) throw PointFailure{Status::wrong, *fault};

  const Seconds warm_up = std::min(warm_up_time, request.settings.timeout / 4);
  while (!warm_ && Clock::now() - first_run < warm_up) rig_->run(deadline);
  warm_ = true;

  std::vector<double> samples_s;
  std::vector<double> enqueues_s;
  std::vector<double> clocks_mhz;
  const auto start = Clock::now();
  while (!has_enough(samples_s, Clock::now() - start, request.settings)) {
    const Sample sample = rig_->sample(deadline);
    samples_s.push_back(std::max(to_whole_nanoseconds(sample.time), 1e-9));
    enqueues_s.push_back(sample.enqueue.count());
    clocks_mhz.push_back(sample.clock_mhz);
  }
  result.samples_s = std::move(samples_s);
  result.metrics.enqueue_s = to_whole_nanoseconds(Seconds{median(enqueues_s)});
  result.metrics.clock_mhz = std::round(median(clocks_mhz));
}

Measurement Bench::measure(const Request& request, const Registration& workload,
                           const std::function<void()>& on_start) {
  const Point& point = request.point;
  const nvtx3::scoped_range range{fmt::format("{} on {}", point.setup.label, point.sms_requested)};
  Measurement result;
  const auto fail = [&](Status status, std::string reason) {
    result.status = status;
    result.reason = std::move(reason);
  };
  try {
    rig_.reset();
    if (point.setup.block_size > most_threads) {
      throw Unsupported{fmt::format("a block has {} threads at most", most_threads)};
    }
    load(request, workload);
    rig_ = device_->make_rig(instance_, point);
    on_start();
    take_samples(request, result);

    const Work work = instance_.workload->work();
    result.bytes = work.bytes;
    result.flops = work.flops;
    result.metrics.working_set_bytes = work.working_set_bytes.value_or(work.bytes);
    result.metrics.blocks = instance_.description.shape == Shape::tile
                                ? instance_.tiles().tiling(point.setup.block_size).tiles()
                                : work.blocks;
    result.check = instance_.description.check;
    if (request.settings.energy) add_energy(*rig_, result);
    if (result.proof.tiles != 0 && std::cmp_less(result.proof.tiles, point.sms_requested)) {
      result.reason = fmt::format("too few tiles to reach every {}", info().unit());
    }
  } catch (const PointFailure& failure) {
    fail(failure.status(), failure.what());
  } catch (const Unsupported& error) {
    fail(Status::skipped, error.what());
  } catch (const CudaError& error) {
    fail(cannot_run(error.code()) ? Status::skipped : Status::crashed, error.what());
  } catch (const std::exception& error) {
    fail(Status::crashed, error.what());
  }
  if (result.status != Status::ok) result.samples_s.clear();
  return result;
}

}  // namespace smscale
