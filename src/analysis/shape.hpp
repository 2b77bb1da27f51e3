#pragma once

// The shape of a curve, whatever its cause. Each function needs a curve that has a point. None
// claims what the noise of the points leaves open.

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/curves.hpp"

namespace smscale {

/// The blocks or tiles of a run; 0 if that is unknown, as it is inside a library.
std::uint64_t blocks_of(const CurvePoint& point);

/// Where the stretch starts by which the end of a curve is judged: the last point at least a fifth
/// short of the curve's most SMs, or else its first.
const CurvePoint& tail_of(const Curve& curve);

/// The rate per SM of `to` as a share of that of `from`.
double efficiency_between(const CurvePoint& from, const CurvePoint& to);

/// Whether the rate still grows nearly in proportion to the SMs at the curve's end.
bool keeps_scaling(const Curve& curve);

/// Whether the work was offered the whole device, though it may have had too few tiles to use it.
bool reaches_whole_device(const Curve& curve);

/// The rate at which the curve is level at its end, if it is.
std::optional<double> ceiling_of(const Curve& curve);

/// The counts at which the rate jumps by more than the added SMs can explain, and stays up; but
/// not where the blocks are too many for a partial wave to be the cause.
std::vector<int> steps_of(const Curve& curve);

/// A step after a level stretch.
struct Stair {
  const CurvePoint& level_from;
  const CurvePoint& level_to;
  const CurvePoint& top;
};

/// The last one, if its step is large and lies in the upper half of the device.
std::optional<Stair> last_stair_of(const Curve& curve);

/// Of the time on the most SMs, the share that more SMs do not shorten: if the curve bends steadily
/// and still rises at its end.
std::optional<double> fixed_share_of(const Curve& curve);

}  // namespace smscale
