#include <fmt/format.h>

#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"

namespace smscale {

std::optional<Figure> worked_figure(Curves curves, const std::string& stem) {
  std::erase_if(curves,
                [](const Curve* curve) { return !traits_of(curve->setup.limiter).limits_blocks; });
  if (curves.empty()) return {};
  const std::string_view limiter = name_of(curves.front()->setup.limiter);
  const std::string units = units_of(curves);
  Figure figure = label_figure(curves, stem + "-worked",
                               fmt::format("{} that worked under {}", units, limiter));
  Panel panel{.x = sm_axis(curves)};
  const double most_asked = panel.x.ticks.back().at;
  const LegendEntry exact{{Look::Kind::ideal}, "as many as asked for"};
  panel.series.push_back({exact.text, exact.look, {{0, 0}, {most_asked, most_asked}}});
  const auto worked = [](const CurvePoint& point) {
    return Estimate::exactly(point.record->result.sms);
  };
  for (std::size_t i = 0; i < curves.size(); ++i) {
    panel.series.push_back(series_of(*curves[i], figure.legend[i], worked));
  }
  panel.y = sm_axis(units + " that worked", static_cast<int>(highest(panel)));
  figure.panels.push_back(std::move(panel));
  figure.legend.push_back(exact);
  figure.notes.push_back(
      fmt::format("The limiter {} limits blocks, not SMs. Where several blocks fit on one SM, they "
                  "can spread over more SMs than were asked for.",
                  limiter));
  return figure;
}

}  // namespace smscale
