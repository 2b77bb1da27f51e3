#pragma once

#include <smscale/work_queue.hpp>

namespace smscale {

/// One block's walk through a WorkQueue. Thread 0 draws the tickets; all threads call `next`.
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
    if (left_ == 0) {
      if (leader) shared().ticket[turn_] = drawn_;
      __syncthreads();
      index_ = shared().ticket[turn_];
      turn_ ^= 1;
      if (index_ >= queue_.tiles) return false;
      left_ = min(std::uint64_t{queue_.batch}, queue_.tiles - index_);
      if (leader) shared().taken += left_;
    } else {
      __syncthreads();
      ++index_;
    }
    // The next ticket travels while the last tile is worked on. Drawn any earlier, it would only
    // scatter the addresses in flight, which costs DRAM bandwidth.
    if (--left_ == 0 && leader) drawn_ = atomicAdd(queue_.next_tile, queue_.batch);
    tile = queue_.tiling.tile(index_);
    return true;
  }

  /// In thread 0: the tiles that this block has taken.
  [[nodiscard]] __device__ std::uint64_t taken() const { return shared().taken; }

 private:
  struct Shared {
    std::uint64_t
        ticket[2];  ///< in turns, so that writing one needs no barrier after the last read
    std::uint64_t taken;
  };

  static __device__ Shared& shared() {
    __shared__ Shared storage;
    return storage;
  }

  const WorkQueue& queue_;
  std::uint64_t drawn_;
  std::uint64_t index_ = 0;
  std::uint32_t left_ = 0;
  std::uint32_t turn_ = 0;
};

}  // namespace smscale
