#pragma once

// A kernel's file can be C++17, so this and what it includes are too.

#include <cstddef>

#include <smscale/kernel_facts.hpp>

namespace smscale {

/// Memory on the device, as a std::span would have it.
struct DeviceBytes {
  std::byte* address;
  std::size_t bytes;

  [[nodiscard]] std::byte* data() const { return address; }
  [[nodiscard]] std::size_t size() const { return bytes; }
};

/// A user's kernel in a shared object. That has a CUDA runtime of its own, which alone knows the
/// kernel, so it launches and checks for itself.
class KernelModule {
 public:
  KernelModule() = default;
  KernelModule(const KernelModule&) = delete;
  KernelModule& operator=(const KernelModule&) = delete;
  virtual ~KernelModule() = default;

  /// Whether that argument points to memory that is not const.
  [[nodiscard]] virtual bool may_write(std::size_t argument) const = 0;
  [[nodiscard]] virtual KernelFacts prepare(BlockShape block) const = 0;
  virtual void launch(const cudaLaunchConfig_t& config, void** arguments) const = 0;
  /// The device memory of a `__constant__` or `__device__` variable, in the experiment's order.
  [[nodiscard]] virtual DeviceBytes symbol(std::size_t index) const = 0;
};

}  // namespace smscale
