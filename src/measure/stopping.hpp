#pragma once

#include <span>

#include "model/point.hpp"

namespace smscale {

inline constexpr int least_samples = 5;

/// Whether a point needs no more samples, after `spent` on taking these.
bool has_enough(std::span<const double> samples_s, Seconds spent, const MeasureSettings& settings);

}  // namespace smscale
