#include "trace/pass_log.hpp"

#include <algorithm>
#include <utility>

#include "support/errors.hpp"

namespace smscale {
namespace {

int sms_needed_by(const Activity& activity) {
  if (!activity.is_cooperative) return 1;
  const auto at_once = static_cast<std::uint64_t>(std::max(activity.blocks_per_sm, 1));
  return static_cast<int>((activity.shape.blocks() + at_once - 1) / at_once);
}

double seconds_between(std::uint64_t from_ns, std::uint64_t to_ns) {
  return to_ns > from_ns ? 1e-9 * static_cast<double>(to_ns - from_ns) : 0;
}

}  // namespace

void PassLog::add(CallId call, TracedLaunch launch) {
  ++pass_.launches;
  // The driver's calls for one call of the runtime share its number.
  TracedLaunch& entry = launches_[call];
  if (entry.unconfined) launch.unconfined = entry.unconfined;
  entry = std::move(launch);
}

void PassLog::settle(std::vector<Activity> activities) {
  std::ranges::sort(activities, {},
                    [](const Activity& one) { return std::pair{one.call, one.start_ns}; });
  for (auto first = activities.begin(); first != activities.end();) {
    const auto end =
        std::ranges::upper_bound(first, activities.end(), first->call, {}, &Activity::call);
    const auto launch = launches_.extract(first->call);
    add_launch(launch ? launch.mapped() : TracedLaunch{.unconfined = Unconfined::unknown_call},
               {first, end});
    first = end;
  }
  for (const auto& [call, launch] : launches_) {
    if (launch.is_kernel && launch.unconfined != Unconfined::capture) ++untimed_launches_;
  }
  launches_.clear();
}

void PassLog::add_launch(const TracedLaunch& launch, std::span<const Activity> activities) {
  Needs needs;
  std::uint64_t busy_until_ns = 0;
  for (std::size_t i = 0; i < activities.size(); ++i) {
    const Activity& activity = activities[i];
    const std::size_t place = place_of({activity.shape, launch.range, std::string{activity.name}});
    sequence_.add(place);

    // What ran before it covers its start, and the next one its end.
    const std::uint64_t next_ns = i + 1 < activities.size() ? activities[i + 1].start_ns : ~0ULL;
    const double alone_s = seconds_between(std::max(activity.start_ns, busy_until_ns),
                                           std::min(activity.end_ns, next_ns));
    const double time_s = seconds_between(activity.start_ns, activity.end_ns);
    busy_until_ns = std::max(busy_until_ns, activity.end_ns);

    Tally& tally = pass_.tallies[place];
    ++tally.calls;
    tally.time_s += time_s;
    tally.overlap_s += time_s - alone_s;
    tally.group = std::max(tally.group, launch.group);
    if (launch.unconfined) tally.unconfined = launch.unconfined;
    tally.registers = activity.registers;
    tally.blocks_per_sm = activity.blocks_per_sm;
    needs = {std::max(needs.cluster, activity.shape.cluster),
             std::max(needs.sms, sms_needed_by(activity))};
  }
  if (launch.signature != 0) {
    Needs& known = pass_.needs[launch.signature];
    known = {std::max(known.cluster, needs.cluster), std::max(known.sms, needs.sms)};
  }
  if (!launch.unconfined) {
    pass_.longest_launch_s = std::max(pass_.longest_launch_s,
                                      seconds_between(activities.front().start_ns, busy_until_ns));
  }
}

std::size_t PassLog::place_of(KernelId kernel) {
  const auto [entry, is_new] = places_.try_emplace(std::move(kernel), places_.size());
  if (is_new) pass_.tallies.push_back({entry->first});
  refuse_too_many_kernels(places_.size());
  return entry->second;
}

Pass PassLog::pass() && {
  pass_.sequence = sequence_.calls();
  return std::move(pass_);
}

}  // namespace smscale
