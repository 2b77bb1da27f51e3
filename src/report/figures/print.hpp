#pragma once

#include "report/figures/figure.hpp"

namespace smscale {

/// Without titles and notes, which go into its `caption`. Names that have no room on an axis become
/// letters, with a key below.
Figure for_print(Figure figure, double inches);

}  // namespace smscale
