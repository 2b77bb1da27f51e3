#pragma once

#include "measure/interference.hpp"
#include "model/device_info.hpp"

namespace smscale {

/// For the current CUDA device, which is `device`. It loads a kernel, so make it before any hold.
InterferenceProbe make_probe(const DeviceInfo& device);

}  // namespace smscale
