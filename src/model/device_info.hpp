#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace smscale {

/// A GPU, or the CPU with its cores in the place of SMs. What is unknown is 0 or empty.
struct DeviceInfo {
  bool is_cpu = false;
  std::string name{};
  std::string uuid{};
  int sms = 0;
  std::vector<std::vector<int>> gpcs{};  ///< the SM ids of each group
  std::uint64_t cache_bytes = 0;         ///< the last level
  std::uint64_t memory_bytes = 0;
  std::string compute_capability{};  ///< "9.0"
  double max_clock_mhz = 0;
  int threads_per_sm = 0;
  /// The SM counts that a green context can have, ascending: by default, and at the fine step.
  std::vector<int> green_counts{};
  std::vector<int> fine_green_counts{};
  int copy_engines = 0;           ///< asyncEngineCount
  bool has_watchdog = false;      ///< it drives a display, which ends long kernels
  std::string driver_version{};   ///< the newest CUDA version that the driver supports
  std::string toolkit_version{};  ///< the one that built the program
  /// The variables set for CUDA and MPS, which can hide SMs or serialise kernels.
  std::map<std::string, std::string> environment{};
  double timer_tick_s = 0;        ///< the least step of the timer
  double memory_bytes_per_s = 0;  ///< the nominal peak
  /// The architecture of that code of the program which runs here, as "sm_90" or "compute_75".
  std::string built_for{};
  /// All that the program was built for, as CMake names them: "80-real", "90".
  std::vector<std::string> architectures{};
  std::uint64_t shared_bytes_per_sm = 0;
  bool shares_host_memory = false;  ///< as Jetson and DGX Spark do
  bool uses_mps = false;

  /// "SM" or "core"; an "s" makes the plural.
  [[nodiscard]] std::string unit() const { return is_cpu ? "core" : "SM"; }

  /// What the other side of a co-run asks for: the rest, or the whole device too.
  [[nodiscard]] int neighbours_count(int count) const { return count == sms ? count : sms - count; }

  /// For up to two dozen counts that a green context or a percentage can give: 8 on an H100.
  [[nodiscard]] int step_of_a_program() const {
    const auto step = static_cast<int>(std::bit_ceil((static_cast<unsigned>(sms) + 23) / 24));
    return is_cpu ? step : std::clamp(step, 2, 8);
  }

  [[nodiscard]] std::string model() const {
    return name + " with " + std::to_string(sms) + ' ' + unit() + 's';
  }

  /// False if either has no `built_for`.
  [[nodiscard]] bool is_other_build_than(const DeviceInfo& other) const {
    return !built_for.empty() && !other.built_for.empty() && built_for != other.built_for;
  }

  /// Whether results of the two can be part of one curve. Under another driver, or from another
  /// build, they cannot.
  [[nodiscard]] bool is_same_as(const DeviceInfo& other) const {
    return is_cpu == other.is_cpu && name == other.name && sms == other.sms && uuid == other.uuid &&
           driver_version == other.driver_version && !is_other_build_than(other);
  }

  bool operator==(const DeviceInfo&) const = default;
};

}  // namespace smscale
