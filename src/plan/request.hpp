#pragma once

#include <optional>
#include <string>

#include "experiment/source.hpp"
#include "model/point.hpp"

namespace smscale {

/// A point to be measured.
struct Task {
  Point point;
  MeasureSettings settings;
  std::string work_id;  ///< points of one work id share one instance of the workload
  Code code{};          ///< empty for a built-in workload
};

struct Request : Task {
  /// In a co-run: what keeps running on the other SMs meanwhile.
  std::optional<Task> neighbour{};
  std::optional<CommandSpec> command{};
};

}  // namespace smscale
