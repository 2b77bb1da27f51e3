#include "profile/recorder.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "measure/placement.hpp"
#include "model/statistics.hpp"
#include "support/hash.hpp"

namespace smscale {
namespace {

/// Past this share of a kernel's time, a reader must know.
constexpr double most_overlap = 0.1;

/// What a point says for each `Unconfined`, in that order.
constexpr auto causes = std::to_array<std::pair<Status, const char*>>({
    {Status::skipped, "its launch has clusters that need more SMs than these"},
    {Status::skipped, "its launch has a cooperative grid that needs more SMs than these"},
    {Status::skipped, "it runs in a green context of the program's own"},
    {Status::skipped, "it ran while a graph was being captured"},
    {Status::skipped, "it comes from a call that the tracer cannot hold"},
    {Status::stalled,
     "it did not end on these SMs in time: it waits for a later launch, for the host, or for the "
     "held SMs"},
    {Status::stalled, "earlier work was still running, and may wait for it"},
    {Status::stalled,
     "the other SMs could not be held; nvidia-smi lists other processes on the GPU"},
    {Status::wrong, "the hold left other SMs open than those chosen"},
});

Measurement without_number(Unconfined cause) {
  return std::apply(without_result, causes.at(static_cast<std::size_t>(cause)));
}

template <class Items, class Value>
double median_of(const Items& items, Value value) {
  std::vector<double> values(items.size());
  std::ranges::transform(items, values.begin(), value);
  return median(values);
}

}  // namespace

void Recorder::add_new_kernels(const Pass& pass) {
  std::vector<KernelId> ids;
  for (const Tally& tally : pass.tallies) {
    if (places_.try_emplace(tally.kernel, places_.size()).second) ids.push_back(tally.kernel);
  }
  refuse_too_many_kernels(places_.size());
  for (std::size_t i = 0; KernelInfo & info : namer_.name(ids)) {
    kernels_.push_back({std::move(ids[i++]), std::move(info)});
  }
}

std::vector<Record> Recorder::add(const Pass& pass, int sms, Role role) {
  add_new_kernels(pass);
  device_ = pass.device;
  roles_[sms] = role;
  ++passes_;
  const Topology topology = topology_of(device_);
  for (const int group : spread_groups)
    open_ids_[{sms, group}] = topology.pick(sms, spread_by(group)).ids();
  if (sms == device_.sms) {
    sequence_ = pass.sequence;
    for (Calls& calls : sequence_) calls.kernel = places_.at(pass.tallies.at(calls.kernel).kernel);
  }

  std::vector<Record> records;
  for (const Tally& tally : pass.tallies) {
    Kernel& kernel = kernels_[places_.at(tally.kernel)];
    kernel.calls += tally.calls;
    kernel.by_count[sms].emplace_back(tally, pass.clock_mhz, pass.rested_clock_mhz).tally.kernel =
        {};
    // A curve has one placement, so a wider group outdates the kernel's other records.
    const bool regroups = tally.group > kernel.group;
    kernel.group = std::max(kernel.group, tally.group);
    for (const auto& [count, observations] : kernel.by_count) {
      if (regroups || count == sms) records.push_back(record_of(kernel, count));
    }
  }
  return records;
}

Record Recorder::record_of(const Kernel& kernel, int sms) const {
  const std::string work_id = Hash{}.add(kernel.info.label).hex();
  Params params = implied_params;
  params.emplace(cache_axis, std::string{name_of(Cache::warm)});
  return {.key = Hash{}.add(work_id).add(std::to_string(sms)).hex(),
          .work_id = work_id,
          .point = {.setup = {.label = kernel.info.label,
                              .workload = std::string{kernel_workload},
                              .params = std::move(params),
                              .limiter = LimiterKind::hold,
                              .placement = {.group = kernel.group},
                              .block_size = kernel.id.shape.threads()},
                    .sms_requested = sms,
                    .role = roles_.at(sms)},
          .result = measurement_of(kernel, sms)};
}

Measurement Recorder::measurement_of(const Kernel& kernel, int sms) const {
  std::vector<Observation> all = kernel.by_count.at(sms);
  std::ranges::sort(all, {}, [](const Observation& seen) { return seen.tally.calls; });
  const Tally usual = all[all.size() / 2].tally;
  const auto time_of = [&](const Observation& seen) {
    const double call_s = seen.tally.time_s / static_cast<double>(seen.tally.calls);
    return to_sample(call_s * static_cast<double>(usual.calls));
  };

  std::vector<Observation> confined = kernel.by_count.at(sms);
  std::erase_if(confined, [&](const Observation& seen) {
    return seen.tally.unconfined || (seen.tally.group != kernel.group && sms != device_.sms);
  });
  if (confined.empty()) {
    Measurement result =
        usual.unconfined
            ? without_number(*usual.unconfined)
            : without_result(Status::skipped, "it joined a graph with larger clusters later on");
    result.metrics = {.calls = usual.calls, .unconfined_s = median_of(all, time_of)};
    return result;
  }

  Measurement result{
      .sms = sms,
      .samples_s = std::vector<double>(confined.size()),
      .proof = {.sm_ids = open_ids_.at({sms, kernel.group})},
      .metrics = {.clock_mhz = std::round(median_of(confined, &Observation::clock_mhz)),
                  .registers = usual.registers,
                  .blocks_per_sm = usual.blocks_per_sm,
                  .blocks = kernel.id.shape.blocks(),
                  .rested_clock_mhz = std::round(std::min(
                      median_of(confined, &Observation::rested_clock_mhz), device_.max_clock_mhz)),
                  .calls = usual.calls}};
  std::ranges::transform(confined, result.samples_s.begin(), time_of);
  if (all.front().tally.calls != all.back().tally.calls) result.notes.push_back(calls_differ);
  if (usual.overlap_s > most_overlap * usual.time_s) {
    result.notes.push_back(
        {"overlaps_in_graph", Severity::warning,
         "it runs beside other nodes of its graph, so they share the SMs and their times overlap"});
  }
  return result;
}

ProfileInfo Recorder::info() const {
  ProfileInfo info{.sequence = sequence_, .passes = passes_};
  for (const Kernel& kernel : kernels_) {
    info.kernels.emplace_back(kernel.info).mean_calls =
        static_cast<double>(kernel.calls) / static_cast<double>(passes_);
  }
  return info;
}

}  // namespace smscale
