// The figures of an experiment whose x axis is not the SM count.

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "analysis/captions.hpp"
#include "model/axes.hpp"
#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"
#include "report/figures/traces.hpp"

namespace smscale {
namespace {

constexpr std::size_t most_traces_on_the_overview = 16;

constexpr double widest_linear_span = 100;
constexpr std::array<double, 3> panel_widths{560, 370, 215};  ///< by their number

bool is_level(const Trace& trace) { return !trace.stops.front().x; }

/// What tells each trace from others of its label.
std::vector<std::string> variants_of(std::span<const Trace> traces) {
  Curves rests;
  std::set<int> counts;
  for (const Trace& trace : traces) {
    rests.push_back(&trace.rest);
    counts.insert(trace.sms);
  }
  std::vector<std::string> variants = distinctions(rests);
  for (std::size_t i = 0; i < traces.size() && counts.size() > 1; ++i) {
    if (!variants[i].empty()) variants[i] += ", ";
    variants[i] += count_text(traces[i].sms, traces[i].rest);
  }
  return variants;
}

Dot dot_of(const CurvePoint& point, RateUnit unit, double x) {
  if (unit != RateUnit::runs_per_s) return {x, point.rate, point.rate_low, point.rate_high};
  return {x, 1e3 * point.time_s.median, 1e3 * point.time_s.low, 1e3 * point.time_s.high};
}

std::string y_title(RateUnit unit) {
  return unit == RateUnit::runs_per_s ? "Time (ms)" : fmt::format("Throughput ({})", name_of(unit));
}

void add_trace(Panel& panel, Series& crosses, const Trace& trace, const Scale& scale,
               const LegendEntry& entry) {
  Series series{.name = entry.text, .look = entry.look};
  bool joined = true;
  for (const Trace::Stop& stop : trace.stops) {
    if (stop.point) {
      Dot dot =
          dot_of(*stop.point, trace.rest.unit, stop.x ? scale.place_of(*stop.x) : panel.x.high);
      dot.joined = joined;
      if (stop.point->throttled) crosses.dots.push_back(dot);
      if (!stop.x) series.dots.push_back({panel.x.low, dot.y});
      series.dots.push_back(dot);
    }
    joined = stop.point.has_value() || series.dots.empty();
  }
  panel.series.push_back(std::move(series));
}

/// The notes of figures over SMs, for just the points of `traces`.
void add_notes(Figure& figure, std::span<const Trace> traces) {
  Curve shown{};
  bool starved = false;
  for (const Trace& trace : traces) {
    for (const Trace::Stop& stop : trace.stops) {
      shown.records.push_back(stop.record);
      if (stop.point) shown.points.push_back(*stop.point);
      starved |= stop.point && stop.point->sms < trace.sms;
    }
  }
  figure.notes.emplace_back(medians_note);
  if (starved) {
    figure.notes.push_back(
        fmt::format("Some points had too little work to reach all {}s of their line.",
                    traces.front().rest.device->unit()));
  }
  add_caveats(figure, {&shown});
}

/// " (cached)", or " (partly cached)" for a trace that outgrows the cache.
std::string_view cached_tag(const Trace& trace) {
  std::set<bool> cached;
  for (const Trace::Stop& stop : trace.stops) {
    if (stop.point) cached.insert(stop.point->cached);
  }
  if (!cached.contains(true)) return "";
  return cached.contains(false) ? " (partly cached)" : " (cached)";
}

/// A panel for each unit. `legend` is beside `traces`.
Figure figure_of(std::span<const Trace> traces, std::vector<LegendEntry> legend,
                 const std::string& x) {
  std::set<RateUnit> units;
  std::set<int> counts;
  Curves rests;
  for (std::size_t i = 0; i < traces.size(); ++i) {
    units.insert(traces[i].rest.unit);
    counts.insert(traces[i].sms);
    rests.push_back(&traces[i].rest);
    legend[i].text += cached_tag(traces[i]);
    if (is_level(traces[i])) legend[i].look.kind = Look::Kind::level;
  }
  Figure figure{.subtitle = devices_text(rests), .legend = std::move(legend)};
  if (counts.size() == 1) figure.subtitle += "; on " + count_text(*counts.begin(), *rests.front());

  const Scale scale{traces, x, panel_widths.at(units.size() - 1)};
  for (const RateUnit unit : units) {
    Panel& panel = figure.panels.emplace_back(Panel{.x = scale.axis()});
    Series crosses{.name = "throttled", .look = {Look::Kind::cross}};
    for (std::size_t i = 0; i < traces.size(); ++i) {
      if (traces[i].rest.unit == unit)
        add_trace(panel, crosses, traces[i], scale, figure.legend[i]);
    }
    if (!crosses.dots.empty()) panel.series.push_back(std::move(crosses));
    panel.y = y_axis(y_title(unit), panel, widest_linear_span);
  }
  add_notes(figure, traces);
  return figure;
}

/// Each label gets a trace before any gets another, and its most SMs first.
std::vector<Trace> choose(std::vector<Trace> traces) {
  std::map<std::string, std::size_t> seen;
  std::vector<std::tuple<std::size_t, bool, std::size_t>> turns;
  for (std::size_t i = traces.size(); i-- > 0;) {
    turns.emplace_back(seen[traces[i].rest.setup.label]++, is_level(traces[i]), i);
  }
  std::ranges::sort(turns);
  turns.resize(std::min(turns.size(), most_traces_on_the_overview));
  std::ranges::sort(turns, {}, [](const auto& turn) { return std::get<2>(turn); });
  std::vector<Trace> chosen;
  chosen.reserve(turns.size());
  for (const auto& [turn, level, i] : turns) chosen.push_back(std::move(traces[i]));
  return chosen;
}

std::string in_words(const std::string& x) { return x == block_size_axis ? "block size" : x; }

}  // namespace

Figure axis_overview_figure(const Curves& curves, const std::string& x, const std::string& title) {
  std::vector<Trace> traces = traces_of(curves, x);
  std::set<RateUnit> units;
  for (const Trace& trace : traces) {
    if (!is_level(trace)) units.insert(trace.rest.unit);
  }
  std::erase_if(traces, [&](const Trace& trace) { return !units.contains(trace.rest.unit); });
  const std::size_t all = traces.size();
  const std::vector<std::string> all_variants = variants_of(traces);
  std::map<const Record*, std::string> variant_of;
  for (std::size_t i = 0; i < all; ++i)
    variant_of[traces[i].stops.front().record] = all_variants[i];
  traces = choose(std::move(traces));

  std::vector<std::string> labels;
  std::vector<std::string> variants;
  for (const Trace& trace : traces) {
    labels.push_back(trace.rest.setup.label);
    variants.push_back(variant_of.at(trace.stops.front().record));
  }
  std::vector<LegendEntry> legend;
  for (std::size_t i = 0; const Look& look : looks_for(labels, variants)) {
    legend.push_back({look, labels[i] + (variants[i].empty() ? "" : ", " + variants[i])});
    ++i;
  }

  Figure figure = figure_of(traces, std::move(legend), x);
  figure.name = "overview";
  figure.title = title.empty() ? "Performance by " + in_words(x) : title;
  if (std::ranges::any_of(traces, is_level)) {
    figure.notes.push_back(
        fmt::format("A level line without markers is a workload that has no {}.", in_words(x)));
  }
  if (traces.size() < all) figure.notes.push_back(left_out_note(all - traces.size(), all));
  std::set<std::string> absent;
  for (const Curve* curve : curves) absent.insert(curve->setup.label);
  for (const std::string& label : labels) absent.erase(label);
  if (!absent.empty())
    figure.notes.push_back(fmt::format("Not shown here: {}.", fmt::join(absent, "; ")));
  return figure;
}

std::vector<Figure> axis_figures(const Curves& curves, const std::string& x,
                                 const std::string& stem, std::size_t most_sheets) {
  std::vector<Trace> traces = traces_of(curves, x);
  std::erase_if(traces, is_level);
  const std::vector<std::string> variants = variants_of(traces);
  const std::size_t shown = std::min(traces.size(), most_sheets * most_curves_on_a_figure);
  const std::size_t sheets = (shown + most_curves_on_a_figure - 1) / most_curves_on_a_figure;

  std::vector<Figure> figures;
  for (std::size_t first = 0; first < shown; first += most_curves_on_a_figure) {
    const std::size_t count = std::min(shown - first, most_curves_on_a_figure);
    const Curve& rest = traces[first].rest;
    std::vector<LegendEntry> legend;
    for (std::size_t i = 0; i < count; ++i) {
      const std::string& variant = variants[first + i];
      legend.push_back({{.colour = i, .pattern = i}, variant.empty() ? rest.setup.label : variant});
    }
    Figure figure = figure_of(std::span{traces}.subspan(first, count), std::move(legend), x);
    const std::string_view quantity = rest.unit == RateUnit::runs_per_s ? "time" : "throughput";
    figure.name = fmt::format("{}-{}", stem, quantity);
    figure.title = fmt::format("{}: {} by {}", rest.setup.label, quantity, in_words(x));
    number_sheet(figure, figures.size(), sheets);
    if (shown < traces.size())
      figure.notes.push_back(left_out_note(traces.size() - shown, traces.size()));
    figures.push_back(std::move(figure));
  }
  return figures;
}

}  // namespace smscale
