#include "report/text/corun.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"

namespace smscale {
namespace {

/// So that noise does not fill a panel in which nothing is slowed.
constexpr double least_top_slowdown = 1.2;

Dot slowdown_dot(const Split& split, const Side& side) {
  return {.x = static_cast<double>(split.first.beside.sms),
          .y = side.slowdown(),
          .low = side.beside.time_s.low / side.alone.time_s.high,
          .high = side.beside.time_s.high / side.alone.time_s.low};
}

Dot first_slowdown(const Split& split) { return slowdown_dot(split, split.first); }
Dot second_slowdown(const Split& split) { return slowdown_dot(split, split.second); }
Dot greater_slowdown(const Split& split) {
  return std::ranges::max(first_slowdown(split), second_slowdown(split), {}, &Dot::y);
}

Dot shares(const Split& split) { return {100 * split.first.share, 100 * split.second.share}; }

Dot shares_alone(const Split& split) {
  const auto percent = [](const Side& side) {
    return 100 * side.share * side.alone.rate / side.beside.rate;
  };
  return {percent(split.first), percent(split.second)};
}

Series series_over(const CorunFindings& corun, const LegendEntry& entry,
                   Dot (*dot_of)(const Split&)) {
  Series series{.name = entry.text, .look = entry.look};
  for (const Split& split : corun.splits) series.dots.push_back(dot_of(split));
  return series;
}

/// Adds the axes, and the line of no slowdown.
Panel slowdown_panel(std::string title, std::vector<Series> series, const Curves& sides) {
  int sms = 1;
  for (const Curve* side : sides) sms = std::max(sms, side->device->sms);
  Panel panel{.title = std::move(title),
              .x = sm_axis(units_of(sides) + " of the first side", sms),
              .series = std::move(series)};
  double low = 1;
  for (const Series& line : panel.series) {
    for (const Dot& dot : line.dots) low = std::min(low, dot.low);
  }
  const double high = std::max(highest(panel), least_top_slowdown);
  const double room = 0.06 * (high - low);
  panel.y = {
      .title = "Time beside the other, over time alone", .low = low - room, .high = high + room};
  panel.series.insert(panel.series.begin(), {.name = "no slowdown",
                                             .look = {Look::Kind::threshold},
                                             .dots = {{0, 1}, {panel.x.high, 1}}});
  return panel;
}

/// Adds the axes, and a ring at each best split.
Panel trade_off_panel(std::vector<Series> series, std::span<const CorunFindings> coruns) {
  Panel panel{.title = "The trade-off", .series = std::move(series)};
  double most = 100;
  for (const Series& line : panel.series) {
    for (const Dot& dot : line.dots) most = std::max({most, dot.x, dot.y});
  }
  panel.x = {.title = "First side (% of its best rate alone)", .high = most * 1.05};
  panel.y = {.title = "Second side (% of its best rate alone)", .high = most * 1.05};
  Series rings{.name = "best split", .look = {Look::Kind::ring}};
  for (const CorunFindings& corun : coruns) {
    if (corun.best) rings.dots.push_back(shares(*corun.best));
  }
  panel.add(std::move(rings));
  return panel;
}

void add_notes(Figure& figure, std::span<const CorunFindings> coruns) {
  figure.notes.emplace_back(
      "Medians. A side is timed alone on the same part of the device; its best rate alone is the "
      "highest at any split.");
  Curve shown{};
  for (const CorunFindings& corun : coruns) {
    shown.records.insert(shown.records.end(), corun.records.begin(), corun.records.end());
    if (auto warning = overlap_warning(corun)) figure.notes.push_back(std::move(*warning));
  }
  add_caveats(figure, {&shown});
  if (std::ranges::any_of(coruns,
                          [](const CorunFindings& corun) { return corun.is_disjoint() == false; }))
    figure.title = "NOT DISJOINT: " + figure.title;
}

}  // namespace

Figure corun_figure(const CorunFindings& corun, const std::string& stem) {
  const LegendEntry first{{.colour = 0, .pattern = 0}, "first side: " + corun.first.setup.label};
  const LegendEntry second{{.colour = 1, .pattern = 1}, "second side: " + corun.second.setup.label};
  const LegendEntry both{{.colour = 2, .pattern = 2}, "both running"};
  const LegendEntry alone{{Look::Kind::ideal}, "if neither slowed the other"};
  const Curves sides{&corun.first};
  Figure figure{.name = stem + "-corun",
                .title = corun.caption,
                .subtitle = fmt::format("{}; limiter {}", devices_text(sides),
                                        name_of(corun.first.setup.limiter)),
                .panels = {slowdown_panel("Slowdown",
                                          {series_over(corun, first, first_slowdown),
                                           series_over(corun, second, second_slowdown)},
                                          sides),
                           trade_off_panel({series_over(corun, alone, shares_alone),
                                            series_over(corun, both, shares)},
                                           {&corun, 1})},
                .legend = {first, second, both, alone},
                .prominence = Prominence::lead};
  if (corun.best) {
    figure.legend.push_back({{Look::Kind::ring}, "best split: " + split_text(*corun.best, corun)});
  }
  add_notes(figure, {&corun, 1});
  figure.notes.insert(figure.notes.end(), corun.notes.begin(), corun.notes.end());
  return figure;
}

Figure corun_overview_figure(std::span<const CorunFindings> all, const std::string& title) {
  const auto coruns = all.first(std::min(all.size(), most_overview_curves));
  Figure figure{.name = "overview", .title = title.empty() ? "Two workloads at once" : title};
  Curves sides;
  std::vector<Series> slowdowns;
  std::vector<Series> trade_offs;
  for (const CorunFindings& corun : coruns) {
    LegendEntry entry{{.colour = sides.size(), .pattern = sides.size()}, corun.caption};
    if (corun.best) entry.text += ": best on " + split_text(*corun.best, corun);
    sides.push_back(&corun.first);
    slowdowns.push_back(series_over(corun, entry, greater_slowdown));
    trade_offs.push_back(series_over(corun, entry, shares));
    figure.legend.push_back(std::move(entry));
  }
  figure.subtitle = devices_text(sides);
  figure.panels = {slowdown_panel("Slowdown of the side that suffers more", slowdowns, sides),
                   trade_off_panel(trade_offs, coruns)};
  figure.legend.push_back({{Look::Kind::ring}, "best split"});
  add_notes(figure, coruns);
  note_left_out(figure, coruns.size(), all.size());
  return figure;
}

}  // namespace smscale
