#pragma once

// Where things are on this machine. All throw MachineError.

#include <filesystem>
#include <string>
#include <vector>

namespace smscale {

struct Nvcc {
  std::filesystem::path path;
  int major = 0;
  int minor = 0;
  std::string banner{};  ///< all that --version prints

  [[nodiscard]] std::filesystem::path toolkit() const;
  /// The GPUs that it has machine code for, as 90 for sm_90.
  [[nodiscard]] std::vector<int> architectures() const;
  /// The option that names the g++ with which it built this program, or that of its conda
  /// environment. Empty if there is neither, or NVCC_CCBIN names one.
  [[nodiscard]] std::vector<std::string> host_compiler_option() const;
  /// Whether its g++ is conda's: that of its own environment, or of the active one.
  [[nodiscard]] bool uses_condas_compiler() const;
  /// Whether a driver for that CUDA can run its code. 0 stands for none.
  [[nodiscard]] bool suits_driver(int driver_major) const {
    return driver_major == 0 || major <= driver_major;
  }
};

/// The first of `candidates` that is recent enough. One that suits the driver comes before others.
Nvcc choose_nvcc(const std::vector<std::filesystem::path>& candidates, int driver_major);

/// CUDACXX; or one on the PATH, in /usr/local/cuda, or where this program's own was.
Nvcc find_nvcc();

/// The folder that holds smscale/workload.cuh, beside the program or its bin folder.
std::filesystem::path find_headers();

/// smscale in XDG_CACHE_HOME, or in ~/.cache.
std::filesystem::path cache_folder();

}  // namespace smscale
