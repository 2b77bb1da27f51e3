#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "analysis/curves.hpp"
#include "analysis/stretches.hpp"
#include "analysis/wall_clock.hpp"

namespace smscale {

/// Points of one curve that cannot be compared, for the same cause. A side without a status has no
/// record of them.
struct Unmatched {
  std::optional<Status> before{};
  std::optional<Status> after{};
  bool is_regression = false;
  std::vector<int> counts{};  ///< as asked for, ascending
  std::string reason{};       ///< of the first, if it is now skipped or failed
};

/// Of a program by the wall clock: what it needs for one aim.
struct NeedChange {
  Aim aim;
  std::optional<Need> before;
  std::optional<Need> after;

  /// Beyond what noise leaves open.
  [[nodiscard]] bool is_worse() const { return before && (!after || after->least > before->sms); }
};

/// A curve and its counterpart, in one unit. It refers to both Results, which must outlive it.
struct CurveComparison {
  std::string caption{};
  std::optional<Curve> before{};
  std::optional<Curve> after{};
  std::size_t compared = 0;  ///< pairs of points
  std::vector<Stretch> stretches{};
  /// For devices of different sizes: the change in time from all of one to all of the other, if it
  /// is beyond tolerance and noise.
  std::optional<double> whole_device_change{};
  std::vector<Unmatched> unmatched{};
  /// For `budget_share`, and then for the later one's deadline, if it has one.
  std::vector<NeedChange> needs{};
  /// False for a kernel that is too small a part of its program to count as a regression.
  bool matters = true;

  /// The side that is there; the later, if both are.
  [[nodiscard]] const Curve& either() const;
  [[nodiscard]] bool is_slower() const;
  [[nodiscard]] bool needs_more() const;
  [[nodiscard]] bool has_changed() const;
  [[nodiscard]] bool regressed() const;
};

struct Comparison {
  /// Those of the old results first, in their order. Of profiles, the program and then its kernels,
  /// the longest first.
  std::vector<CurveComparison> curves;
  double tolerance = 0;
  double drift = 0;  ///< the larger of the two runs', which counts as noise
  bool is_of_profiles = false;

  [[nodiscard]] bool regressed() const;
};

/// Throws InputError if no point that was ok has a counterpart.
Comparison compare(const Results& before, const Results& after, double tolerance);

}  // namespace smscale
