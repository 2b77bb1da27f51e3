#include <algorithm>

#include <fmt/format.h>

#include "analysis/captions.hpp"
#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"

namespace smscale {

std::optional<Figure> load_figure(Curves curves, const std::string& stem) {
  if (std::ranges::none_of(curves, is_sustained)) return {};

  const std::vector<std::string> names = distinctions(curves);
  const std::size_t all = curves.size();
  curves.resize(std::min(all, most_curves_on_a_figure));

  const std::string& label = curves.front()->setup.label;
  Figure figure{.name = stem + "-load",
                .title = label + ": rate and clock",
                .subtitle = devices_text(curves),
                .prominence = Prominence::lead};
  Panel rate{.title = "Rate", .x = sm_axis(curves)};
  Panel clock{.title = "SM clock", .x = sm_axis(curves)};
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const Curve& curve = *curves[i];
    const LegendEntry entry{
        {.colour = i, .pattern = i},
        fmt::format("{}{}", names[i].empty() ? label : names[i], cached_tag(curve))};
    add_series(rate, series_of(curve, entry.text, entry.look, 1), curve);
    add_metric(clock, curve, entry, &Metrics::clock_mhz);
    figure.legend.push_back(entry);
  }
  if (clock.series.empty()) return {};
  rate.y = {.title = fmt::format("Throughput ({})", name_of(curves.front()->unit)),
            .high = highest(rate) * 1.06};
  clock.y = {.title = "MHz", .high = highest(clock) * 1.06};
  figure.panels = {std::move(rate), std::move(clock)};
  add_line_notes(figure, curves);
  if (curves.size() < all) figure.notes.push_back(left_out_note(all - curves.size(), all));
  return figure;
}

}  // namespace smscale
