#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <thread>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "trace/activity.hpp"
#include "trace/call_sequence.hpp"

namespace smscale {

/// A recorded call of a graph on each SM count. Recording slows a graph, so the clock alone times
/// its later calls there, and this divides their time.
struct RecordedCall {
  std::vector<Activity> activities{};
  double nodes_s = 0;
  double time_s = 0;  ///< with the unrecorded rest
};
using RecordedCalls = std::map<int, RecordedCall>;

/// A call that gives the GPU work.
struct TracedLaunch {
  enum class Kind : std::uint8_t { kernel, graph, transfer };

  Kind kind{};
  Signature signature = 0;
  KernelId id{};  ///< as the call tells it; its activities know better
  bool is_asynchronous = false;
  std::shared_ptr<RecordedCalls> recorded_calls{};  ///< of a graph, since it last changed
  TracedCall call{};                                ///< without its portions
  std::optional<Seconds> clocked_time{};
  bool is_recorded = true;  ///< false where the tracer has stopped CUPTI for it
};

/// Joins the launches of a pass with their activities. Its memory grows with the logarithm of a
/// site's calls.
class CallLog {
 public:
  CallLog(int all_sms, FactsBySignature facts) : all_sms_{all_sms}, facts_{std::move(facts)} {}

  /// As the calling thread enters a call: gives the launch its site and position.
  void begin(CallId call, TracedLaunch& launch);
  /// As it leaves that call; with nothing if the call failed.
  void end(CallId call, std::optional<TracedLaunch> launch);

  /// Null until a call of it is settled, in this pass or an earlier one.
  [[nodiscard]] const LaunchFacts* facts_of(Signature launch) const;

  /// The launches that have ended since the last `settle`.
  [[nodiscard]] std::size_t unsettled() const { return ended_.size(); }

  /// Takes all that those did. Throws ProgramError past `most_kernels`.
  void settle(std::vector<Activity> activities);

  /// Of the kernels that were launched, whether not one got a time, as happens when another
  /// profiler takes the records.
  [[nodiscard]] bool lacks_all_times() const { return has_untimed_ && pass_.calls.empty(); }

  /// With what the launches and activities tell.
  [[nodiscard]] Pass pass() &&;

 private:
  struct Thread {
    Signature last = 0;
    std::optional<std::size_t> place{};  ///< of that launch in `ended_`
  };
  struct SiteLog {
    std::uint64_t calls = 0;
    std::size_t entries = 0;
    std::size_t last = 0;  ///< the place of the last one in the pass
  };

  void add(TracedLaunch launch, std::span<const Activity> activities);
  /// These give the call its portions.
  void add_recorded(TracedLaunch& launch, std::span<const Activity> activities);
  void add_clocked(TracedLaunch& launch);
  void add_nodes(TracedLaunch& launch, std::span<const Activity> activities, double factor);
  void add_rest(TracedLaunch& launch, double all_s);
  /// Returns the place of the kernel.
  std::size_t add_portion(TracedCall& call, TracedKernel kernel, double time_s);
  void learn(const TracedLaunch& launch, std::span<const Activity> activities);
  void list(TracedCall call);

  int all_sms_;
  FactsBySignature facts_;
  std::unordered_map<std::thread::id, Thread> threads_;
  std::map<Site, SiteLog> sites_;
  std::map<std::string, std::set<std::string>> range_names_;  ///< by `without_numbers`

  std::unordered_multiset<CallId> under_way_;
  std::vector<std::pair<CallId, TracedLaunch>> ended_;
  std::vector<Activity> kept_back_;     ///< of launches that were under way
  std::unordered_set<CallId> settled_;  ///< last time, so a record of them is late
  bool has_untimed_ = false;

  std::map<KernelId, std::size_t> places_;
  std::map<std::size_t, std::pair<double, double>> overlaps_;  ///< the time shared, and all
  CallSequence sequence_;
  Pass pass_;
};

}  // namespace smscale
