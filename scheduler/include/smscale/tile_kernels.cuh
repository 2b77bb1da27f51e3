#pragma once

#include <algorithm>
#include <type_traits>

#include <smscale/queue.hpp>
#include <smscale/roster.cuh>
#include <smscale/work_queue.cuh>

namespace smscale {

/// What all threads of a block do with one tile: `__device__ void operator()(Tile)`. Each thread
/// has its own copy, which can carry state from tile to tile and hand it over in an optional
/// `__device__ void finish()`.
template <class Body>
concept TileBody = std::is_trivially_copyable_v<Body> && requires { &Body::operator(); };

template <TileBody Body>
__device__ void finish(Body& body) {
  if constexpr (requires { &Body::finish; }) body.finish();
}

template <TileBody Body>
__device__ __forceinline__ void work_on_queue(Body& body, const WorkQueue& queue,
                                              const Roster& roster) {
  const Seat seat = admit_this_block(roster);
  if (!seat.admitted) return;  // it was parked until the chosen SMs were staffed

  TileCursor cursor{queue, seat.worker};
  for (Tile tile; cursor.next(tile);) body(tile);
  finish(body);
  sign_out(roster, cursor.taken());
}

template <TileBody Body>
__global__ void persistent_kernel(Body body, WorkQueue queue, Roster roster) {
  work_on_queue(body, queue, roster);
}

/// The queue's state takes a few registers, which can cost a light body some resident blocks. Such
/// a body can set `static constexpr int max_registers`.
template <TileBody Body>
__global__ void __maxnreg__(Body::max_registers)
    capped_persistent_kernel(Body body, WorkQueue queue, Roster roster) {
  work_on_queue(body, queue, roster);
}

template <TileBody Body>
auto persistent_kernel_of() {
  if constexpr (requires { Body::max_registers; }) {
    return capped_persistent_kernel<Body>;
  } else {
    return persistent_kernel<Body>;
  }
}

template <TileBody Body>
__global__ void block_per_tile_kernel(Body body, Tiling tiling, std::uint64_t first_tile) {
  body(tiling.tile(first_tile + blockIdx.x));
  if constexpr (requires { &Body::finish; }) __syncthreads();  // as the queue has one here
  finish(body);
}

template <TileBody Body>
KernelFacts prepare_persistent(BlockShape block) {
  return prepare_kernel(reinterpret_cast<const void*>(persistent_kernel_of<Body>()), block);
}

template <TileBody Body>
KernelFacts prepare_block_per_tile(BlockShape block) {
  return prepare_kernel(reinterpret_cast<const void*>(block_per_tile_kernel<Body>), block);
}

template <TileBody Body>
void launch_persistent(const Body& body, const PersistentLaunch& launch) {
  persistent_kernel_of<
      Body>()<<<launch.grid, launch.block.threads, launch.block.shared_bytes, launch.stream>>>(
      body, launch.queue, launch.roster);
  cuda_check(cudaGetLastError(), "launching the persistent kernel");
}

/// The ordinary way to run tiles: a block each, wherever the GPU puts it.
template <TileBody Body>
void launch_block_per_tile(const Body& body, Tiling tiling, BlockShape block, cudaStream_t stream) {
  constexpr std::uint64_t largest_grid = (std::uint64_t{1} << 31) - 1;
  for (std::uint64_t first = 0; first < tiling.tiles(); first += largest_grid) {
    const auto grid = static_cast<unsigned>(std::min(largest_grid, tiling.tiles() - first));
    block_per_tile_kernel<<<grid, block.threads, block.shared_bytes, stream>>>(body, tiling, first);
    cuda_check(cudaGetLastError(), "launching a kernel");
  }
}

/// Runs `body` once on every tile, on exactly the SMs of `queue`. Returns without waiting.
template <TileBody Body>
void run_tiles(const Queue& queue, const Body& body, const QueueOptions& options,
               cudaStream_t stream) {
  launch_persistent(body, queue.arm(options, prepare_persistent<Body>(options.block), stream));
}

}  // namespace smscale
