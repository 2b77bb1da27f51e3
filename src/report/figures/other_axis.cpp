// The figures of an experiment whose x axis is not the SM count. Their curves lie along that axis.

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/captions.hpp"
#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"
#include "report/figures/scale.hpp"

namespace smscale {
namespace {

constexpr double widest_linear_span = 100;
constexpr std::array<double, 3> panel_widths{560, 370, 215};  ///< by their number

/// What tells each curve from others of its label, its SM count included.
std::vector<std::string> distinctions_and_counts(const Curves& curves) {
  std::set<int> counts;
  for (const Curve* curve : curves) counts.insert(curve->most_sms());
  std::vector<std::string> variants = distinctions(curves);
  for (std::size_t i = 0; i < curves.size() && counts.size() > 1; ++i) {
    if (!variants[i].empty()) variants[i] += ", ";
    variants[i] += count_text(curves[i]->most_sms(), *curves[i]);
  }
  return variants;
}

Series series_along(const Axis& along, const Scale& scale, const Curve& curve,
                    const LegendEntry& entry) {
  Series series{.name = entry.text, .look = entry.look};
  for (const CurvePoint& point : curve.points) {
    const std::optional<Value> x = along.value_in(point.record->point.setup);
    const Estimate y = curve.unit == RateUnit::runs_per_s ? point.time_s : rate_of(point);
    if (!x) series.dots.push_back({scale.axis().low, y.median});
    series.dots.push_back(dot_of(x ? scale.place_of(*x) : scale.axis().high, y, point));
  }
  return series;
}

void add_notes(Figure& figure, const Curves& curves) {
  Curve shown{};
  bool starved = false;
  for (const Curve* curve : curves) {
    shown.records.insert(shown.records.end(), curve->records.begin(), curve->records.end());
    shown.points.insert(shown.points.end(), curve->points.begin(), curve->points.end());
    starved |= std::ranges::min(curve->points, {}, &CurvePoint::sms).sms < curve->most_sms();
  }
  figure.notes.emplace_back(medians_note);
  if (starved) {
    figure.notes.push_back(
        fmt::format("Some points had too little work to reach all {}s of their line.",
                    curves.front()->device->unit()));
  }
  add_caveats(figure, {&shown});
}

/// A panel for each unit. `legend` has an entry for each curve.
Figure figure_along(const Axis& x, const Curves& curves, std::vector<LegendEntry> legend) {
  std::set<RateUnit> units;
  std::set<int> counts;
  for (std::size_t i = 0; const Curve* curve : curves) {
    units.insert(curve->unit);
    counts.insert(curve->most_sms());
    const bool outgrows_cache =
        !cached_tag(*curve).empty() && !std::ranges::all_of(curve->points, &CurvePoint::cached);
    legend[i].text += outgrows_cache ? " (partly cached)" : cached_tag(*curve);
    if (lacks_x(curve)) legend[i].look.kind = Look::Kind::level;
    ++i;
  }
  Figure figure{.subtitle = devices_text(curves), .legend = std::move(legend)};
  if (counts.size() == 1 && *counts.begin() != curves.front()->device->sms)
    figure.subtitle += "; limited to " + count_text(*counts.begin(), *curves.front());

  const Scale scale{curves, x, panel_widths.at(units.size() - 1)};
  for (const RateUnit& unit : units) {
    Panel& panel = figure.panels.emplace_back(Panel{.x = scale.axis()});
    for (std::size_t i = 0; i < curves.size(); ++i) {
      if (curves[i]->unit == unit) panel.add(series_along(x, scale, *curves[i], figure.legend[i]));
    }
    if (unit == RateUnit::runs_per_s) {
      fit_time_axis(panel, widest_linear_span);
    } else {
      fit_rate_axis(panel, unit, widest_linear_span);
    }
  }
  add_notes(figure, curves);
  return figure;
}

/// Indices, ascending. Each label gets a curve before any gets another, and its most SMs first.
std::set<std::size_t> choose_for_overview(const Curves& curves) {
  std::map<std::string, std::size_t> seen;
  std::vector<std::tuple<std::size_t, bool, std::size_t>> turns;
  for (std::size_t i = curves.size(); i-- > 0;) {
    turns.emplace_back(seen[curves[i]->setup.label]++, lacks_x(curves[i]), i);
  }
  std::ranges::sort(turns);
  turns.resize(std::min(turns.size(), most_overview_curves));
  std::set<std::size_t> chosen;
  for (const auto& [turn, level, i] : turns) chosen.insert(i);
  return chosen;
}

std::string in_words(const Axis& x) { return x.name == block_size_axis ? "block size" : x.name; }

}  // namespace

Figure axis_overview_figure(Curves all, std::set<std::string> all_labels,
                            const std::string& title) {
  const Axis x = all.front()->axes->x_axis();
  std::set<RateUnit> units;
  for (const Curve* curve : all) {
    if (!lacks_x(curve) && units.size() < panel_widths.size()) units.insert(curve->unit);
  }
  std::erase_if(all, [&](const Curve* curve) { return !units.contains(curve->unit); });
  const std::vector<std::string> all_variants = distinctions_and_counts(all);

  Curves curves;
  std::vector<std::string> labels;
  std::vector<std::string> variants;
  for (const std::size_t i : choose_for_overview(all)) {
    curves.push_back(all[i]);
    all_labels.erase(labels.emplace_back(all[i]->setup.label));
    variants.push_back(all_variants[i]);
  }
  std::vector<LegendEntry> legend;
  for (std::size_t i = 0; const Look& look : looks_for(labels, variants)) {
    legend.push_back({look, labels[i] + (variants[i].empty() ? "" : ", " + variants[i])});
    ++i;
  }

  Figure figure = figure_along(x, curves, std::move(legend));
  figure.name = "overview";
  figure.title = title.empty() ? "Performance by " + in_words(x) : title;
  if (std::ranges::any_of(curves, lacks_x)) {
    figure.notes.push_back(fmt::format(
        R"(A level line without markers is a workload that lacks the parameter "{}".)", x.name));
  }
  note_left_out(figure, curves.size(), all.size());
  if (!all_labels.empty())
    figure.notes.push_back(fmt::format("Not shown here: {}.", fmt::join(all_labels, "; ")));
  return figure;
}

std::vector<Figure> axis_figures(Curves all, const std::string& stem, std::size_t most_sheets) {
  std::erase_if(all, lacks_x);
  const std::vector<std::string> variants = distinctions_and_counts(all);
  const std::size_t shown = std::min(all.size(), most_sheets * most_curves_on_a_figure);
  const std::size_t sheets = (shown + most_curves_on_a_figure - 1) / most_curves_on_a_figure;

  std::vector<Figure> figures;
  for (std::size_t first = 0; first < shown; first += most_curves_on_a_figure) {
    const Axis x = all[first]->axes->x_axis();
    const std::string& label = all[first]->setup.label;
    Curves curves;
    std::vector<LegendEntry> legend;
    for (std::size_t i = 0; i < std::min(shown - first, most_curves_on_a_figure); ++i) {
      const std::string& variant = variants[first + i];
      curves.push_back(all[first + i]);
      legend.push_back({Look::nth(i), variant.empty() ? label : variant});
    }
    Figure figure = figure_along(x, curves, std::move(legend));
    const std::string_view quantity =
        all[first]->unit == RateUnit::runs_per_s ? "time" : "throughput";
    figure.name = fmt::format("{}-{}", stem, quantity);
    figure.title = fmt::format("{}: {} by {}", label, quantity, in_words(x));
    number_sheet(figure, figures.size(), sheets);
    note_left_out(figure, shown, all.size());
    figures.push_back(std::move(figure));
  }
  return figures;
}

}  // namespace smscale
