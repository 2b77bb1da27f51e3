#include <algorithm>

#include <fmt/format.h>

#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

/// A few SMs take many times the energy of the cheapest count, which a linear axis would flatten.
constexpr double widest_linear_energy_span = 8;

/// The board's counter gives no interval, so a fixed margin stands for its noise.
constexpr int as_cheap_within_percent = 2;

double joules_at(const CurvePoint& point) { return point.record->result.metrics.joules; }

/// The fewest SMs on which a run takes the least energy, as far as noise lets one tell.
CurvePoint cheapest_point(const Curve& curve) {
  std::vector<CurvePoint> points = curve.points;
  std::erase_if(points, [](const CurvePoint& point) { return joules_at(point) <= 0; });
  const double most =
      joules_at(std::ranges::min(points, {}, joules_at)) * (1 + (as_cheap_within_percent / 100.0));
  return *std::ranges::find_if(points,
                               [&](const CurvePoint& point) { return joules_at(point) <= most; });
}

}  // namespace

Panel energy_panel(const Curves& curves, std::span<const LegendEntry> legend) {
  Panel panel{.title = "Energy of a run", .x = sm_axis(curves)};
  for (std::size_t i = 0; i < curves.size(); ++i) {
    panel.add(series_of(*curves[i], legend[i], metric_value(&Metrics::joules)));
  }
  panel.y = y_axis("Energy (J)", panel, widest_linear_energy_span);
  return panel;
}

std::optional<Figure> energy_figure(Curves curves, const std::string& stem) {
  std::erase_if(curves, [](const Curve* curve) {
    return std::ranges::none_of(curve->points,
                                [](const CurvePoint& point) { return joules_at(point) > 0; });
  });
  if (curves.empty()) return {};
  Figure figure = label_figure(curves, stem + "-energy", "energy");
  Panel power{.title = "Power", .x = sm_axis(curves)};
  std::vector<Dot> rings;
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const Curve& curve = *curves[i];
    const CurvePoint cheapest = cheapest_point(curve);
    LegendEntry& entry = figure.legend[i];
    entry.text += fmt::format("{}: {} J on {}", cached_tag(curve),
                              format_number(joules_at(cheapest)), count_text(cheapest.sms, curve));
    power.add(series_of(curve, entry, metric_value(&Metrics::watts)));
    rings.push_back({static_cast<double>(cheapest.sms), joules_at(cheapest)});
  }
  Panel energy = energy_panel(curves, figure.legend);
  figure.legend.push_back({{Look::Kind::ring},
                           fmt::format("fewest {} within {}% of the least energy", units_of(curves),
                                       as_cheap_within_percent)});
  add_rings(energy, "cheapest", std::move(rings));
  power.y = y_axis("Power (W)", power, widest_linear_energy_span);
  figure.panels.push_back(std::move(energy));
  if (!power.series.empty()) figure.panels.push_back(std::move(power));

  figure.notes.push_back(fmt::format(
      "Measured for the whole board, idle {} included, with runs back to back.", units_of(curves)));
  add_caveats(figure, curves);
  return figure;
}

}  // namespace smscale
