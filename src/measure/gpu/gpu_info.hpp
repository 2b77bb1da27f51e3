#pragma once

#include <string>

#include <smscale/topology.hpp>

#include "model/device_info.hpp"

namespace smscale {

/// Makes a CUDA device the current one, and finds its SMs. Throws MachineError, with the cause and
/// the versions of driver and toolkit, if it is missing or cannot run this program's kernels.
Topology start_gpu(int ordinal);

DeviceInfo describe_gpu(int ordinal, const Topology& topology);

/// Why kernels that should run side by side might not, judged by the environment.
std::string likely_interference();

}  // namespace smscale
