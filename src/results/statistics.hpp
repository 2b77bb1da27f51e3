#pragma once

#include <span>

namespace smscale {

/// What a point's samples say of its time. No distribution is assumed.
struct Estimate {
  double median = 0;
  /// Order statistics that enclose the true median with a probability of at least 93%, which is
  /// what five samples can give. Under five, they are the least and the greatest sample.
  double low = 0;
  double high = 0;

  /// The farther of the two ends, as a fraction of the median.
  [[nodiscard]] double uncertainty() const;
};

/// `samples` must not be empty.
Estimate estimate(std::span<const double> samples);

inline double median(std::span<const double> samples) { return estimate(samples).median; }

}  // namespace smscale
