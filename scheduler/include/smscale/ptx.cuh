#pragma once

#include <cstdint>

namespace smscale {

/// The SM that runs this thread. Volatile, because preemption can move a block.
__device__ inline unsigned this_sm() {
  unsigned id;
  asm volatile("mov.u32 %0, %%smid;" : "=r"(id));
  return id;
}

/// A clock that all SMs share. It ticks every 32 ns on Hopper and about every microsecond before.
__device__ inline std::uint64_t global_time_ns() {
  std::uint64_t time;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(time));
  return time;
}

__device__ inline void prefetch_into_l2(const void* global_address) {
  asm volatile("prefetch.global.L2 [%0];" : : "l"(__cvta_generic_to_global(global_address)));
}

/// Sleeps between polls until `done()`. False if `patience_ns` ran out first.
template <class Condition>
__device__ bool spin_until(Condition done, std::uint64_t patience_ns, unsigned nap_ns = 500) {
  if (done()) return true;
  const std::uint64_t start = global_time_ns();
  for (;;) {
    __nanosleep(nap_ns);
    // The time is read first, so that a thread preempted in between looks once more.
    const bool late = global_time_ns() - start > patience_ns;
    if (done()) return true;
    if (late) return false;
  }
}

/// Keeps the calling thread, and so its block's place on the SM, for a while.
__device__ inline void linger(std::uint64_t duration_ns) {
  spin_until([] { return false; }, duration_ns);
}

}  // namespace smscale
