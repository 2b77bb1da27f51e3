#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "experiment/experiment.hpp"
#include "model/device_info.hpp"
#include "plan/identity.hpp"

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
  /// No placement was named, so a run may widen its groups until the work's clusters fit.
  bool may_regroup = false;
  std::optional<Seconds> deadline{};  ///< at which its search aims; in a co-run, the second side's
  std::optional<Seconds> first_deadline{};

  // By the wall clock.
  std::optional<CommandSpec> command{};
  /// The limiter under which the budget that this curve gives is then run.
  std::optional<LimiterKind> settled_by{};

  /// At most.
  [[nodiscard]] std::size_t points() const;

  [[nodiscard]] Point point(int count) const {
    if (count == reference) return {setup, count, Role::reference};
    return {setup, count, is_auto ? Role::search : Role::sweep};
  }
};

using CurveVisitor = std::function<void(const PlannedCurve&)>;

/// Curves that are handed to a visitor one by one, and need not all be in memory. Each call gives
/// the same, in the same order.
using CurveSequence = std::function<void(const CurveVisitor&)>;

struct Plan {
  MeasureSettings settings;
  /// The sweeps, and then the co-runs, in pairs: a first side's curve, and the second side's.
  std::vector<PlannedCurve> curves;
  Axes axes{};

  [[nodiscard]] std::size_t points() const;
  [[nodiscard]] std::set<std::string> work_ids() const;
  /// It refers to this plan.
  [[nodiscard]] CurveSequence sequence() const;
};

/// Removes the curves of programs' budgets from a plan, and returns them.
std::vector<PlannedCurve> take_programs(Plan& plan);

/// The curves of `make_plan`, each made when it is visited; it refers to `experiment`. Throws as
/// that does, and visiting them then throws nothing.
CurveSequence plan_curves(const Experiment& experiment, const DeviceInfo& device);

/// Throws InputError for too many points or formulas, or for curves that could not be told apart.
Plan make_plan(const Experiment& experiment, const DeviceInfo& device);

}  // namespace smscale
