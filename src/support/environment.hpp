#pragma once

#include <cstdlib>
#include <string>

namespace smscale {

/// Of the environment; empty if it is not set.
inline std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace smscale
