#include "report/figures/parts.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "analysis/captions.hpp"
#include "report/figures/notes.hpp"

namespace smscale {
namespace {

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

std::vector<Look> looks_for(std::span<const std::string> by_colour,
                            std::span<const std::string> by_dash) {
  std::vector<std::size_t> colours = numbered(by_colour);
  std::vector<std::size_t> dashes = numbered(by_dash);
  if (std::ranges::max(dashes) == 0) dashes = colours;
  if (std::ranges::max(colours) == 0) colours = dashes;
  std::set<std::pair<std::size_t, std::size_t>> taken;
  std::vector<Look> looks;
  for (std::size_t i = 0; i < colours.size(); ++i) {
    Look look{.colour = colours[i],
              .dash = dashes[i] % Look::distinct_dashes,
              .marker = i % Look::distinct_markers};
    if (taken.size() == Look::distinct_dashes * Look::distinct_markers) taken.clear();
    // A dash has a meaning, so it changes only once all its markers are taken.
    for (std::size_t tries = 1; taken.contains({look.dash, look.marker}); ++tries) {
      look.marker = (look.marker + 1) % Look::distinct_markers;
      if (tries % Look::distinct_markers == 0) look.dash = (look.dash + 1) % Look::distinct_dashes;
    }
    taken.insert({look.dash, look.marker});
    looks.push_back(look);
  }
  return looks;
}

bool is_far_reference(const Curve& curve, std::size_t i) {
  const std::vector<CurvePoint>& points = curve.points;
  if (i == 0 || points[i].record->point.role != Role::reference) return false;
  const int last_step = i > 1 ? points[i - 1].sms - points[i - 2].sms : 1;
  return points[i].sms - points[i - 1].sms > last_step;
}

Dot dot_of(double x, const Estimate& y, const CurvePoint& point) {
  return {x, y.median, y.low, y.high, !point.after_gap, point.throttled};
}

Series series_of(const Curve& curve, const LegendEntry& entry, const PointValue& value_of) {
  Series series{.name = entry.text, .look = entry.look};
  bool has_last = true;
  for (std::size_t i = 0; const CurvePoint& point : curve.points) {
    Dot dot = dot_of(point.sms, value_of(point), point);
    dot.joined &= !is_far_reference(curve, i++) && has_last;
    has_last = dot.y > 0;
    if (has_last) series.dots.push_back(dot);
  }
  return series;
}

PointValue rate_times(double factor) {
  return [factor](const CurvePoint& point) { return rate_of(point).times(factor); };
}

PointValue metric_value(double Metrics::* metric) {
  return [metric](const CurvePoint& point) {
    return Estimate::exactly(point.record->result.metrics.*metric);
  };
}

void add_rings(Panel& panel, std::string name, std::vector<Dot> dots) {
  for (const Dot& dot : dots) {
    if (std::ranges::count(panel.callouts, dot.x, &Callout::x) == 0)
      panel.callouts.push_back({dot.x, dot.y, fmt::format("{}", dot.x)});
  }
  panel.add({std::move(name), {Look::Kind::ring}, std::move(dots)});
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

Dot slowdown_dot(int sms, const CurvePoint& slowed, const CurvePoint& alone) {
  return {.x = static_cast<double>(sms),
          .y = slowed.time_s.median / alone.time_s.median,
          .low = slowed.time_s.low / alone.time_s.high,
          .high = slowed.time_s.high / alone.time_s.low};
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
    figure.legend.push_back({Look::nth(i), names[i].empty() ? label : names[i]});
  }
  note_left_out(figure, curves.size(), names.size());
  return figure;
}

Panel rate_panel(const Curves& curves, std::span<LegendEntry> legend, std::vector<Series> behind) {
  Panel panel{.title = "Rate", .x = sm_axis(curves), .series = std::move(behind)};
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const Curve& curve = *curves[i];
    LegendEntry& entry = legend[i];
    entry.text += cached_tag(curve);
    panel.add(series_of(curve, entry, rate_of));
  }
  fit_rate_axis(panel, curves.front()->unit);
  return panel;
}

}  // namespace smscale
