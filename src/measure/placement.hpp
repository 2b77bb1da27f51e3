#pragma once

// Which SMs a point gets, and which ones its clusters need.

#include <algorithm>
#include <array>
#include <functional>
#include <optional>

#include <smscale/topology.hpp>

#include "model/device_info.hpp"
#include "model/record.hpp"

namespace smscale {

inline Topology topology_of(const DeviceInfo& device) {
  return Topology{std::vector<SmSet>(device.gpcs.begin(), device.gpcs.end())};
}

/// The scheduler's placement for one of `spread_groups`.
inline Placement spread_by(int group) {
  constexpr std::array placements{Placement::spread, Placement::spread_4, Placement::spread_8,
                                  Placement::spread_16};
  return placements.at(std::ranges::find(spread_groups, group) - spread_groups.begin());
}

/// The first `count` of a placement's listed ids; or all that are `available`, for the reference
/// point. Throws Unsupported for an id that is not available.
std::vector<int> pick_listed(const std::vector<int>& listed, int count,
                             const std::vector<int>& available);

/// Throws Unsupported.
SmSet place(const Point& point, const Topology& topology);

/// For a point that cannot end under its hold: asks `runs` of other placements, and if one shows
/// that the point's SMs lie in too many GPCs or are too few for a cluster, gives it as skipped.
std::optional<Measurement> skip_for_clusters(const Point& point, const DeviceInfo& device,
                                             const std::function<bool(const Point&)>& runs);

}  // namespace smscale
