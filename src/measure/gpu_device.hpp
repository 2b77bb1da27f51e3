#pragma once

#include <memory>

#include "measure/device.hpp"

namespace smscale {

/// Makes that CUDA device the calling thread's current one. Throws MachineError.
std::unique_ptr<Device> open_gpu(int ordinal);

}  // namespace smscale
