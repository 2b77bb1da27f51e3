#include <algorithm>

#include <fmt/format.h>

#include "analysis/findings.hpp"
#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

/// A few SMs take many times the energy of the cheapest count, which a linear axis would flatten.
constexpr double widest_linear_energy_span = 8;

}  // namespace

Panel energy_panel(const Curves& curves, std::span<const LegendEntry> legend) {
  Panel panel{.title = "Energy of a run", .x = sm_axis(curves)};
  for (std::size_t i = 0; i < curves.size(); ++i) {
    add_metric(panel, *curves[i], legend[i], &Metrics::joules);
  }
  panel.y = y_axis("Joules", panel, widest_linear_energy_span);
  return panel;
}

std::optional<Figure> energy_figure(Curves curves, const std::string& stem) {
  std::erase_if(curves, [](const Curve* curve) {
    return std::ranges::none_of(curve->points, [](const CurvePoint& point) {
      return point.record->result.metrics.joules > 0;
    });
  });
  if (curves.empty()) return {};
  const std::size_t all = curves.size();
  Figure figure = label_figure(curves, stem + "-energy", "energy");
  Panel power{.title = "Power", .x = sm_axis(curves)};
  Series rings{.name = "cheapest", .look = {Look::Kind::ring}};
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const Curve& curve = *curves[i];
    const Cheapest cheapest = findings_of(curve).cheapest.value_or(Cheapest{});
    LegendEntry& entry = figure.legend[i];
    entry.text += fmt::format("{}: {} J on {}", cached_tag(curve), format_number(cheapest.joules),
                              count_text(cheapest.sms, curve));
    add_metric(power, curve, entry, &Metrics::watts);
    rings.dots.push_back({static_cast<double>(cheapest.sms), cheapest.joules});
  }
  Panel energy = energy_panel(curves, figure.legend);
  figure.legend.push_back({rings.look, "least energy measured"});
  energy.series.push_back(std::move(rings));
  power.y = y_axis("Watts", power, widest_linear_energy_span);
  figure.panels.push_back(std::move(energy));
  if (!power.series.empty()) figure.panels.push_back(std::move(power));

  figure.notes.push_back(fmt::format(
      "Of the whole board, its idle {} included, while runs follow one another without a pause.",
      units_of(curves)));
  add_caveats(figure, curves);
  note_left_out(figure, curves.size(), all);
  return figure;
}

}  // namespace smscale
