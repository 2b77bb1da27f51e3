#pragma once

#include <chrono>
#include <cstdint>
#include <map>

#include <smscale/memory.hpp>
#include <smscale/topology.hpp>

namespace smscale {

/// What the blocks of one launch write about themselves.
struct Attendance {
  /// A sector each, so that the atomics of different SMs do not queue behind one another.
  struct alignas(32) Sm {
    unsigned arrived;
    unsigned long long tiles;
  };

  unsigned staffed_sms;     ///< chosen SMs that have their whole quota of blocks
  unsigned gave_up;         ///< set by a block whose patience ran out
  unsigned arrived_blocks;  ///< these two are for waiters.cuh
  unsigned finished_blocks;
  alignas(128) Sm sms[sm_id_limit];  // NOLINT(modernize-avoid-c-arrays): device code indexes it
};

/// A kernel's handle on who may work. roster.cuh has the functions that take it.
struct Roster {
  const int* rank_of_sm;  ///< by SM id: its place among the chosen SMs, or -1
  Attendance* attendance;
  unsigned sm_count;  ///< chosen SMs
  unsigned quota;     ///< blocks that each of them admits
  std::uint64_t patience_ns;
};

/// What a launch did, by its own count.
struct RosterReport {
  bool gave_up;        ///< a block's patience ran out
  bool fully_staffed;  ///< false if blocks were still missing at the deadline
  std::map<SmId, std::uint64_t> tiles_by_sm;  ///< only SMs that took any
};

/// Owns the device memory behind a Roster.
class RosterMemory {
 public:
  explicit RosterMemory(SmSet chosen);

  [[nodiscard]] const SmSet& chosen() const { return chosen_; }

  /// Clears the attendance in stream order, for one launch.
  [[nodiscard]] Roster open(int quota, std::chrono::nanoseconds patience,
                            cudaStream_t stream) const;

  /// Waits for `stream`, and reads the attendance.
  [[nodiscard]] RosterReport report(cudaStream_t stream) const;

 private:
  SmSet chosen_;
  DeviceArray<int> rank_of_sm_{sm_id_limit};
  DeviceArray<Attendance> attendance_{1};
};

}  // namespace smscale
