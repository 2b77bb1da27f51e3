#pragma once

#include "experiment/experiment.hpp"
#include "experiment/field.hpp"

namespace smscale {

/// Adds the file's [[corun]] tables to `experiment`, which has its entries.
void read_coruns(const Field& root, Experiment& experiment);

}  // namespace smscale
