#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "experiment/experiment.hpp"
#include "model/device_info.hpp"

namespace smscale {

inline constexpr int most_auto_points = 20;

/// The points that differ only in their SM count.
struct PlannedCurve {
  Setup setup;
  /// A hash of the work itself: code, parameters, data and measure settings. Curves with one work
  /// id differ only in how they are launched. It is stored as "series".
  std::string work_id;
  std::vector<int> counts;  ///< ascending, the reference included
  int reference = 0;        ///< the count that was added to reach the whole device, if one was
  bool is_auto = false;     ///< `counts` are only the candidates, of which a search measures a few
  std::size_t entry = 0;    ///< its place in Experiment::entries
  Code code{};              ///< of a user's source, once that is compiled
  /// In a co-run: the curve whose workload runs beside this one, on the rest of the SMs.
  std::optional<std::size_t> neighbour{};
  /// No placement was named, so a run may widen its groups until the work's clusters fit.
  bool may_regroup = false;

  /// At most.
  [[nodiscard]] std::size_t points() const {
    return is_auto ? std::min<std::size_t>(counts.size(), most_auto_points) : counts.size();
  }

  [[nodiscard]] Point point(int count) const {
    if (count == reference) return {setup, count, Role::reference};
    return {setup, count, is_auto ? Role::search : Role::sweep};
  }
};

struct Plan {
  MeasureSettings settings;
  std::vector<PlannedCurve> curves;
  Axes axes{};

  [[nodiscard]] std::size_t points() const;
};

/// Throws InputError for too many points, or for curves that could not be told apart.
Plan make_plan(const Experiment& experiment, const DeviceInfo& device);

/// What identifies a point's record in a results folder.
std::string key_of(const std::string& work_id, const Point& point);

}  // namespace smscale
