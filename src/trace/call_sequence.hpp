#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "model/profile.hpp"

namespace smscale {

/// The order of a pass's calls, in bounded memory. Past a limit it keeps only how often each kernel
/// was called in each of some equal stretches. Taking every n-th call instead would miss whole
/// kernels of a loop.
class CallSequence {
 public:
  void add(std::size_t kernel);

  /// It has every call, in at most `most_sequence_entries` or one for each kernel.
  [[nodiscard]] std::vector<Calls> calls() const;

 private:
  void join_neighbours();

  std::vector<std::map<std::size_t, std::uint64_t>> stretches_;
  std::uint64_t calls_per_stretch_ = 1;
  std::uint64_t calls_ = 0;
  std::size_t entries_ = 0;
};

}  // namespace smscale
