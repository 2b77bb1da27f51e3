#pragma once

#include <cuda_runtime_api.h>

namespace smscale {

/// The newest CUDA that the driver supports, as 12050 for 12.5; 0 without a driver.
inline int driver_version() {
  int version = 0;
  cudaDriverGetVersion(&version);
  return version;
}

inline int driver_major_version() { return driver_version() / 1000; }

}  // namespace smscale
