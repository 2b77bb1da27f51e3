#pragma once

// Where things are on this machine. All throw MachineError.

#include <filesystem>

namespace smscale {

/// CUDACXX; or the first on the PATH, in /usr/local/cuda, or where this program's own was.
std::filesystem::path find_nvcc();

/// The folder that holds smscale/workload.cuh, beside the program or its bin folder.
std::filesystem::path find_headers();

/// smscale in XDG_CACHE_HOME, or in ~/.cache.
std::filesystem::path cache_folder();

}  // namespace smscale
