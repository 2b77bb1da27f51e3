#pragma once

#include <optional>
#include <string>
#include <vector>

#include <smscale/topology.hpp>

#include "model/device_info.hpp"

namespace smscale {

bool has_driver();

/// A driver before CUDA 12.3 does not tell.
bool is_under_mps(int ordinal);
/// CUDA's 12050 as "12.5".
std::string version_text(int version);

/// See DeviceInfo::architectures.
std::vector<std::string> built_architectures();

/// Makes a CUDA device the current one, and finds its SMs. Throws MachineError, with the cause and
/// the versions of driver and toolkit, if it is missing or cannot run this program's kernels.
Topology start_gpu(int ordinal);

DeviceInfo describe_gpu(int ordinal, const Topology& topology);

/// A variable that keeps kernels from running side by side, with the remedy.
std::optional<std::string> interference_in_environment();
/// The part of that which is no profiler.
std::optional<std::string> serial_launches_in_environment();

/// Why kernels that should run side by side might not.
std::string likely_interference();

}  // namespace smscale
