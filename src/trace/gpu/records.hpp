#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>

#include <cupti.h>

#include "measure/gpu/occupancy.hpp"
#include "trace/activity.hpp"

namespace smscale {

inline constexpr std::array recorded_kinds{CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL,
                                           CUPTI_ACTIVITY_KIND_MEMCPY, CUPTI_ACTIVITY_KIND_MEMSET};

/// Reads CUPTI's records of kernels, and of copies and fills within the device.
struct RecordDecoder {
  /// Nothing for any other.
  std::optional<Activity> decode(const CUpti_Activity& record);

  SmLimits sm{};                               ///< for the occupancy
  std::set<std::string, std::less<>> names{};  ///< which activities refer to
};

}  // namespace smscale
