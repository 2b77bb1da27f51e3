#include <algorithm>

#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"

namespace smscale {

std::optional<Figure> load_figure(Curves curves, const std::string& stem) {
  if (std::ranges::none_of(curves, is_sustained)) return {};

  const std::size_t all = curves.size();
  Figure figure = label_figure(curves, stem + "-load", "rate and clock");
  Panel rate{.title = "Rate", .x = sm_axis(curves)};
  Panel clock{.title = "SM clock", .x = sm_axis(curves)};
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const Curve& curve = *curves[i];
    LegendEntry& entry = figure.legend[i];
    entry.text += cached_tag(curve);
    add_series(rate, series_of(curve, entry.text, entry.look, 1), curve);
    add_metric(clock, curve, entry, &Metrics::clock_mhz);
  }
  if (clock.series.empty()) return {};
  rate.y = throughput_axis(rate, *curves.front());
  clock.y = {.title = "MHz", .high = highest(clock) * 1.06};
  figure.panels = {std::move(rate), std::move(clock)};
  add_line_notes(figure, curves);
  note_left_out(figure, curves.size(), all);
  return figure;
}

}  // namespace smscale
