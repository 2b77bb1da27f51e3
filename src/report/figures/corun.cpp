#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"

namespace smscale {
namespace {

Dot side_dot(const Split& split, const SplitSide& side) {
  return slowdown_dot(split.first.beside.sms, side.beside, side.alone);
}

Dot first_slowdown(const Split& split) { return side_dot(split, split.first); }
Dot second_slowdown(const Split& split) { return side_dot(split, split.second); }
Dot greater_slowdown(const Split& split) {
  return std::ranges::max(first_slowdown(split), second_slowdown(split), {}, &Dot::y);
}

Dot shares(const Split& split) { return {100 * split.first.share, 100 * split.second.share}; }

Dot shares_alone(const Split& split) {
  const auto percent = [](const SplitSide& side) {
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

/// The best split, unless all differ only by noise.
std::optional<Split> winner_of(const CorunFindings& corun) {
  return corun.is_tie ? std::nullopt : corun.best;
}

/// "50 + 82 SMs", and how many other splits have the same sum of shares.
std::string winner_text(const Split& best, const CorunFindings& corun) {
  const std::size_t ties = corun.tied_with_best;
  return split_text(best, corun) +
         (ties > 0 ? fmt::format(" (tied with {})", counted(ties, "other")) : "");
}

/// The label that all of `coruns` give one side; or else `otherwise`.
std::string side_name(std::span<const CorunFindings> coruns, Curve CorunFindings::* side,
                      const char* otherwise) {
  const std::string& label = (coruns.front().*side).setup.label;
  const auto has_it = [&](const CorunFindings& corun) {
    return (corun.*side).setup.label == label;
  };
  return std::ranges::all_of(coruns, has_it) ? label : otherwise;
}

Panel split_panel(std::string title, std::vector<Series> series,
                  std::span<const CorunFindings> coruns) {
  int sms = 1;
  for (const CorunFindings& corun : coruns) sms = std::max(sms, corun.first.device->sms);
  const std::string x_title =
      fmt::format("{} of {}", units_of({&coruns.front().first}),
                  side_name(coruns, &CorunFindings::first, "the first side"));
  Panel panel{.title = std::move(title), .x = sm_axis(x_title, sms), .series = std::move(series)};
  fit_slowdown_axis(panel, "Time together / time alone");
  return panel;
}

/// Names each point by its split, the best first, unless another name is in the way.
void name_splits(Panel& panel, const CorunFindings& corun) {
  std::vector<Split> splits = corun.splits;
  if (corun.best) splits.insert(splits.begin(), *corun.best);
  for (const Split& split : splits) {
    const Dot dot = shares(split);
    const bool is_crowded = std::ranges::any_of(panel.callouts, [&](const Callout& other) {
      return std::abs(other.x - dot.x) < 0.07 * panel.x.high &&
             std::abs(other.y - dot.y) < 0.05 * panel.y.high;
    });
    if (is_crowded) continue;
    panel.callouts.push_back(
        {dot.x, dot.y, fmt::format("{} + {}", split.first.beside.sms, split.second.beside.sms)});
  }
}

/// Adds the axes, and a ring at each best split.
Panel trade_off_panel(std::vector<Series> series, std::span<const CorunFindings> coruns) {
  Panel panel{.title = "The trade-off", .series = std::move(series)};
  double most = 100;
  for (const Series& line : panel.series) {
    for (const Dot& dot : line.dots) most = std::max({most, dot.x, dot.y});
  }
  const auto axis_of = [&](Curve CorunFindings::* side, const char* otherwise) {
    return PlotAxis{.title = side_name(coruns, side, otherwise) + " (% of its best rate alone)",
                    .high = most * 1.05};
  };
  panel.x = axis_of(&CorunFindings::first, "First side");
  panel.y = axis_of(&CorunFindings::second, "Second side");
  if (coruns.size() == 1) name_splits(panel, coruns.front());
  Series rings{.name = "best split", .look = {Look::Kind::ring}};
  for (const CorunFindings& corun : coruns) {
    if (const auto best = winner_of(corun)) rings.dots.push_back(shares(*best));
  }
  panel.add(std::move(rings));
  return panel;
}

void add_notes(Figure& figure, std::span<const CorunFindings> coruns) {
  figure.notes.emplace_back(
      "Medians. Alone: on the same part of the device, with the rest idle. 100% is a side's "
      "highest rate alone at any split.");
  std::vector<Curve> shown;
  for (const CorunFindings& corun : coruns) {
    shown.emplace_back(corun.first).records = corun.records;
    if (const auto overlap = overlap_note(corun)) figure.notes.push_back(overlap->text);
  }
  add_caveats(figure, pointers_to(shown));
  if (std::ranges::any_of(coruns,
                          [](const CorunFindings& corun) { return corun.is_disjoint() == false; }))
    figure.title = "NOT DISJOINT: " + figure.title;
}

}  // namespace

Figure corun_figure(const CorunFindings& corun, const std::string& stem) {
  const LegendEntry first{Look::nth(0), corun.first.setup.label};
  const LegendEntry second{Look::nth(1), corun.second.setup.label};
  const LegendEntry both{Look::nth(2), "both running"};
  const LegendEntry alone{{Look::Kind::ideal}, "if neither slowed the other"};
  const Curves sides{&corun.first};
  Figure figure{.name = stem + "-corun",
                .title = corun.caption,
                .subtitle = fmt::format("{}; limiter {}", devices_text(sides),
                                        name_of(corun.first.setup.limiter)),
                .panels = {split_panel("Slowdown",
                                       {series_over(corun, first, first_slowdown),
                                        series_over(corun, second, second_slowdown)},
                                       {&corun, 1}),
                           trade_off_panel({series_over(corun, alone, shares_alone),
                                            series_over(corun, both, shares)},
                                           {&corun, 1})},
                .legend = {first, second, both, alone},
                .prominence = Prominence::lead};
  if (const auto best = winner_of(corun)) {
    figure.legend.push_back({{Look::Kind::ring}, "best split: " + winner_text(*best, corun)});
  }
  add_notes(figure, {&corun, 1});
  for (const Note& note : corun.notes) figure.notes.push_back(note.text);
  return figure;
}

Figure corun_overview_figure(std::span<const CorunFindings> all, const std::string& title) {
  const auto coruns = all.first(std::min(all.size(), most_overview_curves));
  Figure figure{.name = "overview", .title = title.empty() ? "Two workloads at once" : title};
  std::set<Load> loads;
  for (const CorunFindings& corun : coruns) loads.insert(corun.first.setup.load());
  Curves sides;
  std::vector<Series> slowdowns;
  std::vector<Series> trade_offs;
  for (const CorunFindings& corun : coruns) {
    LegendEntry entry{Look::nth(sides.size()), corun.caption};
    // A caption names the load only if another co-run of its label has the other.
    if (loads.size() > 1 && corun.caption == corun.label)
      entry.text += fmt::format(", {}", name_of(corun.first.setup.load()));
    if (const auto best = winner_of(corun)) entry.text += ": best on " + winner_text(*best, corun);
    if (corun.is_tie) entry.text += ": all splits tie";
    sides.push_back(&corun.first);
    slowdowns.push_back(series_over(corun, entry, greater_slowdown));
    trade_offs.push_back(series_over(corun, entry, shares));
    figure.legend.push_back(std::move(entry));
  }
  figure.subtitle = devices_text(sides);
  figure.panels = {split_panel("Slowdown of the side that suffers more", slowdowns, coruns),
                   trade_off_panel(trade_offs, coruns)};
  if (std::ranges::any_of(coruns, [](const auto& corun) { return winner_of(corun).has_value(); }))
    figure.legend.push_back({{Look::Kind::ring}, "best split"});
  add_notes(figure, coruns);
  note_left_out(figure, coruns.size(), all.size());
  return figure;
}

}  // namespace smscale
