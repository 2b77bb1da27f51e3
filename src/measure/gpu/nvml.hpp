#pragma once

// The driver's management library, looked up at run time. All of these throw Unsupported.

#include <string>

namespace smscale {

/// As nvidia-smi has it: "580.65.06".
std::string driver_release();

class NvmlGpu {
 public:
  explicit NvmlGpu(const std::string& uuid);

  /// The board's energy counter.
  [[nodiscard]] unsigned long long millijoules() const;
  /// Those that have a CUDA context on it.
  [[nodiscard]] unsigned compute_processes() const;

 private:
  struct Handle;  ///< NVML's, which needs no freeing
  Handle* handle_ = nullptr;
};

}  // namespace smscale
