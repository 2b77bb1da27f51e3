#pragma once

// CUPTI's records, and how they divide the time of a launch.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "trace/pass.hpp"

namespace smscale {

/// CUPTI's number for a call of the driver.
using CallId = std::uint32_t;

/// What the GPU did for a launch: a kernel, a copy or a fill. A graph has one for each node.
struct Activity {
  CallId call = 0;
  std::string_view name{};  ///< it lasts as long as the process
  TracedShape shape{};
  std::uint64_t start_ns = 0;  ///< 0 if it had not ended when it was delivered
  std::uint64_t end_ns = 0;
  std::uint32_t context = 0;
  std::uint32_t stream = 0;  ///< each branch of a graph has its own
  int registers = 0;
  int blocks_per_sm = 0;
  bool is_cooperative = false;

  [[nodiscard]] double time_s() const { return 1e-9 * static_cast<double>(end_ns - start_ns); }
};

/// A kernel that starts before the one ahead of it in its stream has ended, as a dependent launch
/// does, waits for that one. This takes the wait out of each, and sorts them by their start.
void remove_waits(std::vector<Activity>& activities);

/// The time of each, where those that run at once share every moment evenly.
std::vector<double> shares_of_time_s(std::span<const Activity> activities);

/// From the first start to the last end.
double span_s(std::span<const Activity> activities);

}  // namespace smscale
