#include "measure/gpu/cache_flusher.hpp"

namespace smscale {
namespace {

constexpr unsigned threads = 256;

__global__ void flush_kernel(uint4* lines) {
  const uint4 line = lines[std::size_t{blockIdx.x} * threads + threadIdx.x];
  // Never true of zeros, but the compiler must load all of the line to know.
  if ((line.x | line.y | line.z | line.w) != 0) *lines = {};
}

std::size_t blocks_for_twice_the_cache() {
  return 2 * device_attribute(cudaDevAttrL2CacheSize) / (threads * sizeof(uint4)) + 1;
}

}  // namespace

CacheFlusher::CacheFlusher(cudaStream_t stream) : lines_{blocks_for_twice_the_cache() * threads} {
  lines_.zero(stream);
}

bool CacheFlusher::flush(cudaStream_t stream) const {
  // No amount of reading evicts a line that was loaded as evict_last, or in a persisting window.
  const bool unpinned = !can_pin_ || cudaCtxResetPersistingL2Cache() == cudaSuccess;
  if (!unpinned) cudaGetLastError();
  flush_kernel<<<lines_.size() / threads, threads, 0, stream>>>(lines_.data());
  cuda_check(cudaGetLastError(), "flushing the cache");
  return unpinned;
}

}  // namespace smscale
