#pragma once

// The driver's calls that the tracer intercepts. The runtime's calls pass through them.

#include <cstdint>
#include <optional>
#include <string_view>

#include <cuda.h>

#include "trace/pass.hpp"

namespace smscale {

/// The work that a call gives the GPU. A copy or a fill has neither a function nor a graph.
struct TracedWork {
  CUstream stream = nullptr;
  CUfunction function = nullptr;  ///< or a CUkernel, which launches take as well
  CUgraphExec graph = nullptr;
  TracedShape shape{};
  /// Whether the call returns before its work has run, which a copy to or from the host need not.
  bool is_asynchronous = false;
};

struct DriverCall {
  enum class Kind : std::uint8_t {
    launches,
    waits,  ///< it may wait for the whole GPU, or leaves work that no launch accounts for
    changes_graph,
    destroys_graph,
    begins_capture,
    ends_capture,
    ends_context,
  };

  Kind kind{};
  TracedWork (*read)(const void* parameters) = nullptr;  ///< if it launches, or has a graph
  bool has_thread_stream = false;  ///< its default stream is the calling thread's own

  /// By the name that CUPTI gives it, so that the versions of CUDA need not agree on numbers.
  static std::optional<DriverCall> named(std::string_view name);

  /// With the default stream by its explicit handle.
  [[nodiscard]] TracedWork work_of(const void* parameters) const;
};

}  // namespace smscale
