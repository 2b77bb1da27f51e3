#pragma once

// What `plan`, `device` and `workloads` print.

#include <ostream>
#include <string>

#include "model/device_info.hpp"
#include "plan/plan.hpp"

namespace smscale {

/// A row for each curve.
std::string plan_table(const Plan& plan, const DeviceInfo& device);

/// {"points": [...]}, written point by point.
void write_plan_json(const Plan& plan, std::ostream& out);

std::string device_table(const DeviceInfo& device);

std::string catalog_text(const Catalog& catalog);

}  // namespace smscale
