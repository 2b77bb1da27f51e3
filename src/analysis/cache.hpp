#pragma once

// The ways in which the last cache can raise a point's rate above that of the memory.

#include "model/device_info.hpp"
#include "model/record.hpp"

namespace smscale {

/// Its working set does, and it does not compute so much that this makes no difference.
bool fits_cache(const Measurement& result, const DeviceInfo& device);

/// Over 5% of its bytes, since a run ends before the cache has written back what it holds.
bool leaves_writes_in_cache(const Measurement& result, const DeviceInfo& device);

/// Whether moving its bytes in `time_s` takes more than the memory's nominal bandwidth.
bool outruns_memory(const Measurement& result, double time_s, const DeviceInfo& device);

}  // namespace smscale
