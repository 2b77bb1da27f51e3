#pragma once

#include <string>

#include "analysis/comparison.hpp"

namespace smscale {

/// For the terminal: a row for each curve, a line for each change, and the verdict last.
std::string comparison_text(const Comparison& comparison);

}  // namespace smscale
