#pragma once

// The same points as the curves over SMs, joined along another axis.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "report/figures/parts.hpp"

namespace smscale {

/// The records that differ only in one axis, which is not the SM count.
struct Trace {
  struct Stop {
    std::optional<Value> x;  ///< none in a trace of a workload that lacks the axis
    const Curve* curve;
    const Record* record;
    std::optional<CurvePoint> point;  ///< none if it was skipped or failed
  };

  Curve rest;                 ///< the setup without that axis, the device and the unit; no records
  int sms = 0;                ///< the most that any of its points was observed on
  std::vector<Stop> stops{};  ///< by x; at least one has a point
};

/// Whether the curve has a value for `axis`, which is `block_size` or a parameter.
bool has_axis(const Curve& curve, std::string_view axis);

/// The experiment's x axis, if it is not the SM count and a curve with a point has it.
std::optional<std::string> other_x_axis(const std::vector<Curve>& curves, const RunInfo& info);

/// In the order of `curves`, then by SM count. A curve that lacks the axis gives a trace of one
/// stop for each count, if its sweep has one count; otherwise none.
std::vector<Trace> traces_of(const Curves& curves, std::string_view axis);

/// Where the values of an axis lie on a panel that is `width` pixels wide: numbers at their value,
/// on a logarithmic scale if they span a wide range, and anything else at even steps.
class Scale {
 public:
  /// One of `traces` must have the axis.
  Scale(std::span<const Trace> traces, std::string_view name, double width);

  [[nodiscard]] const PlotAxis& axis() const { return axis_; }
  [[nodiscard]] double place_of(const Value& value) const;

 private:
  void add_ticks(std::string_view name, double width);

  std::vector<Value> values_;  ///< distinct and ascending
  bool is_numeric_ = false;
  PlotAxis axis_;
};

}  // namespace smscale
