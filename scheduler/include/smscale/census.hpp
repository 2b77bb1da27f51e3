#pragma once

#include <smscale/memory.hpp>
#include <smscale/topology.hpp>

namespace smscale {

/// Finds the SMs on which a stream's kernels can run right now.
class Census {
 public:
  /// Allocates and loads all that `take` needs, so that it can be called while SMs are held.
  Census();

  /// Floods the GPU with the smallest blocks there are, and waits for them.
  [[nodiscard]] SmSet take(cudaStream_t stream) const;

 private:
  DeviceArray<unsigned> seen_{sm_id_limit};
};

}  // namespace smscale
