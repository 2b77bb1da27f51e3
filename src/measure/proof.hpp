#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "model/record.hpp"

namespace smscale {

/// The proof of a run through a queue. Throws PointFailure unless all `tiles` were taken, on
/// `chosen` SMs alone, and on as many of those as there are tiles for.
Proof prove_tiles(const std::map<int, std::uint64_t>& tiles_by_sm, std::uint64_t tiles,
                  const std::vector<int>& chosen);

/// The first `count` of a placement's listed ids; or all that are `available`, for the reference
/// point. Throws Unsupported for an id that is not available.
std::vector<int> pick_listed(const std::vector<int>& listed, int count,
                             const std::vector<int>& available);

}  // namespace smscale
