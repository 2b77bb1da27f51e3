#pragma once

#include <string>

#include "analysis/findings.hpp"

namespace smscale {

/// What `analyze --json` prints.
std::string findings_json(const Analysis& analysis);

}  // namespace smscale
