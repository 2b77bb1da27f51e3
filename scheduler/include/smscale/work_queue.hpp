#pragma once

#include <cstdint>

#include <smscale/tile.hpp>

namespace smscale {

/// A kernel's handle on the tiles. work_queue.cuh draws from it.
struct WorkQueue {
  Tiling tiling;
  std::uint64_t tiles;
  std::uint32_t batch;            ///< tiles a ticket
  unsigned long long* next_tile;  ///< the first tile of the next ticket
};

/// The work in an average tile. A rough figure does.
struct TileCost {
  double bytes = 0;
  double flops = 0;
};

/// The tiles that one ticket should stand for, when `workers` blocks on `sms` SMs share `tiles`.
[[nodiscard]] std::uint32_t choose_batch(TileCost cost, std::uint64_t tiles, int sms, int workers);

}  // namespace smscale
