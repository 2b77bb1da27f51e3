#pragma once

#include <memory>

#include "measure/device.hpp"

namespace smscale {

/// The cores that this process may use, in the place of SMs: a ticket queue on pinned threads.
std::unique_ptr<Device> open_cpu();

}  // namespace smscale
