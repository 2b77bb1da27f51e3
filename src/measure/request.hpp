#pragma once

#include <string>

#include "plan/point.hpp"
#include "plan/source.hpp"

namespace smscale {

/// A point to be measured.
struct Request {
  Point point;
  MeasureSettings settings;
  std::string series;  ///< points of one series share one instance of the workload
  Code code{};         ///< empty for a built-in workload
};

}  // namespace smscale
