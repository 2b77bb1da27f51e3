#pragma once

#include <smscale/ptx.cuh>
#include <smscale/roster.hpp>

namespace smscale {

struct Seat {
  bool admitted;    ///< the same in every thread of the block
  unsigned worker;  ///< in thread 0: this block's number among the admitted, dealt SM by SM
};

/// No block may leave before the chosen SMs are staffed: the blocks still to come would drain
/// through its slot, and a chosen SM could go short. Called by one thread.
__device__ inline void wait_until_staffed(const Roster& roster) {
  // The count only rises, so a copy in this SM's L1 will do if it is complete. That saves all but
  // the SM's first block a trip to L2, which would come at the very end of the kernel.
  if (__ldca(&roster.attendance->staffed_sms) == roster.sm_count) return;
  volatile Attendance& attendance = *roster.attendance;
  const auto over = [&] { return attendance.staffed_sms == roster.sm_count || attendance.gave_up; };
  if (!spin_until(over, roster.patience_ns)) attendance.gave_up = 1;
}

/// Counts this block in at its SM. A block that is not needed returns once all that are needed
/// have arrived. Called by all threads.
__device__ inline Seat admit_this_block(const Roster& roster) {
  Seat seat{};
  if (threadIdx.x == 0) {
    const unsigned sm = this_sm();
    const int rank = roster.rank_of_sm[sm];
    const unsigned arrival = atomicAdd(&roster.attendance->sms[sm].arrived, 1);
    seat = {.admitted = rank >= 0 && arrival < roster.quota,
            .worker = arrival * roster.sm_count + rank};
    if (!seat.admitted) {
      wait_until_staffed(roster);
    } else if (arrival + 1 == roster.quota) {
      atomicAdd(&roster.attendance->staffed_sms, 1);
    }
  }
  seat.admitted = __syncthreads_or(seat.admitted);
  return seat;
}

/// Leaves the proof: `tiles`, as thread 0 has it, goes to the SM on which the block finds itself
/// now. Called by all threads of an admitted block.
__device__ inline void sign_out(const Roster& roster, std::uint64_t tiles) {
  if (threadIdx.x == 0) {
    atomicAdd(&roster.attendance->sms[this_sm()].tiles, tiles);
    wait_until_staffed(roster);
  }
  __syncthreads();  // a warp that left early would free its slot
}

}  // namespace smscale
