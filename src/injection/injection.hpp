#pragma once

namespace smscale {

/// Reads from the environment which range makes a pass. NVTX can start before CUDA does, or after.
void start_injection();

}  // namespace smscale
