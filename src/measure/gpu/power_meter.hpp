#pragma once

#include <functional>
#include <string>

#include "support/units.hpp"

namespace smscale {

/// NVML's energy counter steps about every 100 ms, and the power takes a moment to settle.
inline constexpr Seconds power_settling_time{0.3};

/// The mean watts of the board while `load` runs, but for its first `skipped`. The GPU goes by
/// UUID, since NVML numbers them in its own way. 0 without a reading.
double measure_watts(const std::string& uuid, const std::function<void()>& load, Seconds skipped);

}  // namespace smscale
