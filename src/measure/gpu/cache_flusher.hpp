#pragma once

#include <smscale/memory.hpp>

namespace smscale {

/// Empties L2 by reading twice its size. Writing would leave dirty lines, whose write-back would be
/// billed to the next kernel.
class CacheFlusher {
 public:
  explicit CacheFlusher(cudaStream_t stream);

  /// The stream's earlier runs must be done. False if lines that a run pinned may have stayed.
  [[nodiscard]] bool flush(cudaStream_t stream) const;

 private:
  DeviceArray<uint4> lines_;
  bool can_pin_ = device_attribute(cudaDevAttrMaxPersistingL2CacheSize) > 0;
};

}  // namespace smscale
