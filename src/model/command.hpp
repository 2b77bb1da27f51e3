#pragma once

// Work that is measured as a whole, by the wall clock or by what it prints.

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace smscale {

// The workloads of such records. No kernel can have these names.
inline constexpr std::string_view command_workload = "command line";
inline constexpr std::string_view function_workload = "function call";

constexpr bool is_by_wall_clock(std::string_view workload) {
  return workload == command_workload || workload == function_workload;
}

/// What Metrics::sampled is, unless the samples are of a rate.
inline constexpr std::array<std::string_view, 4> sampled_times{"run", "range", "call", "latency"};

/// A user's command, and how it gives a sample. What is not given is empty.
struct CommandSpec {
  std::vector<std::string> words{};
  std::string server{};  ///< a shell command, which `words` then only loads
  std::string ready{};   ///< a shell command that succeeds once the server is up
  std::string range{};   ///< of NVTX

  // Patterns for the output of `words`.
  std::string rate{};
  std::string latency{};
  std::string rate_unit{};

  std::string folder{};  ///< in which all of them run
  double timeout_s = 0;  ///< for each wait; 0 to go by what the first run took

  /// Whether one start gives many samples.
  [[nodiscard]] bool is_long_running() const { return !server.empty() || !range.empty(); }
};

}  // namespace smscale
