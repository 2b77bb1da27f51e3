#include "report/figures/parts.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "analysis/budget.hpp"
#include "analysis/captions.hpp"
#include "report/figures/notes.hpp"

namespace smscale {
namespace {

constexpr int most_steps_on_an_axis = 9;

/// Numbers the distinct texts in the order in which they appear.
std::vector<std::size_t> numbered(std::span<const std::string> texts) {
  std::map<std::string_view, std::size_t> numbers;
  std::vector<std::size_t> result;
  for (const std::string& text : texts) {
    result.push_back(numbers.try_emplace(text, numbers.size()).first->second);
  }
  return result;
}

}  // namespace

Curves curves_in(std::span<const Curves> families) {
  Curves all;
  for (const Curves& family : families) all.insert(all.end(), family.begin(), family.end());
  return all;
}

bool same_work(const Curve& a, const Curve& b) {
  return a.device == b.device && a.setup.label == b.setup.label &&
         a.setup.without_pressure().params == b.setup.without_pressure().params;
}

std::vector<std::string> variants_of(const Curves& curves) {
  std::vector<Curve> stripped;
  for (const Curve* curve : curves) {
    stripped.emplace_back(curve->outline(curve->setup)).setup.block_size = 0;
  }
  return distinctions(pointers_to(stripped));
}

std::vector<std::size_t> taking_turns(const Curves& curves, std::size_t most) {
  std::map<std::string_view, int> seen;
  std::vector<int> turns;
  for (const Curve* curve : curves) turns.push_back(seen[curve->setup.label]++);
  std::vector<std::size_t> chosen(curves.size());
  std::iota(chosen.begin(), chosen.end(), 0);
  std::ranges::sort(chosen, {}, [&](std::size_t i) { return std::pair{turns[i], i}; });
  chosen.resize(std::min(chosen.size(), most));
  std::ranges::sort(chosen);
  return chosen;
}

Baseline baseline_of(const Curve& curve, const Curves& peers) {
  Baseline baseline{&curve, curve.points.front().sms, curve.points.front().rate};
  for (const Curve* peer : peers) {
    const CurvePoint& first = peer->points.front();
    if (same_work(curve, *peer) && counts_are_sms(*peer) &&
        std::pair{first.sms, -first.rate} <= std::pair{baseline.sms, -baseline.rate}) {
      baseline = {peer, first.sms, first.rate};
    }
  }
  return baseline;
}

std::vector<Look> looks_for(std::span<const std::string> by_colour,
                            std::span<const std::string> by_pattern) {
  std::vector<std::size_t> colours = numbered(by_colour);
  std::vector<std::size_t> patterns = numbered(by_pattern);
  const std::size_t pattern_count = std::ranges::max(patterns) + 1;
  if (pattern_count == 1) {
    patterns = colours;
  } else if (std::ranges::max(colours) == 0) {
    colours = patterns;
  } else {
    for (std::size_t i = 0; i < colours.size(); ++i) {
      patterns[i] += colours[i] / Look::distinct_colours * pattern_count;
    }
  }
  std::vector<Look> looks;
  looks.reserve(colours.size());
  for (std::size_t i = 0; i < colours.size(); ++i) {
    looks.push_back({.colour = colours[i], .pattern = patterns[i]});
  }
  return looks;
}

bool is_far_reference(const Curve& curve, std::size_t i) {
  const std::vector<CurvePoint>& points = curve.points;
  if (i == 0 || points[i].record->point.role != Role::reference) return false;
  const int last_step = i > 1 ? points[i - 1].sms - points[i - 2].sms : 1;
  return points[i].sms - points[i - 1].sms > last_step;
}

Series series_of(const Curve& curve, std::string name, Look look, double factor, bool per_sm) {
  Series series{.name = std::move(name), .look = look};
  for (std::size_t i = 0; i < curve.points.size(); ++i) {
    const CurvePoint& point = curve.points[i];
    const double scale = per_sm ? factor / point.sms : factor;
    series.dots.push_back({.x = static_cast<double>(point.sms),
                           .y = point.rate * scale,
                           .low = point.rate_low * scale,
                           .high = point.rate_high * scale,
                           .joined = !point.after_gap && !is_far_reference(curve, i)});
  }
  return series;
}

void add_series(Panel& panel, Series series, const Curve& curve) {
  Series crosses{.name = "throttled", .look = {Look::Kind::cross}};
  for (std::size_t i = 0; i < curve.points.size(); ++i) {
    if (curve.points[i].throttled) crosses.dots.push_back(series.dots[i]);
  }
  const auto first_cross = std::ranges::find(panel.series, crosses.look, &Series::look);
  panel.series.insert(first_cross, std::move(series));
  panel.add(std::move(crosses));
}

void add_ideal_speedup(Panel& panel, std::span<const Baseline> baselines) {
  std::set<int> counts;
  for (const Baseline& baseline : baselines) counts.insert(baseline.sms);
  // The ideal may leave by the top, or it would flatten curves that level off early.
  const double data = highest(panel);
  panel.y.high = std::clamp(panel.x.high / *counts.begin(), data * 1.04, data * 1.3);
  for (const int sms : counts) {
    const double end = std::min(panel.x.high, panel.y.high * sms);
    panel.series.insert(
        panel.series.begin(),
        {.name = "ideal", .look = {Look::Kind::ideal}, .dots = {{0, 0}, {end, end / sms}}});
  }
}

PlotAxis sm_axis(const Curves& curves) {
  int most = 1;
  bool asked = false;
  for (const Curve* curve : curves) {
    most = std::max(most, curve->points.back().sms);
    asked |= traits_of(curve->setup.limiter).limits_blocks;
  }
  return sm_axis("Number of " + units_of(curves) + (asked ? " asked for" : ""), most);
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
  const double room = std::max(std::pow(high / low, 0.05), 1.1);
  PlotAxis axis{
      .title = std::move(title), .low = low / room, .high = high * room, .logarithmic = true};
  const double decades = std::log10(axis.high / axis.low);
  std::vector<double> digits{1};
  if (decades < 3) digits = {1, 2, 5};
  if (decades < 1) digits = {1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8};
  for (auto power = static_cast<int>(std::floor(std::log10(axis.low)));
       power <= std::log10(axis.high); ++power) {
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
  if (bottom > 0 && top > widest * bottom) return log_axis(std::move(title), bottom, top);
  return {.title = std::move(title), .high = top > 0 ? top * 1.06 : 1};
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

Dot slowdown_dot(int sms, const CurvePoint& slowed, const CurvePoint& alone) {
  return {.x = static_cast<double>(sms),
          .y = slowed.time_s.median / alone.time_s.median,
          .low = slowed.time_s.low / alone.time_s.high,
          .high = slowed.time_s.high / alone.time_s.low};
}

PlotAxis throughput_axis(const Panel& panel, const Curve& curve) {
  return {.title = fmt::format("Throughput ({})", name_of(curve.unit)),
          .high = highest(panel) * 1.06};
}

Figure label_figure(Curves& curves, std::string name, std::string_view title) {
  const std::vector<std::string> names = distinctions(curves);
  curves.resize(std::min(curves.size(), most_curves_on_a_figure));
  const std::string& label = curves.front()->setup.label;
  Figure figure{.name = std::move(name),
                .title = fmt::format("{}: {}", label, title),
                .subtitle = devices_text(curves),
                .prominence = Prominence::lead};
  for (std::size_t i = 0; i < curves.size(); ++i) {
    figure.legend.push_back({{.colour = i, .pattern = i}, names[i].empty() ? label : names[i]});
  }
  return figure;
}

Panel rate_panel(const Curves& curves, std::span<LegendEntry> legend) {
  Panel panel{.title = "Rate", .x = sm_axis(curves)};
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const Curve& curve = *curves[i];
    LegendEntry& entry = legend[i];
    entry.text += cached_tag(curve);
    add_series(panel, series_of(curve, entry.text, entry.look, 1), curve);
  }
  panel.y = throughput_axis(panel, *curves.front());
  return panel;
}

double highest(const Panel& panel) {
  double top = 0;
  for (const Series& series : panel.series) {
    for (const Dot& dot : series.dots) top = std::max(top, dot.high);
  }
  return top;
}

void add_metric(Panel& panel, const Curve& curve, const LegendEntry& entry,
                double Metrics::* metric) {
  Series series{.name = entry.text, .look = entry.look};
  Series crosses{.name = "throttled", .look = {Look::Kind::cross}};
  bool joined = true;
  for (std::size_t i = 0; i < curve.points.size(); ++i) {
    const CurvePoint& point = curve.points[i];
    const double value = point.record->result.metrics.*metric;
    if (value > 0) {
      series.dots.push_back({.x = static_cast<double>(point.sms),
                             .y = value,
                             .joined = joined && !point.after_gap && !is_far_reference(curve, i)});
      if (point.throttled) crosses.dots.push_back(series.dots.back());
    }
    joined = value > 0;
  }
  panel.add(std::move(series));
  panel.add(std::move(crosses));
}

}  // namespace smscale
