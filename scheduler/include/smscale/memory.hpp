#pragma once

#include <cstddef>
#include <limits>
#include <memory>
#include <new>
#include <span>
#include <vector>

#include <smscale/cuda_error.hpp>

namespace smscale {

/// Uninitialised device memory. Freeing it waits for the whole device.
template <class T>
class DeviceArray {
 public:
  explicit DeviceArray(std::size_t size) : size_{size} {
    if (size > std::numeric_limits<std::size_t>::max() / sizeof(T)) {
      throw CudaError{cudaErrorMemoryAllocation, "allocating device memory"};
    }
    void* memory = nullptr;
    cuda_check(cudaMalloc(&memory, size_bytes()), "allocating device memory");
    data_.reset(static_cast<T*>(memory));
  }

  [[nodiscard]] T* data() const { return data_.get(); }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t size_bytes() const { return size_ * sizeof(T); }

  void zero(cudaStream_t stream) const {
    cuda_check(cudaMemsetAsync(data(), 0, size_bytes(), stream), "clearing device memory");
  }

  /// Overwrites the first elements, and waits until they are on the device.
  void upload(std::span<const T> values, cudaStream_t stream) const {
    copy(data(), values.data(), values.size_bytes(), stream);
  }

  /// The contents once the work in `stream` is done.
  [[nodiscard]] std::vector<T> download(cudaStream_t stream) const {
    std::vector<T> values(size_);
    copy(values.data(), data(), size_bytes(), stream);
    return values;
  }

 private:
  static void copy(T* to, const T* from, std::size_t bytes, cudaStream_t stream) {
    cuda_check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream), "copying memory");
    cuda_check(cudaStreamSynchronize(stream), "copying memory");
  }

  struct Free {
    void operator()(T* memory) const { cudaFree(memory); }
  };
  std::unique_ptr<T, Free> data_;
  std::size_t size_;
};

/// A value in pinned host memory that a running kernel sees too. It carries signals between the
/// host and the device without needing a free SM or a stream.
template <class T>
class Mapped {
 public:
  Mapped() {
    void* memory = nullptr;
    cuda_check(cudaHostAlloc(&memory, sizeof(T), cudaHostAllocMapped), "allocating pinned memory");
    value_.reset(new (memory) T{});
  }

  /// Valid on both sides, since addressing is unified.
  [[nodiscard]] T* get() const { return value_.get(); }
  volatile T* operator->() const { return value_.get(); }

 private:
  struct Free {
    void operator()(T* memory) const { cudaFreeHost(memory); }
  };
  std::unique_ptr<T, Free> value_;
};

}  // namespace smscale
