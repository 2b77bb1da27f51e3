#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "trace/call_sequence.hpp"
#include "trace/pass.hpp"

namespace smscale {

/// CUPTI's number for a call of the driver.
using CallId = std::uint32_t;

/// A call that gives the GPU work: a kernel, a graph, a copy or a fill.
struct TracedLaunch {
  Signature signature = 0;
  std::string range{};
  int group = 0;
  std::optional<Unconfined> unconfined{};
  bool is_kernel = false;  ///< so it has an activity, which an empty graph or copy has not
};

/// What the GPU did for a launch. A graph has one for each node.
struct Activity {
  CallId call = 0;
  std::string_view name{};
  TracedShape shape{};
  std::uint64_t start_ns = 0;
  std::uint64_t end_ns = 0;
  int registers = 0;
  int blocks_per_sm = 0;
  bool is_cooperative = false;
};

/// Sums up a pass by kernel. Its memory grows with the kernels, and not with their calls.
class PassLog {
 public:
  void add(CallId call, TracedLaunch launch);

  /// Those since the last `settle`.
  [[nodiscard]] std::size_t open_launches() const { return launches_.size(); }

  /// Takes all that the open launches did, and forgets them. Throws ProgramError past
  /// `most_kernels`.
  void settle(std::vector<Activity> activities);

  /// Kernels that got no time, as happens when another profiler takes the records.
  [[nodiscard]] std::uint64_t untimed_launches() const { return untimed_launches_; }

  /// With what the launches and activities tell.
  [[nodiscard]] Pass pass() &&;

 private:
  void add_launch(const TracedLaunch& launch, std::span<const Activity> activities);
  std::size_t place_of(KernelId kernel);

  std::unordered_map<CallId, TracedLaunch> launches_;
  std::map<KernelId, std::size_t> places_;
  CallSequence sequence_;
  std::uint64_t untimed_launches_ = 0;
  Pass pass_;
};

}  // namespace smscale
