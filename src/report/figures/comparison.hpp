#pragma once

#include <vector>

#include "analysis/comparison.hpp"
#include "report/figures/figure.hpp"

namespace smscale {

/// For each label, the old and the new rate of the curves that have both, and the change. Where
/// there is no room for all, regressions come first.
std::vector<Figure> comparison_figures(const Comparison& comparison);

}  // namespace smscale
