#include "measure/bench.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>
#include <nvtx3/nvtx3.hpp>

#include "measure/catalog.hpp"
#include "measure/failure.hpp"
#include "measure/kernel_workload.hpp"
#include "measure/stopping.hpp"
#include "results/statistics.hpp"
#include "support/interrupt.hpp"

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
  } catch (const PointFailure& failure) {
    if (failure.status() != Status::stalled) throw;
    result.metrics.watts = result.metrics.joules = 0;
    result.reason = std::string{"no energy: "} + failure.what();
  }
}

/// A histogram rightly leaves much of its output alone; a grid that is too small looks the same.
void note_unchanged_output(Measurement& result) {
  const auto share = result.metrics.own.find(std::string{changed_share_metric});
  if (share == result.metrics.own.end() || share->second > 0.9) return;
  result.reason = fmt::format(
      "a run changes only {:.0f}% of an output; if it should change all, the grid is too small",
      100 * share->second);
}

}  // namespace

void Bench::load(const Task& task, Slot& slot) {
  if (!slot.made_for || slot.made_for->series != task.series ||
      slot.made_for->code.modules != task.code.modules) {
    // The old go first, so that the new arrays have their memory.
    slot.instance.workload.reset();
    slot = {};
    Instance& instance = slot.instance;
    try {
      const Registration workload =
          only_workload_ ? *only_workload_ : find_workload(task, info().sms);
      if (info().is_cpu && !workload.description.runs_on_host) {
        throw Unsupported{"this workload needs a GPU"};
      }
      instance.description = workload.description;
      instance.arena = device_->make_arena(task.point.setup.params, task.settings.seed);
      instance.workload = workload.make(*instance.arena);
      instance.arena->seal();
    } catch (const Unsupported& error) {
      slot.why_not_made = error.what();
    }
    slot.made_for = task;
  }
  if (slot.why_not_made) throw Unsupported{*slot.why_not_made};
}

void Bench::take_samples(const Request& request, Measurement& result) {
  const auto deadline = from_now(request.settings.timeout);
  rig_->rehearse(deadline, result.metrics);
  if (!measured_.warm) rig_->verify_timer(deadline);

  measured_.instance.arena->poison();
  const auto first_run = Clock::now();
  result.proof = rig_->run(deadline);
  result.sms = static_cast<int>(result.proof.sm_ids.size());
  if (const Fault fault = measured_.instance.workload->check())
    throw PointFailure{Status::wrong, *fault};

  const Seconds warm_up = std::min(warm_up_time, request.settings.timeout / 4);
  while (!measured_.warm && Clock::now() - first_run < warm_up) rig_->run(deadline);
  measured_.warm = true;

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
  rig_->add_metrics(deadline, result.metrics);
  result.samples_s = std::move(samples_s);
  result.metrics.enqueue_s = to_whole_nanoseconds(Seconds{median(enqueues_s)});
  result.metrics.clock_mhz = std::round(median(clocks_mhz));
}

Measurement Bench::measure(const Request& request, const std::function<void()>& on_start) {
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
    load(request, measured_);
    if (request.neighbour) load(*request.neighbour, neighbour_);
    rig_ = request.neighbour
               ? device_->make_corun_rig(measured_.instance, point, neighbour_.instance,
                                         request.neighbour->point)
               : device_->make_rig(measured_.instance, point);
    on_start();
    take_samples(request, result);

    const Work work = measured_.instance.workload->work();
    result.bytes = work.bytes;
    result.flops = work.flops;
    result.metrics.working_set_bytes = work.working_set_bytes.value_or(work.bytes);
    result.metrics.blocks = measured_.instance.description.shape == Shape::tile
                                ? measured_.instance.tiles().tiling(point.setup.block_size).tiles()
                                : work.blocks;
    result.check = measured_.instance.description.check;
    note_unchanged_output(result);
    if (request.settings.energy) add_energy(*rig_, result);
    if (result.proof.tiles != 0 && std::cmp_less(result.proof.tiles, point.sms_requested)) {
      result.reason = fmt::format("too few tiles to reach every {}", info().unit());
    }
  } catch (const Interrupted&) {
    throw;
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
