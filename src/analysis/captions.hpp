#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/curves.hpp"

namespace smscale {

/// For each curve, the axes in which it differs from others of its label among `curves`, as in
/// "size 1 GiB, packed, 256 threads", and its device if `curves` have several. It can be empty.
std::vector<std::string> distinctions(std::span<const Curve* const> curves);

/// The same after the label, as in "copy, 256 threads".
std::vector<std::string> captions(std::span<const Curve* const> curves);

}  // namespace smscale
