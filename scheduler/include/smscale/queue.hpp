#pragma once

#include <chrono>

#include <smscale/kernel_facts.hpp>
#include <smscale/roster.hpp>
#include <smscale/work_queue.hpp>

namespace smscale {

struct QueueOptions {
  Tiling tiling{};
  BlockShape block{};
  TileCost tile_cost{};
  int blocks_per_sm = 0;  ///< 0 for as many as fit
  /// How long blocks wait for the chosen SMs to be staffed.
  std::chrono::nanoseconds patience = std::chrono::milliseconds{500};
};

/// The arguments of one launch of the persistent kernel.
struct PersistentLaunch {
  unsigned grid;
  BlockShape block;
  WorkQueue queue;
  Roster roster;
  cudaStream_t stream;
};

/// The host's side of the persistent kernel: it runs tiles on an exact set of SMs. `run_tiles` in
/// tile_kernels.cuh launches through it. Launches through one Queue must not overlap.
class Queue {
 public:
  explicit Queue(const SmSet& sms);

  /// Resets the counters in stream order. `facts` must be those of the very kernel to be launched.
  /// Throws std::invalid_argument if the blocks asked for do not fit an SM.
  [[nodiscard]] PersistentLaunch arm(const QueueOptions& options, const KernelFacts& facts,
                                     cudaStream_t stream) const;

  /// Waits for `stream`, and tells what the last launch did. Unless it was fully staffed, tiles may
  /// have been left out.
  [[nodiscard]] RosterReport report(cudaStream_t stream) const { return roster_.report(stream); }

 private:
  RosterMemory roster_;
  DeviceArray<unsigned long long> next_tile_{1};
};

}  // namespace smscale
