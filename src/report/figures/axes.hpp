#pragma once

// The ranges, ticks and units of axes.

#include <string>
#include <string_view>

#include "analysis/rates.hpp"
#include "report/figures/figure.hpp"

namespace smscale {

/// The top of the panel's data, noise included.
double highest(const Panel& panel);

/// From 0 to `most`, with whole numbers for ticks.
PlotAxis sm_axis(std::string title, int most);

/// From `low` to `high`, both above zero, with a little room and round numbers for ticks.
PlotAxis log_axis(std::string title, double low, double high);

/// For the panel's data: from zero, or logarithmic if its top is over `widest` times its bottom.
PlotAxis y_axis(std::string title, const Panel& panel, double widest);

/// A `widest` for an axis that starts at zero whatever its data.
inline constexpr double always_linear = 1e300;

/// The unit in which the times up to some longest one have one to three digits before the point.
struct TimeUnit {
  explicit TimeUnit(double longest_s);

  std::string_view name = "s";
  double per_second = 1;
};

/// Turns the panel's data from `unit` into the multiple that people would say, as TFLOP/s, and
/// gives it a `y_axis`.
void fit_rate_axis(Panel& panel, const RateUnit& unit, double widest = always_linear);

/// The same for data in seconds.
void fit_time_axis(Panel& panel, double widest = always_linear, std::string_view quantity = "Time");

/// Adds the line of no slowdown, and a y axis that fits the panel's data.
void fit_slowdown_axis(Panel& panel, std::string title);

}  // namespace smscale
