#pragma once

// What `run` and `plan` have in common.

#include <vector>

#include "cli/command.hpp"
#include "measure/device.hpp"
#include "plan/experiment.hpp"

namespace smscale {

Option device_option();
DeviceChoice device_of(const Arguments& arguments);

/// `own`, and then the options that name or change the experiment, and the device.
std::vector<Option> with_experiment_options(std::vector<Option> own);
Experiment experiment_of(const Arguments& arguments);

}  // namespace smscale
