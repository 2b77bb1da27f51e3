#pragma once

#include <optional>

#include "model/device_info.hpp"
#include "model/record.hpp"

namespace smscale {

/// For a point that is ok: the limit that its stated work would have passed in its time, if any.
std::optional<note::RatePast> impossible_rate(const Measurement& result, const DeviceInfo& device);

}  // namespace smscale
