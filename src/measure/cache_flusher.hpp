#pragma once

#include <smscale/memory.hpp>

namespace smscale {

/// Empties L2 by reading twice its size. Writing would leave dirty lines, whose write-back would be
/// billed to the next kernel.
class CacheFlusher {
 public:
  explicit CacheFlusher(cudaStream_t stream);
  void flush(cudaStream_t stream) const;

 private:
  DeviceArray<uint4> lines_;
};

}  // namespace smscale
