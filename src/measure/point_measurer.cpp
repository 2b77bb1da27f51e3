#include "measure/point_measurer.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <nvtx3/nvToolsExt.h>

#include "kernels/catalog.hpp"
#include "kernels/kernel_workload.hpp"
#include "measure/checks.hpp"
#include "measure/gpu/gpu_info.hpp"
#include "measure/placement.hpp"
#include "measure/sampling.hpp"
#include "model/failure.hpp"
#include "model/per_run.hpp"
#include "model/statistics.hpp"
#include "support/interrupt.hpp"

namespace smscale {
namespace {

/// Names a stretch of time in Nsight Systems. NVTX has such a class only from CUDA 12.9 on.
struct ProfilerRange {
  explicit ProfilerRange(const std::string& name) { nvtxRangePushA(name.c_str()); }
  ProfilerRange(const ProfilerRange&) = delete;
  ProfilerRange& operator=(const ProfilerRange&) = delete;
  ~ProfilerRange() { nvtxRangePop(); }
};

/// A refused launch leaves the CUDA context usable, so the point is only skipped.
Measurement result_of(const CudaError& error, bool driver_chose_sms) {
  if (error.code() == cudaErrorInvalidClusterSize && driver_chose_sms) {
    return without_result(
        Status::skipped,
        "its clusters do not fit these SMs; the limiter \"hold\" places SMs so that they do");
  }
  constexpr std::array refusals{cudaErrorCooperativeLaunchTooLarge, cudaErrorMemoryAllocation,
                                cudaErrorLaunchOutOfResources, cudaErrorInvalidConfiguration};
  const bool is_refusal = std::ranges::count(refusals, error.code()) != 0;
  return without_result(is_refusal ? Status::skipped : Status::crashed, error.what());
}

/// Only a note: a histogram rightly changes little of its output, as a grid that is too small does.
void note_unchanged_output(Measurement& result) {
  const auto share = result.metrics.own.find(std::string{changed_share_metric});
  if (share == result.metrics.own.end() || share->second > 0.9) return;
  result.notes.push_back({"output_mostly_unchanged", Severity::warning,
                          fmt::format("a run changes only {:.0f}% of an output; if it should "
                                      "change all, the grid is too small",
                                      100 * share->second)});
}

/// All points of a co-run have the same two.
bool shares_workloads(const Task& a, const Task& b) {
  const Setup& setup = a.point.setup;
  if (setup.corun && b.point.setup.corun) return setup.outer_label() == b.point.setup.outer_label();
  return a.work_id == b.work_id && a.code.modules == b.code.modules;
}

}  // namespace

PointMeasurer::PointMeasurer(std::unique_ptr<Device> device, std::vector<Registration> workloads)
    : PointMeasurer{std::move(device), [this, known = std::move(workloads)](const Task& task) {
                      return find_workload(task, known, info().sms);
                    }} {}

bool PointMeasurer::wait_until_idle(Clock::time_point deadline) const try {
  return device_->wait_until_idle(deadline) && std::ranges::all_of(slots_, [&](const Slot& slot) {
           return !slot.sampler || slot.sampler->wait_until_idle(deadline);
         });
} catch (const CudaError&) {
  return true;  // a fault ends all work
}

void PointMeasurer::drop_samplers() {
  split_.reset();
  for (Slot& slot : slots_) slot.sampler.reset();
}

void PointMeasurer::free(Slot& slot) {
  drop_samplers();
  slot.instance.workload.reset();  // before its arrays
  slot = {};
}

PointMeasurer::Slot& PointMeasurer::load(const Task& task) {
  if (task.point.setup.block_size > most_threads) {
    throw Unsupported{fmt::format("a block has {} threads at most", most_threads)};
  }
  // First, so that the new arrays have the memory.
  for (Slot& slot : slots_) {
    if (slot.made_for && !shares_workloads(*slot.made_for, task)) free(slot);
  }
  Slot& slot = slot_of(task);
  if (!slot.made_for) {
    pacer_.start_workload();
    interference_.start_workload();
    WorkloadInstance& instance = slot.instance;
    try {
      const Registration workload = find_workload_(task);
      device_->require_support(workload.description);
      instance.description = workload.description;
      instance.arena = device_->make_arena(task.point.setup.flat_params(), task.settings.seed);
      instance.workload = workload.make(*instance.arena);
      instance.arena->seal();
    } catch (const Unsupported& error) {
      slot.why_not_made = error.what();
    }
    slot.made_for = task;
  }
  if (slot.why_not_made) throw Unsupported{*slot.why_not_made};
  return slot;
}

void PointMeasurer::get_ready(Slot& slot, Seconds timeout, Deadline& deadline, Metrics& metrics) {
  Sampler& sampler = *slot.sampler;
  if (slot.why_wrong) throw PointFailure{Status::wrong, *slot.why_wrong};
  sampler.dry_run(deadline.at(), metrics);
  if (slot.is_ready) return;
  const Clock::time_point start = Clock::now();
  try {
    sampler.verify_workload(deadline.at());
  } catch (const PointFailure& failure) {
    if (failure.status() == Status::wrong) slot.why_wrong = failure.what();
    throw;
  }
  pacer_.warm_up(sampler, start, timeout / 4, deadline);
  slot.is_ready = true;
}

void PointMeasurer::check(const Slot& slot, Measurement& result) {
  result.proof = slot.sampler->proof();
  result.sms = static_cast<int>(result.proof.sm_ids.size());
  if (const Fault fault = slot.instance.workload->check())
    throw PointFailure{Status::wrong, *fault};
}

void PointMeasurer::take_samples(const Request& request, Deadline& deadline, Measurement& result) {
  const Setup& setup = request.point.setup;
  const Slot& slot = slot_of(request);
  Sampler& sampler = *slot.sampler;
  const bool is_burst = setup.load() == Load::burst;
  if (is_burst) {
    const bool has_pressure = setup.pressure() != PressureKind::none;
    const int busy_sms = has_pressure ? info().sms : request.point.sms_requested;
    pacer_.start_point(static_cast<double>(busy_sms) / info().sms, deadline);
  }
  slot.instance.poison();
  // A large memset delays pings as another process would.
  if (!device_->wait_until_idle(deadline.at())) throw PointFailure{Status::timeout, out_of_time};
  device_->restart_probe();
  const Sample checked =
      is_burst ? pacer_.sample(sampler, deadline) : sampler.sample(deadline.at());
  check(slot, result);

  if (is_burst) {
    // Poisoning the output warmed the cache, so that run counts only if a flush followed. A
    // callable's poisoning can be part of that run.
    const bool counts = setup.cache() == Cache::cold && !slot.instance.is_checked_callable();
    const auto first = counts ? std::optional{checked} : std::nullopt;
    sample_burst(sampler, pacer_, first, request.settings, deadline, result);
  } else {
    pacer_.note_sustained_load();
    sample_sustained(sampler, request.settings, deadline, result);
  }
  sampler.add_findings(deadline.at(), result);
}

void PointMeasurer::add_work_and_notes(const Slot& slot, const Point& point,
                                       Measurement& result) const {
  const WorkloadInstance& instance = slot.instance;
  const Work work = instance.workload->work();
  result.bytes = work.bytes;
  result.flops = work.flops;
  if (const auto& [things, count] = work.per_run; !things.empty() || count != 0) {
    result.metrics.per_run = checked_per_run(things, count);
  }
  result.metrics.working_set_bytes = work.working_set_bytes.value_or(work.bytes);
  result.metrics.writable_bytes = instance.writable_bytes();
  result.metrics.blocks = instance.description.shape == Shape::tile
                              ? instance.tiles().tiling(point.setup.block_size).tiles()
                              : work.blocks;
  result.check = instance.description.check;

  // A callable cannot state its working set, and only a check shows that it did the work.
  require_possible_rate(result, info(), instance.is_checked_callable());
  note_unchanged_output(result);
  if (result.proof.tiles != 0 && std::cmp_less(result.proof.tiles, point.sms_requested)) {
    result.notes.push_back(
        {"too_few_tiles", Severity::warning, "too few tiles to reach every " + info().unit()});
  }
}

/// If the energy cannot be measured, the point keeps its time and gets a note.
void PointMeasurer::add_energy(Sampler& sampler, Deadline& deadline, Measurement& result) {
  constexpr Seconds time_to_meter{30};
  const Seconds run_time{median(result.samples_s)};
  deadline.postpone(time_to_meter + 2 * run_time);
  pacer_.note_sustained_load();
  try {
    Metrics metered = result.metrics;
    sampler.measure_energy(run_time, deadline.at(), metered);
    result.metrics = std::move(metered);
  } catch (const Unsupported& error) {
    result.notes.push_back({"no_energy", Severity::warning, error.what()});
  } catch (const Stall& stall) {
    result.notes.push_back(
        {"no_energy", Severity::warning, std::string{"no energy: "} + stall.what()});
  }
}

Measurement PointMeasurer::explain(const BlockedByHold& stall, const Request& request,
                                   Deadline& deadline) {
  Slot& slot = slot_of(request);
  const auto runs = [&](const Point& trial) {
    drop_samplers();
    slot.sampler = device_->make_sampler({slot.instance, trial});
    const auto start = Clock::now();
    slot.sampler->prepare();
    deadline.postpone(request.settings.timeout + (Clock::now() - start));
    try {
      Metrics ignored;
      slot.sampler->dry_run(deadline.at(), ignored);
      slot.sampler->run(deadline.at());
      return true;
    } catch (const BlockedByHold&) {
      return false;
    }
  };
  if (runs(request.point)) {
    return without_result(Status::stalled,
                          "a hold ran out, though a later one lasted; " + likely_interference());
  }
  return skip_for_clusters(request.point, info(), runs)
      .value_or(without_result(stall.status(), stall.what()));
}

void PointMeasurer::measure_point(const Request& request, const Deadline::Listener& on_deadline,
                                  Measurement& result) {
  drop_samplers();
  Slot& slot = load(request);
  slot.sampler = device_->make_sampler({slot.instance, request.point});
  slot.sampler->prepare();
  Deadline deadline{request.settings.timeout, on_deadline};
  try {
    get_ready(slot, request.settings.timeout, deadline, result.metrics);
    take_samples(request, deadline, result);
  } catch (const BlockedByHold& stall) {
    result = explain(stall, request, deadline);
    return;
  }
  add_work_and_notes(slot, request.point, result);
  if (request.settings.energy) add_energy(*slot.sampler, deadline, result);
}

Measurement PointMeasurer::measure_once(const Request& request,
                                        const Deadline::Listener& on_deadline) {
  const Point& point = request.point;
  const ProfilerRange range{fmt::format("{} on {}", point.setup.label, point.sms_requested)};
  device_->restart_probe();
  Measurement result;
  const auto fail = [&](const Measurement& failure) {
    result.status = failure.status;
    result.notes.insert(result.notes.begin(), failure.notes.begin(), failure.notes.end());
  };
  try {
    if (point.setup.corun) {
      result = measure_side(request, on_deadline);
    } else {
      measure_point(request, on_deadline, result);
    }
  } catch (const Interrupted&) {
    throw;
  } catch (const PointFailure& failure) {
    fail(without_result(failure.status(), failure.what()));
  } catch (const Unsupported& error) {
    fail(without_result(Status::skipped, error.what()));
  } catch (const CudaError& error) {
    fail(result_of(error, traits_of(point.setup.limiter).grants != nullptr &&
                              point.sms_requested < info().sms));
  } catch (const std::exception& error) {
    fail(without_result(Status::crashed, error.what()));
  }
  if (result.status != Status::ok) result.samples_s.clear();
  return result;
}

InterferenceJudge::Verdict PointMeasurer::judge_interference(bool is_forced) {
  IdleWatch watch = interference_.watch();
  watch.is_forced = is_forced;
  return interference_.judge(device_->interference(watch));
}

Measurement PointMeasurer::measure(const Request& request,
                                   const Deadline::Listener& on_deadline) try {
  using enum InterferenceJudge::Verdict;
  auto verdict = interference_.was_last_quiet() ? quiet : judge_interference(true);
  while (verdict != disturbed) {
    Measurement result = measure_once(request, on_deadline);
    // A failed test, or a hold that ran out, can be another process's doing as well.
    const bool is_doubtful = result.status == Status::stalled || result.status == Status::wrong ||
                             result.metrics.gpc_sms_needed > 0;
    if (result.status != Status::ok && !is_doubtful) return result;
    on_deadline(time_to_set_up + request.settings.timeout);
    verdict = judge_interference(is_doubtful);
    if (verdict == quiet) return result;
    drop_samplers();  // and with them a co-run's result for its other side
    for (Slot& slot : slots_) slot.is_ready = false;  // the noise may have hidden an escape
  }
  return without_result(Status::disturbed, used_by_another_process);
} catch (const CudaError& error) {
  return without_result(Status::crashed, error.what());
}

}  // namespace smscale
