#pragma once

// What `plan`, `device` and `workloads` print.

#include <string>

#include "model/device_info.hpp"
#include "plan/plan.hpp"

namespace smscale {

/// A row for each curve.
std::string plan_table(const Plan& plan, const DeviceInfo& device);

std::string device_table(const DeviceInfo& device);

std::string catalog_text(const Catalog& catalog);

}  // namespace smscale
