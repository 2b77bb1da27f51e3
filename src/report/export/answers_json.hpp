#pragma once

#include <string>

#include "analysis/comparison.hpp"
#include "analysis/findings.hpp"

namespace smscale {

/// What `analyze --json` prints.
std::string findings_json(const Analysis& analysis);

/// What `compare --json` prints.
std::string comparison_json(const Comparison& comparison);

}  // namespace smscale
