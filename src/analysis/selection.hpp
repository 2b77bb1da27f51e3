#pragma once

#include <optional>
#include <string>

#include "model/results.hpp"

namespace smscale {

/// The fewest measured SMs that reach `share` of the best rate, at the best block size. `name` is a
/// label or a caption, and is needed where there are several curves. Throws InputError unless it
/// picks exactly one curve, and that has budgets.
int sms_for(const Results& results, double share, const std::optional<std::string>& name);

}  // namespace smscale
