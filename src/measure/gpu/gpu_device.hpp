#pragma once

#include <memory>

#include "measure/device.hpp"

namespace smscale {

/// Makes that CUDA device the calling thread's current one. Throws MachineError.
std::unique_ptr<Device> open_gpu(int ordinal);

/// The calling thread's current device, with all work going into `stream`. Throws MachineError,
/// also if that stream stays busy for `timeout`.
std::unique_ptr<Device> open_callers_gpu(cudaStream_t stream, Seconds timeout);

}  // namespace smscale
