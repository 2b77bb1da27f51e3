#pragma once

#include <string>

namespace smscale {

/// C++ or CUDA source without its indentation, its blank lines, and the lines that are only a `//`
/// comment. Where it cannot be sure of those, they stay.
std::string bare_code(std::string source);

}  // namespace smscale
