#pragma once

#include <optional>
#include <string>

#include "model/device_info.hpp"
#include "model/record.hpp"

namespace smscale {

/// A note on a point that is ok, if the GPU cannot have done its stated work in its time.
std::optional<std::string> impossible_rate_note(const Measurement& result,
                                                const DeviceInfo& device);

}  // namespace smscale
