#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/format.h>

#include "model/evidence.hpp"
#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"

namespace smscale {
namespace {

LegendEntry entry_for(Arrangement arrangement, const CorunFindings& corun) {
  constexpr std::array processes{"shared: time slices", "mps: no limits", "priority to the second",
                                 "cap on the first", "split"};
  const auto index = static_cast<std::size_t>(arrangement);
  std::string text = processes.at(index);
  if (arrangement == Arrangement::shared && (!corun.is_of_commands() || corun.device().is_cpu)) {
    text = corun.device().is_cpu ? "shared: all cores" : "shared: two streams";
  }
  return {Look::nth(index), text};
}

/// The verdict; or without the results for one, a best split that stands out.
std::optional<Sharing> marked_in(const CorunFindings& corun) {
  if (corun.has_shares()) return corun.verdict;
  return corun.splits_tie ? std::nullopt : corun.best_split;
}

/// How a side's number is drawn.
struct Coordinate {
  std::string title;
  std::function<Estimate(const SideFindings&)> of;
};

Coordinate rate_coordinate(const CorunFindings& corun, std::size_t side) {
  RateScale scale = scale_for(corun.sides.at(side).unit, corun.best_rate(side));
  if (const Measurement& any = corun.arrangements[0].sides.at(side).result();
      corun.is_of_commands()) {
    const std::string& sampled = any.metrics.sampled;
    scale = {1, is_of_a_rate(any) ? sampled : sampled + "s/s"};
    if (sampled == "latency") scale.unit = "1 / latency in s";
  }
  return {fmt::format("{} ({})", corun.name_of_side(side), scale.unit),
          [=](const SideFindings& own) { return rate_of(own.beside).times(1 / scale.divisor); }};
}

void add_points(Panel& panel, const CorunFindings& corun, const Coordinate& x,
                const Coordinate& y) {
  const std::optional<Sharing> marked = marked_in(corun);
  const auto dot_at = [&](const Sharing& one) {
    const Estimate height = y.of(one.sides[1]);
    return Dot{x.of(one.sides[0]).median, height.median, height.low, height.high};
  };
  for (const Sharing& one : corun.arrangements) {
    const LegendEntry entry = entry_for(one.arrangement(), corun);
    if (panel.series.empty() || panel.series.back().look != entry.look) {
      panel.series.push_back({entry.text, entry.look});
    }
    const Dot& dot = panel.series.back().dots.emplace_back(dot_at(one));
    const std::string text = sharing_text(one, corun.device());
    panel.callouts.push_back({dot.x, dot.y, text.starts_with("split ") ? text.substr(6) : text});
    if (marked && marked->is(one)) std::ranges::rotate(panel.callouts, panel.callouts.end() - 1);
    panel.x.high = std::max(panel.x.high, 1.15 * dot.x);
  }
  if (marked) {
    const Dot dot = dot_at(*marked);
    panel.add({"verdict", {Look::Kind::ring}, {{dot.x, dot.y}}});
  }
}

/// Drops each name that would lie on an earlier one, but never the default's.
void thin_callouts(Panel& panel) {
  const auto height_of = [&](const Callout& name) {
    const PlotAxis& y = panel.y;
    return y.logarithmic ? std::log(name.y) / std::log(y.high / y.low) : name.y / y.high;
  };
  for (const Callout& name : std::exchange(panel.callouts, {})) {
    const bool is_crowded = std::ranges::any_of(panel.callouts, [&](const Callout& other) {
      return std::abs(other.x - name.x) < 0.04 * panel.x.high &&
             std::abs(height_of(other) - height_of(name)) < 0.04;
    });
    if (!is_crowded || name.text == name_of(Arrangement::shared)) panel.callouts.push_back(name);
  }
}

Panel arrangements_panel(const CorunFindings& corun) {
  const Coordinate x = rate_coordinate(corun, 0);
  Coordinate y = rate_coordinate(corun, 1);
  const SideFindings& second = corun.arrangements[0].sides[1];
  double longest_s = 0;
  for (const Sharing& one : corun.arrangements)
    longest_s = std::max(longest_s, one.sides[1].latency_s.value_or(0));
  const TimeUnit unit{longest_s};
  if (second.latency_s) {
    y = {fmt::format("{}: {} ({})", corun.name_of_side(1), corun.latency_name(1), unit.name),
         [&](const SideFindings& own) {
           return Estimate::exactly(own.latency_s.value_or(0) * unit.per_second);
         }};
  }
  Panel panel{.x = {.title = x.title, .high = 0}};
  add_points(panel, corun, x, y);
  if (const auto& deadline = corun.goal.deadlines[1]; deadline && second.latency_s) {
    const double level = deadline->count() * unit.per_second;
    panel.series.insert(panel.series.begin(),
                        {"deadline", {Look::Kind::threshold}, {{0, level}, {panel.x.high, level}}});
  }
  constexpr double widest_linear = 8;
  panel.y = y_axis(y.title, panel, widest_linear);
  thin_callouts(panel);
  return panel;
}

void add_to_legend(Figure& figure, LegendEntry entry) {
  if (std::ranges::count(figure.legend, entry.look, &LegendEntry::look) == 0) {
    figure.legend.push_back(std::move(entry));
  }
}

void add_corun_caveats(Figure& figure, std::span<const CorunFindings> coruns) {
  std::vector<Curve> shown;
  for (const CorunFindings& corun : coruns) {
    shown.emplace_back(corun.sides[0]).records = corun.records;
    if (const auto overlap = overlap_note(corun)) figure.notes.push_back(overlap->text);
  }
  figure.subtitle = devices_text(pointers_to(shown));
  add_caveats(figure, pointers_to(shown));
  if (std::ranges::any_of(
          coruns, [](const CorunFindings& corun) { return corun.is_disjoint() == false; })) {
    figure.title = "NOT DISJOINT: " + figure.title;
  }
}

}  // namespace

Figure corun_figure(std::span<const CorunFindings> all, std::string name, std::string title) {
  constexpr std::size_t most_panels = 3;
  const auto coruns = all.first(std::min(all.size(), most_panels));
  const bool is_alone = all.size() == 1;
  if (title.empty()) title = is_alone ? all[0].caption : "Two workloads at once";
  Figure figure{.name = std::move(name), .title = std::move(title), .prominence = Prominence::lead};
  for (const CorunFindings& corun : coruns) {
    figure.panels.push_back(arrangements_panel(corun));
    if (!is_alone) figure.panels.back().title = corun.caption;
    for (const Sharing& one : corun.arrangements)
      add_to_legend(figure, entry_for(one.arrangement(), corun));
    if (const auto& deadline = corun.goal.deadlines[1]) {
      add_to_legend(figure, {{Look::Kind::threshold},
                             is_alone ? "deadline of " + format_duration(*deadline) : "deadline"});
    }
    if (const auto marked = marked_in(corun)) {
      const std::string which = is_alone ? ": " + sharing_text(*marked, corun.device()) : "";
      add_to_legend(figure,
                    {{Look::Kind::ring}, (corun.verdict ? "verdict" : "best split") + which});
    }
    if (const auto& deadline = corun.goal.deadlines[0]) {
      figure.notes.push_back(fmt::format("{} must meet {} too, which is not drawn.",
                                         corun.name_of_side(0), format_duration(*deadline)));
    }
  }
  add_corun_caveats(figure, coruns);
  if (coruns.size() < all.size()) {
    figure.notes.push_back(
        fmt::format("These are the first {} of {} co-runs.", coruns.size(), all.size()));
  }
  return figure;
}

std::optional<Figure> slowdown_figure(const CorunFindings& corun, const std::string& stem) {
  const std::string x_title =
      fmt::format("{} of {}", units_of({&corun.sides.front()}), corun.name_of_side(0));
  Panel panel{.x = sm_axis(x_title, corun.device().sms)};
  Figure figure{.name = stem + "-slowdown",
                .title = corun.caption + ": slowdown",
                .notes = {"Medians. Alone: on the same part of the device, with the rest idle."}};
  for (const std::size_t i : {0, 1}) {
    Series series{corun.name_of_side(i), Look::nth(i)};
    figure.legend.push_back({series.look, series.name});
    for (const Sharing& split : corun.splits()) {
      const SideFindings& side = split.sides.at(i);
      if (side.alone)
        series.dots.push_back(slowdown_dot(split.sides[0].beside.sms, side.beside, *side.alone));
    }
    panel.add(std::move(series));
  }
  if (panel.series.empty()) return {};
  fit_slowdown_axis(panel, "Time together / time alone");
  figure.panels = {panel};
  add_corun_caveats(figure, {&corun, 1});
  return figure;
}

}  // namespace smscale
