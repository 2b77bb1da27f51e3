#pragma once

#include <cstddef>
#include <utility>

#include <smscale/cuda_error.hpp>

namespace smscale {

struct BlockShape {
  int threads = 256;
  std::size_t shared_bytes = 0;  ///< dynamic shared memory
};

/// How a kernel fits on an SM of the current device, with blocks of one shape.
struct KernelFacts {
  BlockShape block{};
  int registers = 0;             ///< per thread
  std::size_t shared_bytes = 0;  ///< per block, static and dynamic
  int max_threads = 0;           ///< the largest block that the kernel can have
  int resident_blocks = 0;       ///< per SM; 0 if such a block cannot run
};

/// The fewest blocks that take every thread slot of an SM.
struct FullSm {
  explicit FullSm(int slots) : blocks{(slots + 1023) / 1024}, threads{slots / blocks} {}

  int blocks;
  int threads;  ///< of each
};

/// Loads `kernel`, and raises its limit on dynamic shared memory as far as `block` needs.
inline KernelFacts prepare_kernel(const void* kernel, BlockShape block) {
  cudaFuncAttributes attributes{};
  cuda_check(cudaFuncGetAttributes(&attributes, kernel), "loading a kernel");
  KernelFacts facts{.block = block,
                    .registers = attributes.numRegs,
                    .shared_bytes = attributes.sharedSizeBytes + block.shared_bytes,
                    .max_threads = attributes.maxThreadsPerBlock};
  const auto most_shared_bytes =
      static_cast<std::size_t>(device_attribute(cudaDevAttrMaxSharedMemoryPerBlockOptin));
  if (block.threads > facts.max_threads || facts.shared_bytes > most_shared_bytes) return facts;

  if (const auto allowed_bytes = static_cast<std::size_t>(attributes.maxDynamicSharedSizeBytes);
      block.shared_bytes > allowed_bytes) {
    cuda_check(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                    static_cast<int>(block.shared_bytes)),
               "raising a kernel's shared memory");
  }
  cuda_check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&facts.resident_blocks, kernel,
                                                           block.threads, block.shared_bytes),
             "computing a kernel's occupancy");
  return facts;
}

}  // namespace smscale
