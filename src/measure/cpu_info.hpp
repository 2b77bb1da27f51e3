#pragma once

#include "results/run_info.hpp"

namespace smscale {

/// Its one group of ids holds a hardware thread of each core that this process may use.
DeviceInfo describe_cpu();

}  // namespace smscale
