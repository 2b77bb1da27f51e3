#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "model/device_info.hpp"
#include "model/record.hpp"
#include "support/clock.hpp"

namespace smscale {

/// The proof of a run through a queue. Throws PointFailure unless all `tiles` were taken, on
/// `chosen` SMs alone, and on as many of those as there are tiles for.
Proof prove_tiles(const std::map<int, std::uint64_t>& tiles_by_sm, std::uint64_t tiles,
                  const std::vector<int>& chosen);

/// For a point that has its samples. Throws PointFailure if its stated work is more than the
/// hardware can do in its time. `may_reread` says that its working set can be less than stated.
void require_possible_rate(const Measurement& result, const DeviceInfo& device,
                           bool may_reread = false);

/// One trial's time; empty if the trial failed.
using Timing = std::function<std::optional<Seconds>()>;

/// Whether `suspect` takes over 3% longer than `control`, beyond what any noise does. Both are
/// timed in pairs, and unless they differ, one pair is enough. Empty if a trial failed. It makes do
/// with fewer pairs once `is_time_short()`.
std::optional<bool> takes_longer(const Timing& suspect, const Timing& control,
                                 const std::function<bool()>& is_time_short);

/// Throws PointFailure if the two sides of a co-run have an SM in common.
void require_disjoint(const Proof& one, const Proof& other);

}  // namespace smscale
