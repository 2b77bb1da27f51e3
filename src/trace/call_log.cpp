#include "trace/call_log.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "support/hash.hpp"
#include "trace/ranges.hpp"

namespace smscale {
namespace {

/// The clock sees a launch start and end, which takes up to this long and is no work.
constexpr double longest_launch_latency_s = 20e-6;
/// Past this share of a kernel's time, a reader must know that another node ran beside it.
constexpr double most_overlap = 0.1;

int sms_needed_by(const Activity& activity) {
  if (!activity.is_cooperative) return 1;
  const auto at_once = static_cast<std::uint64_t>(std::max(activity.blocks_per_sm, 1));
  return static_cast<int>((activity.shape.blocks() + at_once - 1) / at_once);
}

/// CUPTI adds code to each block. The clock is free of that, but is off by up to a microsecond.
bool is_better_clocked(const Activity& activity, int sms) {
  constexpr double added_per_wave_s = 0.1e-6;
  constexpr double added_share_of_a_copy = 0.05;
  constexpr double clock_error_s = 1e-6;
  const double waves =
      static_cast<double>(activity.shape.blocks()) / sms / std::max(activity.blocks_per_sm, 1);
  const double added_s =
      waves > 0 ? waves * added_per_wave_s : added_share_of_a_copy * activity.time_s();
  return added_s > std::max(clock_error_s, 0.01 * activity.time_s());
}

double clocked_s(const TracedLaunch& launch) {
  return launch.clocked_time.value_or(Seconds{}).count();
}

bool has_more_work(const TracedLaunch& launch, std::span<const Activity> activities) {
  return clocked_s(launch) > span_s(activities) + longest_launch_latency_s;
}

/// The call of that graph on the nearest count that has records; null if none has.
const RecordedCall* nearest_recorded(const TracedLaunch& launch) {
  if (!launch.recorded_calls || launch.recorded_calls->empty()) return nullptr;
  const auto distance = [&](const auto& entry) { return std::abs(entry.first - launch.call.sms); };
  const RecordedCall& nearest =
      std::ranges::min_element(*launch.recorded_calls, {}, distance)->second;
  return nearest.activities.empty() ? nullptr : &nearest;
}

TracedKernel kernel_of(const Activity& activity, std::string range) {
  return {.id = {activity.shape, std::move(range), std::string{activity.name}},
          .registers = activity.registers,
          .blocks_per_sm = activity.blocks_per_sm};
}

/// Whether `next` can be counted into `entry`, the last of a site that has so many `entries`.
bool joins(const TracedCall& entry, const TracedCall& next, std::size_t entries) {
  constexpr std::uint64_t entries_per_doubling = 128;
  constexpr std::size_t most_entries = 4096;
  if (entry.sms != next.sms || entry.unconfined != next.unconfined ||
      entry.is_recorded_graph != next.is_recorded_graph ||
      !std::ranges::equal(entry.portions, next.portions, {}, &Portion::kernel, &Portion::kernel)) {
    return false;
  }
  return entries >= most_entries ||
         (entry.repeats < entry.position / entries_per_doubling && entry.after == next.after &&
          unlikeness(entry.time_s(), next.time_s()) <= 1);
}

}  // namespace

void CallLog::begin(CallId call, TracedLaunch& launch) {
  std::string& range = launch.id.range;
  const std::string pattern = without_numbers(range);
  std::set<std::string>& names = range_names_[pattern];
  if (names.size() <= most_numbered_names) names.insert(range);
  if (names.size() > most_numbered_names) range = pattern;

  Thread& thread = threads_[std::this_thread::get_id()];
  // A copy's size may differ from pass to pass, as that of a result does.
  const bool is_copy = launch.kind == TracedLaunch::Kind::transfer;
  const Signature as_neighbour = is_copy ? Hash{}.add(launch.id.name).value() : launch.signature;
  if (thread.place) ended_[*thread.place].second.call.after = as_neighbour;
  const Site site{Hash{}.add(std::to_string(launch.signature)).add(pattern).value(), thread.last};
  thread = {as_neighbour};
  launch.call.site = site;
  launch.call.position = sites_[site].calls++;
  under_way_.insert(call);
}

void CallLog::end(CallId call, std::optional<TracedLaunch> launch) {
  // It may have begun in another pass.
  if (under_way_.extract(call).empty() || !launch) return;
  threads_[std::this_thread::get_id()].place = ended_.size();
  ended_.emplace_back(call, std::move(*launch));
}

const LaunchFacts* CallLog::facts_of(Signature launch) const {
  const auto facts = facts_.find(launch);
  return facts != facts_.end() ? &facts->second : nullptr;
}

void CallLog::settle(std::vector<Activity> activities) {
  activities.insert(activities.end(), kept_back_.begin(), kept_back_.end());
  kept_back_.clear();
  remove_waits(activities);
  std::map<CallId, std::vector<Activity>> by_call;
  for (const Activity& activity : activities) {
    if (settled_.contains(activity.call)) continue;
    (under_way_.contains(activity.call) ? kept_back_ : by_call[activity.call]).push_back(activity);
  }

  settled_.clear();
  for (auto& [call, launch] : std::exchange(ended_, {})) {
    // The driver's calls for one call of the runtime share its number.
    if (!settled_.insert(call).second) continue;
    const auto own = by_call.extract(call);
    add(std::move(launch), own ? std::span{own.mapped()} : std::span<Activity>{});
  }
  for (Thread& thread : std::views::values(threads_)) thread.place.reset();

  for (const std::vector<Activity>& own : std::views::values(by_call)) {
    const Site site{Hash{}.add(own.front().name).value()};
    add({.call = {.site = site,
                  .position = sites_[site].calls++,
                  .sms = all_sms_,
                  .unconfined = Unconfined::unknown_call}},
        own);
  }
}

void CallLog::add(TracedLaunch launch, std::span<const Activity> activities) {
  // CUPTI can give a record the end of a later call.
  if (launch.clocked_time &&
      span_s(activities) > (1.05 * clocked_s(launch)) + longest_launch_latency_s)
    activities = {};
  const bool is_kernel = launch.kind == TracedLaunch::Kind::kernel;
  const bool has_lost_records = activities.empty() && launch.clocked_time &&
                                (is_kernel || nearest_recorded(launch) != nullptr);
  !launch.is_recorded || has_lost_records ? add_clocked(launch) : add_recorded(launch, activities);
  if (launch.call.portions.empty()) {
    has_untimed_ |= is_kernel;
    return;
  }
  if (launch.call.unconfined != Unconfined::unknown_call) learn(launch, activities);
  list(std::move(launch.call));
}

void CallLog::add_recorded(TracedLaunch& launch, std::span<const Activity> activities) {
  add_nodes(launch, activities, 1);
  const double nodes_s = launch.call.time_s();
  const bool is_graph = launch.kind == TracedLaunch::Kind::graph;
  const LaunchFacts* const facts = facts_of(launch.signature);
  const bool had_more_work = facts != nullptr && facts->needs.device_runtime && launch.clocked_time;
  if (has_more_work(launch, activities) || had_more_work || (is_graph && activities.empty())) {
    add_rest(launch, clocked_s(launch));
  } else if (is_graph) {
    add_rest(launch, span_s(activities));
  }
  launch.call.is_recorded_graph = is_graph;
  if (is_graph && launch.clocked_time) {
    // Those without records had lost them, if this one has some.
    std::erase_if(*launch.recorded_calls, [&](const auto& entry) {
      return entry.second.activities.empty() && !activities.empty();
    });
    (*launch.recorded_calls)[launch.call.sms] = {
        {activities.begin(), activities.end()}, nodes_s, launch.call.time_s()};
  }
}

void CallLog::add_clocked(TracedLaunch& launch) {
  const double time_s = clocked_s(launch);
  if (launch.kind != TracedLaunch::Kind::graph) {
    const LaunchFacts* const facts = facts_of(launch.signature);
    TracedKernel only{launch.id};
    if (facts != nullptr) only = facts->clocked_kernel.value_or(only);
    only.id.range = launch.id.range;
    add_portion(launch.call, std::move(only), time_s);
    return;
  }
  if (const RecordedCall* const recorded = nearest_recorded(launch)) {
    launch.call.is_recorded_graph = launch.is_recorded;
    // Recording widens the gaps between nodes, so those shrink first. Grown work grows them all.
    const double fitted_s =
        std::clamp(time_s, recorded->nodes_s, std::max(recorded->nodes_s, recorded->time_s));
    add_nodes(launch, recorded->activities, fitted_s > 0 ? time_s / fitted_s : 1);
  }
  add_rest(launch, time_s);
}

void CallLog::add_nodes(TracedLaunch& launch, std::span<const Activity> activities, double factor) {
  const std::vector<double> shares_s = shares_of_time_s(activities);
  for (std::size_t i = 0; i < activities.size(); ++i) {
    const std::size_t place =
        add_portion(launch.call, kernel_of(activities[i], launch.id.range), factor * shares_s[i]);
    overlaps_[place].first += activities[i].time_s() - shares_s[i];
    overlaps_[place].second += activities[i].time_s();
  }
}

void CallLog::add_rest(TracedLaunch& launch, double all_s) {
  KernelId rest = launch.id;
  rest.is_unrecorded = true;
  add_portion(launch.call, {rest}, std::max(all_s - launch.call.time_s(), 0.0));
}

std::size_t CallLog::add_portion(TracedCall& call, TracedKernel kernel, double time_s) {
  const auto [entry, is_new] = places_.try_emplace(kernel.id, places_.size());
  refuse_too_many_kernels(places_.size());
  const std::size_t place = entry->second;
  if (is_new) pass_.kernels.push_back(std::move(kernel));
  sequence_.add(place);

  auto portion = std::ranges::lower_bound(call.portions, place, {}, &Portion::kernel);
  if (portion == call.portions.end() || portion->kernel != place) {
    portion = call.portions.insert(portion, {.kernel = place, .calls = 0});
  }
  ++portion->calls;
  portion->time_s += time_s;
  return place;
}

void CallLog::learn(const TracedLaunch& launch, std::span<const Activity> activities) {
  using enum TracedLaunch::Kind;
  const TracedCall& call = launch.call;
  const bool is_new = !facts_.contains(launch.signature);
  LaunchFacts& facts = facts_[launch.signature];
  for (const Activity& activity : activities) {
    facts.needs.cluster = std::max(facts.needs.cluster, activity.shape.cluster);
    facts.needs.sms = std::max(facts.needs.sms, sms_needed_by(activity));
  }
  facts.is_clocked |= call.sms != 0;
  const bool has_one_record = launch.kind != graph && activities.size() == 1;
  const bool has_all_records = launch.kind == graph ? launch.is_recorded : has_one_record;
  facts.needs.device_runtime |=
      has_all_records && facts.needs.cluster == 1 && has_more_work(launch, activities);
  if (!call.unconfined && (call.sms == 0 || call.sms == all_sms_)) {
    facts.longest_s = std::max(facts.longest_s, call.time_s());
    // Once and for all, so that a curve is timed in one way.
    if (is_new && has_one_record && launch.is_asynchronous &&
        is_better_clocked(activities.front(), all_sms_)) {
      facts.clocked_kernel = kernel_of(activities.front(), {});
    }
  }
  pass_.facts[launch.signature] = facts;
}

void CallLog::list(TracedCall call) {
  SiteLog& site = sites_[call.site];
  const bool is_held = call.sms != 0 && call.sms != all_sms_;
  if (site.entries == 0 || is_held || !joins(pass_.calls[site.last], call, site.entries)) {
    ++site.entries;
    site.last = pass_.calls.size();
    pass_.calls.push_back(std::move(call));
    return;
  }
  TracedCall& entry = pass_.calls[site.last];
  const auto repeats = static_cast<double>(++entry.repeats);
  for (std::size_t i = 0; i < entry.portions.size(); ++i) {
    entry.portions[i].time_s += (call.portions[i].time_s - entry.portions[i].time_s) / repeats;
  }
}

Pass CallLog::pass() && {
  for (const auto& [place, times_s] : overlaps_) {
    pass_.kernels[place].overlaps = times_s.first > most_overlap * times_s.second;
  }
  pass_.sequence = sequence_.calls();
  return std::move(pass_);
}

}  // namespace smscale
