#pragma once

namespace smscale {

/// Reads from the environment which range makes a pass. NVTX can start before CUDA does, or after.
void start_injection();

/// In its place, where that range is only timed.
void start_range_timer();

}  // namespace smscale
