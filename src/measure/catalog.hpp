#pragma once

#include <smscale/workload.hpp>

#include "plan/experiment.hpp"

namespace smscale {

/// The workloads linked into this program, by name.
Catalog builtin_catalog();

/// Throws InputError for an unknown name.
const Registration& find_builtin(std::string_view name);

}  // namespace smscale
