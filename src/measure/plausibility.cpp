#include "measure/plausibility.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "model/statistics.hpp"

namespace smscale {
namespace {

// For one SM and one clock: the width of L1, and sparse 4-bit tensor arithmetic with room to spare.
constexpr double most_bytes_per_clock = 128;
constexpr double most_flops_per_clock = 1 << 17;

std::string note_on(const char* rate, const char* amount) {
  return fmt::format(
      "impossible rate: more {}; a run may skip work because of state that an earlier one left, or "
      "its {} are overstated",
      rate, amount);
}

}  // namespace

std::optional<std::string> impossible_rate_note(const Measurement& result,
                                                const DeviceInfo& device) {
  const double clock_hz = 1e6 * std::max(result.metrics.clock_mhz, device.max_clock_mhz);
  if (device.is_cpu || clock_hz == 0) return {};
  const double time_s = median(result.samples_s) + device.timer_tick_s;
  const auto bytes = static_cast<double>(result.bytes);
  if (static_cast<double>(result.flops) > most_flops_per_clock * result.sms * clock_hz * time_s) {
    return note_on("operations a second than these SMs can do", "flops");
  }
  // Of all SMs, since the copy engines move bytes without any.
  if (bytes > most_bytes_per_clock * device.sms * clock_hz * time_s) {
    return note_on("bytes a second than any cache can give", "bytes");
  }
  // L2 can have a run's first reads, and keep its last writes.
  const double from_memory =
      std::min(bytes, static_cast<double>(result.metrics.working_set_bytes)) -
      (2.0 * static_cast<double>(device.cache_bytes));
  if (device.memory_bytes_per_s > 0 && from_memory > device.memory_bytes_per_s * time_s) {
    return note_on("bytes a second than the memory can give", "bytes");
  }
  return {};
}

}  // namespace smscale
