#pragma once

// Telling a change between two measurements of a curve from their noise.

#include <span>
#include <vector>

#include "model/statistics.hpp"

namespace smscale {

/// The times of the same work on the same number of SMs.
struct TimePair {
  int sms;
  Estimate before;
  Estimate after;

  /// As a fraction: above zero if it has become slower.
  [[nodiscard]] double change() const { return (after.median / before.median) - 1; }
};

/// Neighbouring points that all changed the same way, but for single ones among them.
struct Stretch {
  int from_sms = 0;
  int to_sms = 0;
  double change = 0;  ///< the median
};

/// Those beyond `tolerance`, and beyond the noise: that of each point, the `drift` that the runs
/// showed, and the scatter of the changes along the curve. `pairs` ascend.
std::vector<Stretch> changed_stretches(std::span<const TimePair> pairs, double tolerance,
                                       double drift);

}  // namespace smscale
