#pragma once

#include <smscale/work_queue.hpp>

namespace smscale {

/// One block's walk through a WorkQueue. Thread 0 draws the tickets; all threads call `next`.
/// It keeps little in registers: each that it took from the body could cost an SM resident blocks.
class TileCursor {
 public:
  /// The first ticket is dealt, not drawn. That spares the counter a stampede, and gives every SM
  /// work as long as there are as many tiles as SMs.
  __device__ TileCursor(const WorkQueue& queue, unsigned worker)
      : queue_{queue}, next_{std::uint64_t{worker} * queue.batch} {
    if (threadIdx.x == 0) shared().taken = 0;
  }

  /// False when the queue is empty. It has a barrier, so a body can reuse its shared memory from
  /// tile to tile.
  __device__ bool next(Tile& tile) {
    if (left_ != 0) {
      __syncthreads();
    } else if (!open_ticket()) {
      return false;
    }
    tile = queue_.tiling.tile(next_++);
    // The next ticket travels while the last tile is worked on. Drawn any earlier, it would only
    // scatter the addresses in flight, which costs DRAM bandwidth.
    if (--left_ == 0 && threadIdx.x == 0 && queue_.draws_ahead) next_ = draw_ahead();
    return true;
  }

  /// In thread 0: the tiles that this block has taken.
  [[nodiscard]] __device__ std::uint64_t taken() const { return shared().taken; }

 private:
  __device__ std::uint64_t draw() const { return atomicAdd(queue_.next_tile, queue_.batch); }

  /// A draw that nothing waits for until its ticket is opened. The compiler would wait at once to
  /// move a pair of registers, so only the counter's low word is drawn from. It would also wait, to
  /// share one atomic among the warp, if it could tell that `threadIdx.y` is always 0.
  __device__ std::uint32_t draw_ahead() const {
    return atomicAdd(reinterpret_cast<unsigned*>(queue_.next_tile) + threadIdx.y, queue_.batch);
  }

  /// Thread 0 shows the block its ticket. False if that lies past the last tile.
  __device__ bool open_ticket() {
    std::uint64_t& ticket = shared().ticket[turn_];
    if (threadIdx.x == 0) {
      if (!queue_.draws_ahead && taken() != 0) next_ = queue_.all_dealt ? queue_.tiles : draw();
      ticket = next_;
    }
    __syncthreads();
    next_ = ticket;
    if (next_ >= queue_.tiles) return false;

    left_ = min(std::uint64_t{queue_.batch}, queue_.tiles - next_);
    if (threadIdx.x == 0) shared().taken += left_;
    turn_ ^= 1;
    return true;
  }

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
  std::uint64_t next_;      ///< the next tile; in thread 0 after a ticket's last, the next ticket
  std::uint32_t left_ = 0;  ///< tiles of this ticket
  std::uint32_t turn_ = 0;
};

}  // namespace smscale
