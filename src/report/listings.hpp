#pragma once

// What `plan`, `device` and `workloads` print.

#include <ostream>
#include <string>

#include "plan/plan.hpp"
#include "results/run_info.hpp"

namespace smscale {

/// A row for each curve.
std::string plan_table(const Plan& plan, const Target& target);

/// {"points": [...]}, written point by point.
void write_plan_json(const Plan& plan, std::ostream& out);

std::string device_table(const DeviceInfo& device);

std::string catalog_text(const Catalog& catalog);

}  // namespace smscale
