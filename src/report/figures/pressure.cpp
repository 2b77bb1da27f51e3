#include "analysis/pressure.hpp"

#include <algorithm>
#include <ranges>

#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"

namespace smscale {
namespace {

/// Along the quiet rates, and back along those under pressure.
Series band_of(std::vector<Slowdown> slowdowns, const Curve& pressed, const Curve& quiet,
               const LegendEntry& entry) {
  if (const CurvePoint& whole = pressed.points.back();
      whole.sms == quiet.points.back().sms && whole.sms == pressed.device->sms &&
      !is_far_reference(pressed, pressed.points.size() - 1)) {
    slowdowns.push_back({whole, quiet.points.back()});
  }
  Series band{.name = entry.text, .look = {Look::Kind::band, entry.look.colour}};
  const auto add = [&](const CurvePoint& point) {
    band.dots.push_back({static_cast<double>(point.sms), point.rate});
  };
  for (const Slowdown& point : slowdowns) add(point.quiet);
  for (const Slowdown& point : slowdowns | std::views::reverse) add(point.pressed);
  return band;
}

}  // namespace

std::optional<Figure> pressure_figure(Curves curves, const std::string& stem) {
  if (std::ranges::none_of(curves, [](const Curve* curve) { return has_pressure(*curve); }))
    return {};

  Figure figure = label_figure(curves, stem + "-pressure", "under pressure from the other SMs");
  std::vector<Series> bands;
  Panel slowdown{.title = "Slowdown", .x = sm_axis(curves)};
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const Curve& curve = *curves[i];
    const Curve* const quiet = has_pressure(curve) ? quiet_curve_of(curve, curves) : nullptr;
    if (quiet == nullptr) continue;
    const LegendEntry& entry = figure.legend[i];
    const std::vector<Slowdown> slowdowns = pressure_findings_of(curve, quiet).slowdowns;
    if (slowdowns.size() > 1) bands.push_back(band_of(slowdowns, curve, *quiet, entry));
    Series series{.name = entry.text, .look = entry.look};
    for (const auto& [pressed, alone] : slowdowns) {
      series.dots.push_back(slowdown_dot(pressed.sms, pressed, alone));
    }
    slowdown.add(std::move(series));
  }
  if (slowdown.series.empty()) return {};

  Panel rate = rate_panel(curves, figure.legend, std::move(bands));
  fit_slowdown_axis(slowdown, "Time under pressure / time without");
  figure.panels = {std::move(rate), std::move(slowdown)};
  figure.notes.emplace_back("A shaded area is what the pressure costs.");
  add_line_notes(figure, curves);
  return figure;
}

}  // namespace smscale
