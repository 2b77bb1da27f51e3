#pragma once

#include <string>

#include "store/folder.hpp"

namespace smscale {

/// results.csv: a row for each point of each curve, whatever its status.
std::string to_csv(const Results& results);

}  // namespace smscale
