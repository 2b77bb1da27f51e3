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
  bool all_dealt = false;         ///< the workers' first tickets cover every tile
  /// A block draws its next ticket before its last tile, not after. The counter must then stay
  /// within 32 bits.
  bool draws_ahead = false;
};

/// The work in an average tile. A rough figure does.
struct TileCost {
  double bytes = 0;
  double flops = 0;
};

/// The tiles that one ticket should stand for, when `workers` blocks on `sms` SMs share `tiles`.
[[nodiscard]] std::uint32_t choose_batch(TileCost cost, std::uint64_t tiles, int sms, int workers);

/// Whether blocks gain from having their next ticket in hand.
[[nodiscard]] bool should_draw_ahead(TileCost cost, int sms, int blocks_per_sm);

}  // namespace smscale
