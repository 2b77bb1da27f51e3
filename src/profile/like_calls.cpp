#include "profile/like_calls.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>
#include <utility>

#include "model/statistics.hpp"
#include "support/group_by.hpp"

namespace smscale {
namespace {

using CallList = std::vector<const PastCall*>;

bool is_transient(Unconfined cause) {
  return cause != Unconfined::cluster && cause != Unconfined::cooperative &&
         cause != Unconfined::green_context && cause != Unconfined::unknown_call;
}

/// Whether its time is that of the whole GPU, though maybe beside other work.
bool ran_freely(const PastCall& call) {
  return call.sms == 0 || (call.unconfined && !is_transient(*call.unconfined)) ||
         call.unconfined == Unconfined::capture;
}

/// A successor that never comes again, as one whose shape grows, tells nothing.
std::vector<CallList> split_by_neighbours(const CallList& calls) {
  using Neighbours = std::pair<Signature, Signature>;
  std::map<Signature, std::set<std::size_t>> passes_of_sites;
  std::map<Neighbours, std::set<std::size_t>> passes;
  for (const PastCall* call : calls) {
    passes_of_sites[call->site.before].insert(call->pass);
    passes[{call->site.before, call->after}].insert(call->pass);
  }
  return group_by(calls, [&](const PastCall* call) {
    const Neighbours own{call->site.before, call->after};
    const bool is_fleeting = passes[own].size() == 1 && passes_of_sites[own.first].size() > 2;
    return std::pair{own.first, is_fleeting ? std::nullopt : std::optional{own.second}};
  });
}

/// Splits the calls of one site by what their positions first took on the whole GPU. A position
/// that has always been held goes with those around it, if they agree.
std::vector<CallList> split_by_time(const CallList& calls, int all_sms) {
  std::map<std::uint64_t, double> classes_s;  // by position
  for (const PastCall* call : calls) {
    if (ran_freely(*call) || (call->sms == all_sms && !call->unconfined)) {
      classes_s.try_emplace(call->position, call->total_s);
    }
  }
  if (classes_s.empty()) return {calls};

  std::vector<double*> ascending;
  for (double& time_s : std::views::values(classes_s)) ascending.push_back(&time_s);
  std::ranges::sort(ascending, {}, [](const double* time_s) { return *time_s; });
  for (double least_s = *ascending.front(); double* time_s : ascending) {
    if (unlikeness(least_s, *time_s) > 1) least_s = *time_s;
    *time_s = least_s;
  }
  return group_by(calls, [&](const PastCall* call) -> std::optional<double> {
    const auto next = classes_s.lower_bound(call->position);
    if (next == classes_s.end()) return std::prev(next)->second;
    if (next->first == call->position || next == classes_s.begin()) return next->second;
    const double before_s = std::prev(next)->second;
    return before_s == next->second ? std::optional{before_s} : std::nullopt;
  });
}

/// A warm-up's noise can split what belongs together, and a loop's first and last call each have
/// another neighbour.
bool can_join(const LikeCalls& few, const LikeCalls& many) {
  constexpr double nearly_equal = 0.4;
  const PastCall& one = *few.calls.front();
  const PastCall& other = *many.calls.front();
  const int common_neighbours =
      (one.site.before == other.site.before ? 1 : 0) + (one.after == other.after ? 1 : 0);
  const bool ends_a_loop = few.calls.size() <= few.calls.back()->pass - one.pass + 1 &&
                           many.calls.size() >= 3 * few.calls.size();
  // Without a time of its own, only another neighbour explains why it is apart.
  const auto is_timed = [&](auto* call) { return ran_freely(*call) || call->sms == few.all_sms; };
  if (common_neighbours == 2 && std::ranges::none_of(few.calls, is_timed)) return false;
  return common_neighbours >= (ends_a_loop ? 1 : 2) &&
         unlikeness(few.call_s, many.call_s) <= nearly_equal;
}

/// Calls that were all held have no time on the whole GPU, and take that of the most common others.
void guess_unknown_times(std::span<LikeCalls> of_a_launch) {
  const auto known = std::ranges::find_if(of_a_launch, [](auto& like) { return like.call_s > 0; });
  for (LikeCalls& like : of_a_launch) {
    if (like.call_s == 0 && known != of_a_launch.end()) like.call_s = known->call_s;
  }
}

/// Of the calls of one launch.
void add_groups(const CallList& calls, const CallHistory& history, std::vector<LikeCalls>& groups) {
  std::vector<LikeCalls> parts;
  for (const CallList& between_the_same : split_by_neighbours(calls)) {
    for (CallList& part : split_by_time(between_the_same, history.device().sms)) {
      parts.emplace_back(std::move(part), history);
    }
  }
  std::ranges::stable_sort(parts, std::greater{}, &LikeCalls::calls_per_pass);
  guess_unknown_times(parts);

  std::vector<std::pair<const LikeCalls*, CallList>> hosts;
  for (const LikeCalls& part : parts) {
    auto host =
        std::ranges::find_if(hosts, [&](const auto& one) { return can_join(part, *one.first); });
    if (host == hosts.end()) host = hosts.emplace(host, &part, CallList{});
    host->second.insert(host->second.end(), part.calls.begin(), part.calls.end());
  }
  for (CallList& joined : std::views::values(hosts)) {
    std::ranges::sort(joined, {}, &PastCall::serial);
    groups.emplace_back(std::move(joined), history);
  }
  guess_unknown_times(std::span{groups}.last(hosts.size()));
}

double median_time_s(const CallList& calls) {
  std::vector<double> times_s(calls.size());
  std::ranges::transform(calls, times_s.begin(), &PastCall::total_s);
  return calls.empty() ? 0 : median(times_s);
}

}  // namespace

LikeCalls::LikeCalls(std::vector<const PastCall*> in_order, const CallHistory& history)
    : calls{std::move(in_order)}, all_sms{history.device().sms} {
  const bool has_exact_whole = std::ranges::any_of(calls, [&](const PastCall* call) {
    return call->sms == all_sms && !call->unconfined && !call->is_recorded_graph;
  });
  CallList held;
  CallList free;
  for (const PastCall* call : calls) {
    if (call->pass > 0 || history.passes() == 0)
      calls_per_pass += static_cast<double>(call->repeats);
    if (ran_freely(*call)) free.push_back(call);
    if (call->sms == 0) {
      if (call->pass > 0) unheld.push_back(call);
    } else if (call->unconfined) {
      counts[call->sms].failures.push_back(*call->unconfined);
    } else if (call->sms != all_sms) {
      held.push_back(call);
    } else if (call->is_recorded_graph && has_exact_whole) {
      has_stand_in_ = true;
    } else {
      add_whole(*call, std::exchange(held, {}));
    }
  }
  calls_per_pass /= static_cast<double>(std::max<std::size_t>(history.passes(), 1));
  held_since_whole = held.size();
  call_s = median_time_s(free);
  if (whole.empty()) return;
  add_last_held(held);
  call_s = median_time_s(whole);
  // Those that ran beside others took longer.
  std::erase_if(unheld, [&](const PastCall* call) {
    return call->sms == 0 && unlikeness(call_s, call->total_s) > 1;
  });
}

void LikeCalls::add_whole(const PastCall& call, std::span<const PastCall* const> held_before) {
  const double before_s = whole.empty() ? call.total_s : whole.back()->total_s;
  if (unlikeness(before_s, call.total_s) > 1) {
    ++changes_;
  } else if (!whole.empty() || has_stand_in_) {
    for (std::size_t i = 0; i < held_before.size(); ++i) {
      const double part = static_cast<double>(i + 1) / static_cast<double>(held_before.size() + 1);
      counts[held_before[i]->sms].samples.push_back(
          {held_before[i], std::lerp(before_s, call.total_s, part)});
    }
  }
  whole.push_back(&call);
  unheld.push_back(&call);
}

/// They need no reference after them for as long as the work cannot have drifted.
void LikeCalls::add_last_held(std::span<const PastCall* const> held) {
  const double last_s = whole.back()->total_s;
  const double drift =
      unlikeness(whole.size() > 1 ? whole[whole.size() - 2]->total_s : call_s, last_s);
  for (std::size_t i = 0; i < held.size(); ++i) {
    Count& count = counts[held[i]->sms];
    if (static_cast<double>(i + 1) * drift <= 1 && changes_ == 0) {
      count.samples.push_back({held[i], last_s});
    } else {
      ++count.pending;
    }
  }
}

double LikeCalls::changing_share() const {
  return changes_ > 0 ? static_cast<double>(changes_) / static_cast<double>(whole.size() - 1) : 0;
}

bool LikeCalls::Count::has_failed() const {
  return samples.empty() && (failures.size() >= 2 || !std::ranges::all_of(failures, is_transient));
}

bool LikeCalls::is_erratic() const {
  constexpr std::size_t least_evidence = 8;
  return whole.size() >= least_evidence && changing_share() > 0.3;
}

std::optional<Unconfined> LikeCalls::failure_on(int sms) const {
  const auto count = counts.find(whole.empty() ? all_sms : sms);
  if (count == counts.end() || !count->second.has_failed()) return {};
  if (sms == all_sms && !whole.empty()) return {};
  return count->second.failures.front();
}

std::vector<LikeCalls> like_calls_of(const CallHistory& history) {
  const auto launch_of = [](const PastCall* call) {
    return std::pair{call->site.launch, call->contents};
  };
  CallList all;
  for (const PastCall& call : history.calls()) all.push_back(&call);
  std::vector<LikeCalls> groups;
  for (const CallList& calls : group_by(all, launch_of)) add_groups(calls, history, groups);
  return groups;
}

}  // namespace smscale
