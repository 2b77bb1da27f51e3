#pragma once

// What every front end does between its plan and its conclusion.

#include <cstdint>
#include <string>
#include <vector>

#include "run/runner.hpp"

namespace smscale {

/// For a run that starts now.
RunInfo run_info(const Experiment& experiment, const DeviceInfo& device,
                 std::vector<std::string> command);

enum class Progress : std::uint8_t { shown, hidden };

/// Measures what `store` lacks of `plan`; progress and warnings go to standard error. No export
/// outlives the points that it shows. If the run is cut short, the CSV has the finished ones.
void measure_into(Store& store, const Plan& plan, const Measure& measure, Progress progress);

}  // namespace smscale
