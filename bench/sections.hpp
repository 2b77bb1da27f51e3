#pragma once

#include <string>
#include <vector>

#include <fmt/format.h>

namespace smscale {

/// Prints a figure at once, with what it was made from.
inline void show(const std::string& what, double figure, const std::string& detail = "") {
  fmt::print("{:<52} {:>9.4g}  {}\n", what, figure, detail);
  std::fflush(stdout);
}

/// The built-in kernels against what they stand for.
void bench_kernels();

/// The limiters against one another.
void bench_limiters();

/// What the limiters add to kernels of a few microseconds.
void bench_short();

/// Whether tensor-core work has one speed in a burst, and one under a sustained load.
void bench_burst();
void bench_sustained();

/// `sms = "auto"` against a full sweep.
void bench_auto();

/// The program on a whole sweep: time, memory, repeatability.
void bench_sweep();

/// The program on 100,000 points. It needs no GPU.
void bench_scale();

/// The model of `analyze` on the long curves of results folders. It needs no GPU.
void bench_model(const std::vector<std::string>& folders);

}  // namespace smscale
