#pragma once

#include <cstddef>
#include <span>

#include <smscale/kernel_facts.hpp>

namespace smscale {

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
  virtual void launch(dim3 grid, dim3 block, std::size_t shared_bytes, cudaStream_t stream,
                      void** arguments) const = 0;
  /// The device memory of a `__constant__` or `__device__` variable, in the experiment's order.
  [[nodiscard]] virtual std::span<std::byte> symbol(std::size_t index) const = 0;
};

}  // namespace smscale
