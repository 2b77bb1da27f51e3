#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "model/profile.hpp"

namespace smscale {

/// A stretch of a sequence that comes several times in a row, as a model's layer does.
struct Repeat {
  std::size_t start = 0;
  std::size_t length = 0;  ///< of one
  std::size_t times = 0;

  bool operator==(const Repeat&) const = default;
};

/// The one whose repetitions weigh most. `weights` has one for each entry of `sequence`.
std::optional<Repeat> heaviest_repeat(std::span<const Calls> sequence,
                                      std::span<const double> weights);

}  // namespace smscale
