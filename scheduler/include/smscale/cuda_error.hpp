#pragma once

#include <stdexcept>
#include <string>

#include <cuda_runtime_api.h>

namespace smscale {

class CudaError : public std::runtime_error {
 public:
  CudaError(cudaError_t code, const std::string& doing)
      : std::runtime_error{doing + ": " + cudaGetErrorString(code)}, code_{code} {}

  [[nodiscard]] cudaError_t code() const { return code_; }

 private:
  cudaError_t code_;
};

/// Throws unless `status` is success. `doing` names the step, as in "allocating device memory".
inline void cuda_check(cudaError_t status, const char* doing) {
  if (status == cudaSuccess) return;
  cudaGetLastError();  // or the next launch would be blamed for this error
  throw CudaError{status, doing};
}

/// The number of the calling thread's current device.
inline int current_device() {
  int device = 0;
  cuda_check(cudaGetDevice(&device), "finding the current device");
  return device;
}

/// An attribute of the current device.
inline int device_attribute(cudaDeviceAttr attribute) {
  int value = 0;
  cuda_check(cudaDeviceGetAttribute(&value, attribute, current_device()),
             "reading a device attribute");
  return value;
}

}  // namespace smscale
