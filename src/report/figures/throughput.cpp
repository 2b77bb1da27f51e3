#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "analysis/captions.hpp"
#include "report/figures/baseline.hpp"
#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"

namespace smscale {
namespace {

/// One SM takes a hundred times as long as all, which would flatten the rest of a linear axis.
constexpr double widest_linear_time_span = 8;

/// The curves that share a figure.
struct Sheet {
  Curves curves{};
  std::vector<LegendEntry> legend{};  ///< what tells each from all others of the label
  std::vector<Baseline> baselines{};
  std::vector<std::string> baseline_names{};
};

/// Keeps a family together where it fits. Block sizes are compared against one baseline, so where
/// there are several, other work starts another sheet.
std::vector<Curves> split(std::span<const Curves> families) {
  std::set<int> block_sizes;
  for (const Curve* curve : curves_in(families)) block_sizes.insert(curve->setup.block_size);
  std::vector<Curves> sheets;
  for (const Curves& family : families) {
    if (sheets.empty() || sheets.back().size() + family.size() > most_curves_on_a_figure ||
        (block_sizes.size() > 1 && !same_work(*sheets.back().front(), *family.front()))) {
      sheets.emplace_back();
    }
    for (const Curve* curve : family) {
      if (sheets.back().size() == most_curves_on_a_figure) sheets.emplace_back();
      sheets.back().push_back(curve);
    }
  }
  return sheets;
}

std::string baseline_note(const Sheet& sheet) {
  const Baseline& first = sheet.baselines.front();
  if (std::ranges::any_of(sheet.baselines,
                          [&](const Baseline& b) { return b.curve != first.curve; })) {
    return baselines_text(sheet.baselines, "set of parameters");
  }
  const std::string& name = sheet.baseline_names.front();
  return fmt::format("Baseline: {} on {}{}.", rate_text(first.rate, *first.curve),
                     count_text(first.sms, *first.curve),
                     name.empty() || first.is_tied ? "" : fmt::format(", with {}", name));
}

/// `value_of` takes the baseline of a curve, and one of its points.
Figure line_figure(const Sheet& sheet, auto value_of) {
  Panel panel{.x = sm_axis(sheet.curves)};
  for (std::size_t i = 0; i < sheet.curves.size(); ++i) {
    panel.add(series_of(*sheet.curves[i], sheet.legend[i],
                        std::bind_front(value_of, sheet.baselines[i])));
  }
  return {
      .subtitle = devices_text(sheet.curves), .panels = {std::move(panel)}, .legend = sheet.legend};
}

Figure throughput_figure(const Sheet& sheet) {
  Figure figure = line_figure(sheet, [](auto&, const CurvePoint& point) { return rate_of(point); });
  fit_rate_axis(figure.panels.front(), sheet.curves.front()->unit);
  return figure;
}

Figure time_figure(const Sheet& sheet) {
  Figure figure = line_figure(sheet, [](auto&, const CurvePoint& point) { return point.time_s; });
  fit_time_axis(figure.panels.front(), widest_linear_time_span);
  return figure;
}

Figure speedup_figure(const Sheet& sheet) {
  Figure figure = line_figure(sheet, [&](const Baseline& baseline, const CurvePoint& point) {
    return rate_of(point).times(1 / rate_at_speedup_one(baseline, sheet.baselines));
  });
  add_ideal_speedup(figure.panels.front(), sheet.baselines);
  figure.legend.push_back({{Look::Kind::ideal}, "ideal"});
  figure.notes.push_back(baseline_note(sheet));
  return figure;
}

Figure efficiency_figure(const Sheet& sheet) {
  Figure figure = line_figure(sheet, [](const Baseline& baseline, const CurvePoint& point) {
    return rate_of(point).times(100.0 * baseline.sms / baseline.rate / point.sms);
  });
  Panel& panel = figure.panels.front();
  panel.y = {.title = "Efficiency (% of the ideal speed-up)",
             .high = std::max(highest(panel), 100.0) * 1.06};
  const LegendEntry ideal{{Look::Kind::ideal}, "ideal"};
  panel.series.insert(panel.series.begin(),
                      {ideal.text, ideal.look, {{0, 100}, {panel.x.high, 100}}});
  figure.legend.push_back(ideal);
  figure.notes.push_back(baseline_note(sheet));
  return figure;
}

struct Quantity {
  std::string_view in_file;
  std::string_view in_title;
  Prominence prominence;
  Figure (*figure_of)(const Sheet&);
};
constexpr auto quantities = std::to_array<Quantity>({
    {"throughput", "throughput", Prominence::usual, throughput_figure},
    {"time", "time of a run", Prominence::usual, time_figure},
    {"speedup", "speed-up", Prominence::detail, speedup_figure},
    {"efficiency", "efficiency", Prominence::detail, efficiency_figure},
});

/// `names` has what tells each of `all` the label's curves from the others.
Sheet sheet_of(const Curves& curves, const Curves& all, std::span<const std::string> names) {
  const auto name_of_curve = [&](const Curve* curve) {
    return names[std::ranges::find(all, curve) - all.begin()];
  };
  std::vector<std::string> block_sizes;
  for (const Curve* curve : curves) block_sizes.push_back(std::to_string(curve->setup.block_size));
  const std::vector<Look> looks = looks_for(block_sizes, variants_of(curves));

  Sheet sheet{.curves = curves};
  for (const Curve* curve : curves) {
    std::string name = name_of_curve(curve);
    if (name.empty()) name = curve->setup.label;
    sheet.legend.push_back({looks[sheet.legend.size()], name.append(cached_tag(*curve))});
    sheet.baselines.push_back(baseline_of(*curve, all));
    sheet.baseline_names.push_back(name_of_curve(sheet.baselines.back().curve));
  }
  return sheet;
}

}  // namespace

std::vector<Figure> label_figures(std::span<const Curves> families, const std::string& stem,
                                  std::size_t most_sheets) {
  const Curves all = curves_in(families);
  const std::vector<std::string> names = distinctions(all);
  std::vector<Curves> groups = split(families);
  groups.resize(std::min(groups.size(), most_sheets));
  std::size_t shown = 0;
  for (const Curves& group : groups) shown += group.size();

  std::vector<Figure> figures;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const Sheet sheet = sheet_of(groups[i], all, names);
    for (const auto& [in_file, in_title, prominence, figure_of] : quantities) {
      Figure& figure = figures.emplace_back(figure_of(sheet));
      figure.name = fmt::format("{}-{}", stem, in_file);
      figure.title = fmt::format("{}: {}", all.front()->setup.label, in_title);
      figure.prominence = prominence;
      add_line_notes(figure, sheet.curves);
      number_sheet(figure, i, groups.size());
      note_left_out(figure, shown, all.size());
    }
  }
  return figures;
}

}  // namespace smscale
