#pragma once

#include <smscale/work_queue.hpp>

namespace smscale {

/// One block's walk through a WorkQueue. Thread 0 draws the tickets; all threads call `next`.
/// What it can, it keeps in shared memory: each register that it took from the body could cost an
/// SM some of its resident blocks.
class TileCursor {
 public:
  /// The first ticket is dealt, not drawn. That spares the counter a stampede, and gives every SM
  /// work as long as there are as many tiles as SMs.
  __device__ TileCursor(const WorkQueue& queue, unsigned worker)
      : queue_{queue}, drawn_{std::uint64_t{worker} * queue.batch} {
    if (threadIdx.x == 0) shared().taken = 0;
  }

  /// False when the queue is empty. It has a barrier, so a body can reuse its shared memory from
  /// tile to tile.
  __device__ bool next(Tile& tile) {
    const bool leader = threadIdx.x == 0;
    const std::uint32_t step = place_ / 2;
    std::uint64_t& ticket = shared().ticket[place_ % 2];
    if (leader && step == 0) ticket = drawn_ != not_drawn ? drawn_ : draw();
    __syncthreads();
    const std::uint64_t index = ticket + step;
    if (index >= queue_.tiles) return false;

    const bool is_last = step + 1 == queue_.batch;
    place_ = is_last ? ~place_ % 2 : place_ + 2;
    if (leader) {
      ++shared().taken;
      if (is_last) drawn_ = queue_.all_dealt ? past_the_end : not_drawn;
      // The next ticket travels while the last tile is worked on. Drawn any earlier, it would only
      // scatter the addresses in flight, which costs DRAM bandwidth.
      if (is_last && queue_.draws_ahead) drawn_ = draw();
    }
    tile = queue_.tiling.tile(index);
    return true;
  }

  /// In thread 0: the tiles that this block has taken.
  [[nodiscard]] __device__ std::uint64_t taken() const { return shared().taken; }

 private:
  static constexpr std::uint64_t not_drawn = ~0ULL;
  static constexpr std::uint64_t past_the_end = not_drawn - 1;

  __device__ std::uint64_t draw() const { return atomicAdd(queue_.next_tile, queue_.batch); }

  struct Shared {
    /// Used in turns, so that writing one needs no barrier after the last read of the other.
    std::uint64_t ticket[2];
    std::uint64_t taken;
  };

  static __device__ Shared& shared() {
    __shared__ Shared storage;
    return storage;
  }

  const WorkQueue& queue_;
  std::uint64_t drawn_;
  std::uint32_t place_ = 0;  ///< twice the tiles done of this ticket, plus whose turn it is
};

}  // namespace smscale
