#pragma once

#include <smscale/tile_kernels.cuh>

namespace smscale {

/// The folk way to use fewer SMs: in a grid that fills the GPU, the first blocks to bump a counter
/// wait, and the rest work. That limits blocks. It limits SMs only where a block fills one.
template <TileBody Body>
__global__ void waiters_kernel(Body body, WorkQueue queue, Roster roster) {
  const unsigned workers = roster.sm_count * roster.quota;
  const unsigned waiters = gridDim.x - workers;
  volatile Attendance& attendance = *roster.attendance;

  unsigned arrival = 0;
  if (threadIdx.x == 0) arrival = atomicAdd(&roster.attendance->arrived_blocks, 1);
  const bool waits = threadIdx.x == 0 && arrival < waiters;
  const auto over = [&] { return attendance.finished_blocks == workers || attendance.gave_up; };
  if (waits && !spin_until(over, roster.patience_ns, 2'000)) attendance.gave_up = 1;
  if (__syncthreads_or(waits)) return;

  TileCursor cursor{queue, arrival - waiters};
  for (Tile tile; cursor.next(tile);) body(tile);
  finish(body);
  if (threadIdx.x == 0) {
    atomicAdd(&roster.attendance->sms[this_sm()].tiles, cursor.taken());
    atomicAdd(&roster.attendance->finished_blocks, 1);
  }
}

template <TileBody Body>
KernelFacts prepare_waiters(BlockShape block) {
  return prepare_kernel(reinterpret_cast<const void*>(waiters_kernel<Body>), block);
}

/// Of the roster it uses only the number of SMs, and its patience must cover the whole run.
template <TileBody Body>
void launch_waiters(const Body& body, const PersistentLaunch& launch) {
  waiters_kernel<<<launch.grid, launch.block.threads, launch.block.shared_bytes, launch.stream>>>(
      body, launch.queue, launch.roster);
  cuda_check(cudaGetLastError(), "launching the waiters");
}

}  // namespace smscale
