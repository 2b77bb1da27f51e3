#include "profile/recorder.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "measure/placement.hpp"
#include "model/statistics.hpp"
#include "profile/kernel_names.hpp"
#include "profile/stake.hpp"
#include "support/hash.hpp"
#include "trace/ranges.hpp"
#include "trace/stall_predictor.hpp"

namespace smscale {
namespace {

/// Where a pass is a whole run, no later one shows that a range's number is a counter.
constexpr std::size_t most_numbered_names_of_a_run = 8;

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

const Note overlaps{"overlaps_in_graph", Severity::warning,
                    "it runs beside other nodes of its graph, which share the SMs and the time"};

/// A line of the profile's table.
struct Row {
  TracedKernel kernel;
  double calls = 0;  ///< in a mean pass
  std::vector<Stake> stakes{};
  double time_s = 0;
  int group = spread_groups.front();
};

struct Table {
  std::vector<Row> rows;
  std::vector<std::size_t> row_of_kernel;
};

void add_stakes(Table& table, const LikeCalls& like, const Schedule& schedule) {
  std::map<std::size_t, std::size_t> codes;     // by row
  std::map<std::string_view, double> launches;  // by range
  for (const PastCall* call : like.calls) {
    if (call->pass == 0) continue;
    const auto repeats = static_cast<double>(call->repeats);
    launches[table.rows[table.row_of_kernel[call->portions.front().kernel]].kernel.id.range] +=
        repeats;
    for (const Portion& portion : call->portions) {
      const std::size_t place = table.row_of_kernel[portion.kernel];
      Row& row = table.rows[place];
      if (!row.kernel.id.is_unrecorded) row.calls += repeats * static_cast<double>(portion.calls);
      row.group = std::max(row.group, call->group);
      codes[place] = schedule.history().code_of(portion.kernel);
    }
  }
  for (const auto& [place, code] : codes) {
    Row& row = table.rows[place];
    // Every launch has unrecorded time, also one in which it was too brief to show.
    if (row.kernel.id.is_unrecorded) row.calls += launches[row.kernel.id.range];
    const double per_pass =
        launches[row.kernel.id.range] / static_cast<double>(schedule.history().passes());
    row.time_s += row.stakes.emplace_back(like, code, per_pass, schedule).time_s();
  }
}

Table table_of(const Schedule& schedule) {
  const CallHistory& history = schedule.history();
  Table table;
  std::map<KernelId, std::size_t> places;
  for (TracedKernel kernel : history.kernels()) {
    kernel.id.range = history.name_of_range(kernel.id.range, schedule.is_a_pass_a_run()
                                                                 ? most_numbered_names_of_a_run
                                                                 : most_numbered_names);
    const auto [place, is_new] = places.try_emplace(kernel.id, places.size());
    if (is_new) table.rows.push_back({kernel});
    table.row_of_kernel.push_back(place->second);
  }

  for (const LikeCalls& like : schedule.groups()) add_stakes(table, like, schedule);
  for (Row& row : table.rows) row.calls /= static_cast<double>(history.passes());
  return table;
}

/// For a row that has too few samples on a count. Nothing if more passes would have brought them.
std::optional<Measurement> failure_of(const Row& row, int sms) {
  for (const Stake& stake : row.stakes) {
    if (stake.time_s() <
        (1 - least_sampled_share) * row.time_s / static_cast<double>(row.stakes.size()))
      continue;
    if (const std::optional<Unconfined> cause = stake.like().failure_on(sms)) {
      return std::apply(without_result, causes.at(static_cast<std::size_t>(*cause)));
    }
    if (stake.like().is_erratic()) return Measurement{Status::skipped, {work_changes}};
  }
  return {};
}

std::optional<Measurement> measurement_of(const Row& row, int sms, const DeviceInfo& device) {
  // A record has a whole number of calls.
  const double calls = std::max(std::round(row.calls), 1.0);
  std::vector<std::pair<const Stake*, std::vector<double>>> sampled;
  double sampled_s = 0;
  for (const Stake& stake : row.stakes) {
    std::vector<double> samples_s = stake.samples_s(sms);
    if (samples_s.empty()) continue;
    sampled.emplace_back(&stake, std::move(samples_s));
    sampled_s += stake.time_s();
  }
  if (sampled.empty() || sampled_s < least_sampled_share * row.time_s) {
    std::optional<Measurement> failure = failure_of(row, sms);
    if (!failure) return {};
    failure->metrics = {.calls = static_cast<std::uint64_t>(calls),
                        .unconfined_s = to_whole_nanoseconds(row.time_s * calls / row.calls)};
    return failure;
  }

  // The longest group tells how many samples there are, and how they were taken.
  const auto longest =
      std::ranges::max_element(sampled, {}, [](const auto& one) { return one.first->time_s(); });
  const PastCall& call = longest->first->call_on(sms);
  Measurement result{
      .sms = sms,
      .samples_s = std::vector<double>(longest->second.size()),
      .proof = {.sm_ids = open_sms(topology_of(device), sms, call.group, call.first_sms).ids()},
      .metrics = {
          .clock_mhz = std::round(call.clock_mhz),
          .registers = row.kernel.registers,
          .blocks_per_sm = row.kernel.blocks_per_sm,
          .blocks = row.kernel.id.is_unrecorded ? 0 : row.kernel.id.shape.blocks(),
          .rested_clock_mhz = std::round(std::min(call.rested_clock_mhz, device.max_clock_mhz)),
          .calls = static_cast<std::uint64_t>(calls)}};
  const double factor = (sampled_s > 0 ? row.time_s / sampled_s : 1) * calls / row.calls;
  for (std::size_t i = 0; i < result.samples_s.size(); ++i) {
    double sum_s = 0;
    for (const auto& [stake, own_s] : sampled) {
      sum_s +=
          stake->launches() * (own_s.size() == result.samples_s.size() ? own_s[i] : median(own_s));
    }
    result.samples_s[i] = to_sample(factor * sum_s);
  }
  if (row.kernel.overlaps) result.notes.push_back(overlaps);
  return result;
}

Record record_of(const Row& row, const std::string& label, int sms, Role role, Measurement result) {
  const std::string work_id = Hash{}.add(label).hex();
  Params params = implied_params;
  params.emplace(cache_axis, std::string{name_of(Cache::warm)});
  return {.key = Hash{}.add(work_id).add(std::to_string(sms)).hex(),
          .work_id = work_id,
          .point = {.setup = {.label = label,
                              .workload = std::string{kernel_workload},
                              .params = std::move(params),
                              .limiter = LimiterKind::hold,
                              .placement = {.group = row.group},
                              .block_size = row.kernel.id.shape.threads()},
                    .sms_requested = sms,
                    .role = role},
          .result = std::move(result)};
}

}  // namespace

RecordedProfile profile_of(const Schedule& schedule) {
  const CallHistory& history = schedule.history();
  const DeviceInfo& device = history.device();
  std::map<int, Role> counts{{device.sms, Role::reference}};
  for (const int sms : schedule.counts()) {
    if (sms <= device.sms) counts[sms] = Role::sweep;
  }

  const Table table = table_of(schedule);
  std::vector<KernelId> called;     // by a dealt pass
  std::vector<std::size_t> places;  // of the rows among those
  for (const Row& row : table.rows) {
    places.push_back(called.size());
    if (row.calls > 0) called.push_back(row.kernel.id);
  }
  RecordedProfile profile{.info = {.kernels = name_kernels(called),
                                   .sequence = history.sequence(),
                                   .passes = history.passes(),
                                   .planned_passes = schedule.planned_passes()}};
  for (Calls& calls : profile.info.sequence)
    calls.kernel = places[table.row_of_kernel[calls.kernel]];
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    const Row& row = table.rows[i];
    if (row.calls == 0) continue;
    KernelInfo& info = profile.info.kernels[places[i]];
    info.mean_calls = row.calls;
    for (const auto& [sms, role] : counts) {
      if (std::optional<Measurement> result = measurement_of(row, sms, device)) {
        profile.records.push_back(record_of(row, info.label, sms, role, std::move(*result)));
      }
    }
  }
  return profile;
}

}  // namespace smscale
