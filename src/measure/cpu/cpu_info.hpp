#pragma once

#include <filesystem>
#include <vector>

#include "model/device_info.hpp"

namespace smscale {

/// Its one group of ids holds a hardware thread of each core that this process may use.
DeviceInfo describe_cpu();

/// The same for these hardware `threads`, from a folder laid out as /sys/devices/system/cpu.
DeviceInfo describe_cpu(const std::filesystem::path& cpus, const std::vector<int>& threads);

}  // namespace smscale
