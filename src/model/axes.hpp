#pragma once

// What the planner and the figures must agree on about single axes.

#include <string_view>

namespace smscale {

/// As `[plot] x` names it.
inline constexpr std::string_view block_size_axis = "block_size";
inline constexpr int most_threads = 1024;  ///< in a block

/// The parameter along which a roofline is drawn.
inline constexpr std::string_view intensity_axis = "intensity";

}  // namespace smscale
