#pragma once

// Measuring Python's callables. Requests are as _session.py writes them.

#include <array>
#include <cstdint>

#include <cuda_runtime_api.h>

#include "model/results.hpp"
#include "store/json.hpp"
#include "support/lent_thread.hpp"

namespace smscale {

/// How one callable is called. _native.py repeats this.
struct Caller {
  enum Step : int { reset, launch, check, prepare, poison };  // NOLINT(performance-enum-size): C's
  enum Outcome : int { stop, done, wrong };                   // NOLINT(performance-enum-size)

  Outcome (*take)(Step step);
  cudaStream_t stream;  ///< for that step
  int sms;
  std::uint64_t returned_bytes;  ///< see Callable
  std::array<char, 512> fault;   ///< where a failed check leaves its reason
};

// These give the points of this call alone.

Results sweep(const Json& request, const char* folder, Caller& caller);

Results budget(const Json& request, const char* folder, Caller& caller);
/// The first side runs on this thread, and the second on one that serves `second_sides_thread`.
Results corun(const Json& request, const char* folder, Caller& first, Caller& second);

Results profile(const Json& request, const char* folder, Caller& caller);

LentThread& second_sides_thread();

}  // namespace smscale
