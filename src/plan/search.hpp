#pragma once

#include <map>
#include <optional>
#include <span>

namespace smscale {

/// The count that `sms = "auto"` measures next, of the ascending `candidates`; none when the fewest
/// SMs for 90% and 95% of the best rate are known, or `most_auto_points` are spent.
/// `speeds` has each count tried so far with its runs a second, or 0 where it gave no number.
std::optional<int> next_auto_count(std::span<const int> candidates,
                                   const std::map<int, double>& speeds, double timer_tick_s);

}  // namespace smscale
