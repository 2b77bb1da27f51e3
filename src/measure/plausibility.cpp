#include "measure/plausibility.hpp"

#include <algorithm>

#include "model/statistics.hpp"

namespace smscale {
namespace {

// For one SM and one clock: the width of L1, and sparse 4-bit tensor arithmetic with room to spare.
constexpr double most_bytes_per_clock = 128;
constexpr double most_flops_per_clock = 1 << 17;

}  // namespace

std::optional<note::RatePast> impossible_rate(const Measurement& result, const DeviceInfo& device) {
  const double clock_hz = 1e6 * std::max(result.metrics.clock_mhz, device.max_clock_mhz);
  if (clock_hz == 0) return {};
  const double time_s = median(result.samples_s) + device.timer_tick_s;
  const auto bytes = static_cast<double>(result.bytes);
  if (static_cast<double>(result.flops) > most_flops_per_clock * result.sms * clock_hz * time_s) {
    return note::RatePast::arithmetic;
  }
  // Of all SMs, since the copy engines move bytes without any.
  if (bytes > most_bytes_per_clock * device.sms * clock_hz * time_s) {
    return note::RatePast::caches;
  }
  // L2 can have a run's first reads, and keep its last writes.
  const double from_memory =
      std::min(bytes, static_cast<double>(result.metrics.working_set_bytes)) -
      (2.0 * static_cast<double>(device.cache_bytes));
  if (device.memory_bytes_per_s > 0 && from_memory > device.memory_bytes_per_s * time_s) {
    return note::RatePast::memory;
  }
  return {};
}

}  // namespace smscale
