#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "analysis/curves.hpp"
#include "analysis/model.hpp"

namespace smscale {

/// What limits a curve on the whole device.
enum class Bound : std::uint8_t {
  compute,      ///< it scales to the whole device, and does many operations per byte
  per_sm,       ///< it scales for another or an unknown reason, such as latency
  memory,       ///< it flattens at a ceiling that the SMs share
  mixed,        ///< it bends steadily, and has no level end
  parallelism,  ///< too few blocks or tiles, or too few waves of them
  overhead,     ///< too short to scale
  host,         ///< a callable that takes the host longer to enqueue than the GPU to run
  unknown,
};
template <>
inline constexpr std::array<std::string_view, 8> enum_names<Bound>{
    "compute", "per-sm", "memory", "mixed", "parallelism", "overhead", "host", "unknown"};

struct Diagnosis {
  Bound bound = Bound::unknown;
  std::string evidence{};  ///< one sentence, with its capital and its full stop
};

/// `curve` needs a point; `model` is the one fitted to it.
Diagnosis diagnose(const Curve& curve, const std::optional<Model>& model);

}  // namespace smscale
