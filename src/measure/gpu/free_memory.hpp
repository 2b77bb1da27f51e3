#pragma once

#include <cstdint>
#include <filesystem>

#include "model/device_info.hpp"

namespace smscale {

/// What can be allocated on `device`, where cudaMemGetInfo reports `reported_bytes` as free. If the
/// GPU shares the host's memory, that leaves out the page cache, which Linux gives up on demand.
std::uint64_t allocatable_bytes(const DeviceInfo& device, std::uint64_t reported_bytes,
                                const std::filesystem::path& meminfo = "/proc/meminfo");

}  // namespace smscale
