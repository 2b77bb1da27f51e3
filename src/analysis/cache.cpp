#include "analysis/cache.hpp"

#include <algorithm>
#include <cstdint>

#include "analysis/curves.hpp"

namespace smscale {

bool fits_cache(const Measurement& result, const DeviceInfo& device) {
  // Past this many, it makes no difference on any GPU where the bytes come from.
  constexpr std::uint64_t flops_per_byte_to_ignore_memory = 2048;
  const std::uint64_t bytes = result.metrics.working_set_bytes;
  return bytes != 0 && bytes <= device.cache_bytes &&
         result.flops / flops_per_byte_to_ignore_memory <= bytes;
}

bool leaves_writes_in_cache(const Measurement& result, const DeviceInfo& device) {
  constexpr double most_share = 0.05;
  const std::uint64_t left = std::min(device.cache_bytes, result.metrics.writable_bytes);
  return result.bytes != 0 && !does_mostly_arithmetic(result) &&
         static_cast<double>(left) > most_share * static_cast<double>(result.bytes);
}

bool outruns_memory(const Measurement& result, double time_s, const DeviceInfo& device) {
  return device.memory_bytes_per_s > 0 &&
         static_cast<double>(result.bytes) > device.memory_bytes_per_s * time_s;
}

}  // namespace smscale
