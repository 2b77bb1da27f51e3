#include "measure/checks.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "model/failure.hpp"
#include "model/statistics.hpp"

namespace smscale {

Proof prove_tiles(const std::map<int, std::uint64_t>& tiles_by_sm, std::uint64_t tiles,
                  const std::vector<int>& chosen) {
  Proof proof{.tiles = tiles};
  std::uint64_t taken = 0;
  for (const auto& [id, count] : tiles_by_sm) {
    if (std::ranges::find(chosen, id) == chosen.end()) {
      throw PointFailure{Status::wrong, fmt::format("id {} took work, but was not chosen", id)};
    }
    proof.sm_ids.push_back(id);
    proof.tiles_per_sm.push_back(count);
    taken += count;
  }
  if (taken != tiles) {
    throw PointFailure{Status::wrong, fmt::format("{} of {} tiles were taken", taken, tiles)};
  }
  if (tiles_by_sm.size() != std::min<std::uint64_t>(chosen.size(), tiles)) {
    throw PointFailure{Status::wrong, fmt::format("only {} of the {} chosen took work",
                                                  tiles_by_sm.size(), chosen.size())};
  }
  return proof;
}

void require_disjoint(const Proof& one, const Proof& other) {
  if (std::ranges::find_first_of(one.sm_ids, other.sm_ids) != one.sm_ids.end()) {
    throw PointFailure{Status::wrong, "the two sides shared an SM"};
  }
}

std::optional<note::RatePast> impossible_rate(const Measurement& result, const DeviceInfo& device) {
  // For one SM and one clock: the width of L1, and sparse 4-bit tensor arithmetic with room to
  // spare.
  constexpr double most_bytes_per_clock = 128;
  constexpr double most_flops_per_clock = 1 << 17;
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
