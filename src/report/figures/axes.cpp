#include "report/figures/axes.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/format.h>

namespace smscale {
namespace {

constexpr int most_steps_on_an_axis = 9;

/// 1, 2 or 5 times a power of ten. Without a tick below it, a curve's level end cannot be read.
double tick_below(double value) {
  const double power = std::pow(10.0, std::floor(std::log10(value)));
  if (value >= 5 * power) return 5 * power;
  return value >= 2 * power ? 2 * power : power;
}

void divide_data(Panel& panel, double divisor) {
  for (Series& series : panel.series) {
    for (Dot& dot : series.dots) {
      dot = {dot.x, dot.y / divisor, dot.low / divisor, dot.high / divisor, dot.joined};
    }
  }
  for (Callout& callout : panel.callouts) callout.y /= divisor;
}

}  // namespace

double highest(const Panel& panel) {
  double top = 0;
  for (const Series& series : panel.series) {
    for (const Dot& dot : series.dots) top = std::max(top, dot.high);
  }
  return top;
}

PlotAxis sm_axis(std::string title, int most) {
  int step = 1;
  while (most / step >= most_steps_on_an_axis) step *= 2;
  PlotAxis axis{.title = std::move(title), .high = most * 1.03};
  const auto add_tick = [&](int sms) {
    axis.ticks.push_back({static_cast<double>(sms), std::to_string(sms)});
  };
  if (step > 1) add_tick(1);
  for (int sms = step; 4 * (most - sms) >= 3 * step; sms += step) add_tick(sms);
  add_tick(most);
  return axis;
}

PlotAxis log_axis(std::string title, double low, double high) {
  // In powers of ten, since the ratio of two doubles need not be one.
  const auto power_of = [](double value) { return std::clamp(std::log10(value), -270.0, 270.0); };
  const double room = std::max(0.05 * (power_of(high) - power_of(low)), 0.04);
  const double first = power_of(low) - room;
  const double last = power_of(high) + room;
  PlotAxis axis{.title = std::move(title),
                .low = std::pow(10.0, first),
                .high = std::pow(10.0, last),
                .logarithmic = true};
  std::vector<double> digits{1};
  if (last - first < 3.5) digits = {1, 2, 5};
  if (last - first < 1) digits = {1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8};
  const int step = 1 + static_cast<int>((last - first) / most_steps_on_an_axis);
  for (int power = step * static_cast<int>(std::floor(first / step)); power <= last;
       power += step) {
    for (const double digit : digits) {
      const double at = digit * std::pow(10.0, power);
      if (at >= axis.low && at <= axis.high) axis.ticks.push_back({at, fmt::format("{:g}", at)});
    }
  }
  return axis;
}

PlotAxis y_axis(std::string title, const Panel& panel, double widest) {
  const double top = highest(panel);
  double bottom = top;
  for (const Series& series : panel.series) {
    for (const Dot& dot : series.dots) bottom = std::min(bottom, dot.low);
  }
  if (bottom > 0 && top > widest * bottom)
    return log_axis(std::move(title), tick_below(bottom), top);
  return {.title = std::move(title), .high = top > 0 ? top * 1.06 : 1};
}

TimeUnit::TimeUnit(double longest_s) {
  if (longest_s >= 1) return;
  name = longest_s < 1e-3 ? "µs" : "ms";
  per_second = longest_s < 1e-3 ? 1e6 : 1e3;
}

void fit_rate_axis(Panel& panel, const RateUnit& unit, double widest) {
  const RateScale scale = scale_for(unit, highest(panel));
  divide_data(panel, scale.divisor);
  panel.y = y_axis(fmt::format("Throughput ({})", scale.unit), panel, widest);
}

void fit_time_axis(Panel& panel, double widest, std::string_view quantity) {
  // On a log scale the longest time is the exception, so the middle of the axis picks the unit.
  const PlotAxis seconds = y_axis("", panel, widest);
  const TimeUnit unit{seconds.logarithmic ? std::sqrt(seconds.low * seconds.high) : highest(panel)};
  divide_data(panel, 1 / unit.per_second);
  panel.y = y_axis(fmt::format("{} ({})", quantity, unit.name), panel, widest);
}

void fit_slowdown_axis(Panel& panel, std::string title) {
  // So that noise does not fill a panel in which nothing is slowed.
  constexpr double least_top = 1.2;
  double low = 1;
  for (const Series& line : panel.series) {
    for (const Dot& dot : line.dots) low = std::min(low, dot.low);
  }
  const double high = std::max(highest(panel), least_top);
  const double room = 0.06 * (high - low);
  panel.y = {.title = std::move(title), .low = low - room, .high = high + room};
  panel.series.insert(panel.series.begin(), {.name = "no slowdown",
                                             .look = {Look::Kind::threshold},
                                             .dots = {{0, 1}, {panel.x.high, 1}}});
}

}  // namespace smscale
