#pragma once

#include <optional>
#include <string>

#include "store/folder.hpp"

namespace smscale {

/// A row for each workload: its best rate and time, its rate per SM, the SMs for 90% of the best,
/// and its bound, taking the best block size at each count. Over another x axis, the best and the
/// worst x of each line instead. Then the best split of each co-run. For a profile, its longest
/// kernels and the program's answers. Empty if there is nothing to say.
std::string summary_table(const Results& results);

/// Lines on what a reader must know before using the numbers: points that were skipped or failed,
/// throttling, cached working sets, drift, co-runs that shared SMs.
std::string caveats(const Results& results);

/// For a result of `drift_of`.
std::string drift_sentence(double drift);

/// If a sweep or a co-run has not finished.
std::optional<std::string> unfinished_warning(const Results& results);

/// For results up to release 0.2.0: if a GPU drives a display, and has runs that are long enough to
/// be interrupted by it.
std::optional<std::string> display_warning(const Results& results);

}  // namespace smscale
