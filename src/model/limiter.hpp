#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "model/device_info.hpp"
#include "support/names.hpp"

namespace smscale {

/// A way to confine work to some SMs. Each has a row below, and a file in measure/limiters
/// unless it `acts_at_start`.
enum class LimiterKind : std::uint8_t {
  queue,
  hold,
  green,
  green_fine,
  waiters,
  none,
  mps,
  taskset
};

struct LimiterTraits {
  std::string_view name;
  bool takes_count = true;  ///< or else it always has the whole device
  bool takes_placement = false;
  bool takes_blocks_per_sm = false;
  bool needs_tiles = false;
  bool limits_blocks = false;    ///< not SMs, so other numbers of SMs than were asked for can work
  bool holds_other_sms = false;  ///< so a cluster that fits no GPC of the open ones waits
  bool can_corun = false;
  bool runs_on_cpu = false;
  bool takes_commands = false;
  bool acts_at_start = false;  ///< of a process, which is told its count; so it takes nothing else
  /// The counts to which the driver rounds up; null if any count can be had.
  std::vector<int> DeviceInfo::* grants = nullptr;
};

inline constexpr auto limiter_traits = std::to_array<LimiterTraits>({
    {.name = "queue",
     .takes_placement = true,
     .takes_blocks_per_sm = true,
     .needs_tiles = true,
     .can_corun = true,
     .runs_on_cpu = true},
    {.name = "hold", .takes_placement = true, .holds_other_sms = true, .takes_commands = true},
    {.name = "green", .can_corun = true, .grants = &DeviceInfo::green_counts},
    {.name = "green-fine", .can_corun = true, .grants = &DeviceInfo::fine_green_counts},
    {.name = "waiters", .needs_tiles = true, .limits_blocks = true},
    {.name = "none", .takes_count = false, .takes_commands = true},
    {.name = "mps", .takes_commands = true, .acts_at_start = true},
    {.name = "taskset", .takes_commands = true, .acts_at_start = true},
});

constexpr const LimiterTraits& traits_of(LimiterKind limiter) {
  return limiter_traits.at(static_cast<std::size_t>(limiter));
}

/// Empty where any count can be had, or it is unknown which.
inline std::vector<int> grantable(LimiterKind limiter, const DeviceInfo& device) {
  const auto grants = traits_of(limiter).grants;
  return grants != nullptr ? device.*grants : std::vector<int>{};
}

template <>
inline constexpr auto enum_names<LimiterKind> = [] {
  std::array<std::string_view, limiter_traits.size()> names;
  std::ranges::transform(limiter_traits, names.begin(), &LimiterTraits::name);
  return names;
}();

}  // namespace smscale
