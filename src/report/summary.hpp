#pragma once

#include <string>

#include "results/results.hpp"

namespace smscale {

/// A row for each workload: its best rate, its rate per SM, the SMs for 90% of the best, and its
/// bound, taking the best block size at each count. Empty if no point is ok.
std::string summary_table(const Results& results);

/// Lines on what a reader must know before using the numbers: points that were skipped or failed,
/// throttling, cached working sets, drift.
std::string caveats(const Results& results);

}  // namespace smscale
