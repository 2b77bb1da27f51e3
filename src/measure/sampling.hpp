#pragma once

// A point's samples, under each kind of load. Both fill in the samples, the clock and the host's
// time to enqueue.

#include <optional>
#include <span>

#include "measure/device.hpp"
#include "measure/pacer.hpp"

namespace smscale {

/// Single runs, until the median is known. `first` is one that was taken already.
void sample_burst(Sampler& sampler, Pacer& pacer, std::optional<Sample> first,
                  const MeasureSettings& settings, Deadline& deadline, Measurement& result);

/// Windows of runs back to back, until two in a row agree. A sample is the mean run of a window:
/// the median run would miss the moments when the clock dips.
void sample_sustained(Sampler& sampler, const MeasureSettings& settings, Deadline& deadline,
                      Measurement& result);

/// Whether a burst needs no more samples, after `spent` on taking these.
bool has_enough(std::span<const double> samples_s, Seconds spent, const MeasureSettings& settings);

}  // namespace smscale
