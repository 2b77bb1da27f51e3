#pragma once

// What a profile stores beside its records.

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/record.hpp"

namespace smscale {

/// The workload of a profile's records.
inline constexpr std::string_view kernel_workload = "kernel";

inline const Note calls_differ{
    "calls_differ", Severity::warning,
    "its calls differ in number between passes, so its time goes by the mean call"};

inline const Note work_changes{
    "work_changes", Severity::warning,
    "its work changes from call to call, so no call can stand for another"};

inline Note no_wall_clock_note(std::string_view cause) {
  return {"no_wall_clock", Severity::warning,
          "Timing it by the wall clock failed: " + std::string{cause}};
}

struct KernelInfo {
  std::string label{};
  std::string name{};     ///< demangled, in full
  std::string range{};    ///< empty if there is none
  std::string grid{};     ///< as "128x4"; empty for a copy or a fill
  double mean_calls = 0;  ///< over all passes, also those that lacked it

  bool operator==(const KernelInfo&) const = default;
};

using KernelsByLabel = std::map<std::string_view, const KernelInfo*>;

/// A stretch of a pass.
struct Calls {
  std::size_t kernel = 0;  ///< an index
  std::uint64_t count = 1;

  bool operator==(const Calls&) const = default;
};

inline constexpr std::size_t most_sequence_entries = 4000;

struct ProfileInfo {
  std::vector<KernelInfo> kernels{};
  /// The calls of one pass, in order. In a long pass, those of a kernel within a stretch are
  /// joined.
  std::vector<Calls> sequence{};
  std::size_t passes = 0;            ///< that were measured
  std::size_t planned_passes = 0;    ///< an estimate, until they are all measured
  double traced_s = 0;               ///< how long those took, with the warm-ups
  std::vector<Record> wall_clock{};  ///< of untraced passes: on the whole GPU, and maybe a curve

  bool operator==(const ProfileInfo&) const = default;
};

}  // namespace smscale
