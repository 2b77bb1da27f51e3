#include <algorithm>

#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"

namespace smscale {

std::optional<Figure> load_figure(Curves curves, const std::string& stem) {
  if (std::ranges::none_of(curves, is_sustained)) return {};

  Figure figure = label_figure(curves, stem + "-load", "rate and clock");
  Panel rate = rate_panel(curves, figure.legend);
  Panel clock{.title = "SM clock", .x = sm_axis(curves)};
  for (std::size_t i = 0; i < curves.size(); ++i) {
    clock.add(series_of(*curves[i], figure.legend[i], metric_value(&Metrics::clock_mhz)));
  }
  if (clock.series.empty()) return {};
  clock.y = {.title = "Clock (MHz)", .high = highest(clock) * 1.06};
  figure.panels = {std::move(rate), std::move(clock)};
  add_line_notes(figure, curves);
  return figure;
}

}  // namespace smscale
