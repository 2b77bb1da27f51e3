#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "analysis/captions.hpp"
#include "report/figures/figure_set.hpp"
#include "report/figures/layout.hpp"
#include "report/figures/notes.hpp"

namespace smscale {
namespace {

constexpr std::size_t most_rows = 36;
constexpr std::size_t most_ticks = 14;
constexpr double widest_row_name = 520;

/// Every count has a column of the same width, however uneven the steps between them.
PlotAxis column_axis(const std::map<int, std::size_t>& columns, const Curves& curves) {
  PlotAxis axis{
      .title = fmt::format("Number of {} (a column for each one measured)", units_of(curves)),
      .low = -0.5,
      .high = static_cast<double>(columns.size()) - 0.5};
  std::size_t step = 1;
  while (columns.size() > step * most_ticks) step *= 2;
  for (const auto& [sms, column] : columns) {
    const std::size_t remaining = columns.size() - 1 - column;
    const bool on_step = (column + 1) % step == 0 && 4 * remaining >= 3 * step;
    if (on_step || remaining == 0 || (column == 0 && step > 2)) {
      axis.ticks.push_back({static_cast<double>(column), std::to_string(sms)});
    }
  }
  return axis;
}

}  // namespace

Figure heat_map_figure(Curves curves, const std::string& stem) {
  const std::vector<std::string> names = distinctions(curves);
  const std::size_t all = curves.size();
  curves.resize(std::min(all, most_rows));

  std::map<int, std::size_t> columns;
  for (const Curve* curve : curves) {
    for (const CurvePoint& point : curve->points) columns[point.sms] = 0;
  }
  for (std::size_t next = 0; auto& [sms, column] : columns) column = next++;

  const Curve& first = *curves.front();
  double top = 0;
  for (const Curve* curve : curves)
    top = std::max(top, std::ranges::max(curve->points, {}, &CurvePoint::rate).rate);
  const RateScale scale = scale_for(first.unit, top);
  HeatMap map{
      .scale = {.title = fmt::format("Throughput ({})", scale.unit), .high = top / scale.divisor}};
  Panel panel{.x = column_axis(columns, curves),
              .y = {.title = "Block size",
                    .low = -0.5,
                    .high = static_cast<double>(curves.size()) - 0.5,
                    .has_names = true}};
  Series crosses{.name = "throttled", .look = {Look::Kind::cross}};
  bool has_holes = false;
  for (const Curve* curve : curves) {
    const auto y = static_cast<double>(map.rows.size());
    const std::string name = names[map.rows.size()] + std::string{cached_tag(*curve)};
    panel.y.ticks.push_back({y, wrapped(name, 12, widest_row_name, 1).front()});
    auto& row = map.rows.emplace_back(columns.size());
    for (const CurvePoint& point : curve->points) {
      const std::size_t column = columns.at(point.sms);
      row[column] = point.rate / scale.divisor;
      // Off centre, where the cell's number is not.
      if (point.throttled) crosses.dots.push_back({static_cast<double>(column), y + 0.3});
    }
    has_holes |= curve->points.size() < columns.size();
  }
  panel.heat_map = std::move(map);
  panel.add(std::move(crosses));

  Figure figure{.name = stem + "-heatmap",
                .title = fmt::format("{}: throughput by {} and block size", first.setup.label,
                                     units_of(curves)),
                .subtitle = devices_text(curves),
                .panels = {std::move(panel)}};
  if (has_holes) figure.notes.emplace_back("A white cell has no result.");
  add_caveats(figure, curves);
  note_left_out(figure, curves.size(), all);
  return figure;
}

}  // namespace smscale
