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

void require_possible_rate(const Measurement& result, const DeviceInfo& device, bool may_reread) {
  const auto impossible = [](const char* rate, const char* stated) {
    return PointFailure{Status::wrong,
                        fmt::format("impossible rate: more {}; a run skips work because of state "
                                    "that an earlier one left, or its {} are overstated",
                                    rate, stated)};
  };
  // For one SM and one clock: the width of L1, and sparse 4-bit tensor arithmetic with room to
  // spare.
  constexpr double most_bytes_per_clock = 128;
  constexpr double most_flops_per_clock = 1 << 17;
  const double clock_hz = 1e6 * std::max(result.metrics.clock_mhz, device.max_clock_mhz);
  if (clock_hz == 0) return;
  const double time_s = median(result.samples_s) + device.timer_tick_s;
  const auto bytes = static_cast<double>(result.bytes);
  if (static_cast<double>(result.flops) > most_flops_per_clock * result.sms * clock_hz * time_s) {
    throw impossible("operations per second than these SMs can do", "flops");
  }
  // Of all SMs, since the copy engines move bytes without any.
  if (bytes > most_bytes_per_clock * device.sms * clock_hz * time_s) {
    throw impossible("bytes per second than any cache can give", "bytes");
  }
  // L2 can have a run's first reads, and keep its last writes.
  const double from_memory =
      std::min(bytes, static_cast<double>(result.metrics.working_set_bytes)) -
      (2.0 * static_cast<double>(device.cache_bytes));
  if (!may_reread && device.memory_bytes_per_s > 0 &&
      from_memory > device.memory_bytes_per_s * time_s) {
    throw impossible("bytes per second than the memory can give", "bytes");
  }
}

std::optional<bool> takes_longer(const Timing& suspect, const Timing& control,
                                 const std::function<bool()>& is_time_short) {
  const auto exceeds = [](Seconds one, Seconds other, double factor) {
    constexpr Seconds launch_noise{2e-6};
    return one > (factor * other) + launch_noise;
  };
  constexpr double margin = 1.03;
  // Noise alone wins so often with one loss about once in ten thousand times, however large it is.
  constexpr int wins_needed = 14;
  constexpr int wins_in_a_hurry = 5;
  int wins = 0;
  int losses = 0;
  for (bool suspect_first = false; wins < (is_time_short() ? wins_in_a_hurry : wins_needed);
       suspect_first = !suspect_first) {
    // The order alternates, since a host is slow in streaks.
    Seconds suspects{};
    Seconds controls{};
    for (const bool is_suspect : {suspect_first, !suspect_first}) {
      const std::optional<Seconds> time = is_suspect ? suspect() : control();
      if (!time) return {};
      (is_suspect ? suspects : controls) = *time;
    }
    if (exceeds(suspects, controls, margin)) {
      wins += exceeds(suspects, controls, 3) ? 3 : 1;
    } else if (exceeds(controls, suspects, margin) ? ++losses == 2 : wins-- == 0) {
      return false;
    }
  }
  return true;
}

}  // namespace smscale
