#pragma once

// How many blocks fit an SM, by the toolkit's own calculator. Only `current_sm_limits` needs a GPU.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace smscale {

struct SmLimits {
  int major;
  int minor;
  int threads;
  std::size_t shared_bytes;
  std::size_t reserved_bytes_per_block;
};

/// For a name such as "sm_90".
std::optional<SmLimits> find_sm_limits(std::string_view arch);
/// Throws InputError unless the toolkit knows it too.
SmLimits sm_limits_of(std::string_view arch);
SmLimits current_sm_limits();

struct BlockNeeds {
  int threads;
  int registers;  ///< per thread
  std::size_t shared_bytes;
};

struct Occupancy {
  int blocks;
  std::string limited_by;  ///< as in "registers", or "warps and shared memory"
};

Occupancy occupancy_of(const SmLimits& sm, const BlockNeeds& block);

}  // namespace smscale
