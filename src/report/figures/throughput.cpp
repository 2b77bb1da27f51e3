#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "analysis/captions.hpp"
#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

enum class Quantity : std::uint8_t { throughput, speedup, efficiency };

struct QuantityNames {
  Quantity quantity;
  std::string_view in_file;
  std::string_view in_title;
};
constexpr auto quantities = std::to_array<QuantityNames>({
    {Quantity::throughput, "throughput", "throughput"},
    {Quantity::speedup, "speedup", "speed-up"},
    {Quantity::efficiency, "efficiency", "efficiency"},
});

/// The curves that share a figure.
struct Sheet {
  Curves curves{};
  std::vector<std::string> names{};  ///< what tells each from all others of the label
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
  return fmt::format("Baseline: {} {} on {}{}.", format_number(first.rate),
                     name_of(first.curve->unit), count_text(first.sms, *first.curve),
                     name.empty() ? "" : fmt::format(" ({}: the fastest there)", name));
}

Figure figure_of(const Sheet& sheet, Quantity quantity) {
  const Curves& curves = sheet.curves;
  std::vector<std::string> block_sizes;
  for (const Curve* curve : curves) block_sizes.push_back(std::to_string(curve->setup.block_size));
  const std::vector<Look> looks = looks_for(block_sizes, variants_of(curves));

  Figure figure{.subtitle = devices_text(curves)};
  Panel panel{.x = sm_axis(curves)};
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const Curve& curve = *curves[i];
    const Baseline& baseline = sheet.baselines[i];
    const std::string name = fmt::format(
        "{}{}", sheet.names[i].empty() ? curve.setup.label : sheet.names[i], cached_tag(curve));
    double factor = quantity == Quantity::throughput ? 1 : 1 / baseline.rate;
    if (quantity == Quantity::efficiency) factor *= 100.0 * baseline.sms;
    add_series(panel, series_of(curve, name, looks[i], factor, quantity == Quantity::efficiency),
               curve);
    figure.legend.push_back({looks[i], name});
  }

  switch (quantity) {
    case Quantity::throughput:
      panel.y = throughput_axis(panel, *curves.front());
      break;
    case Quantity::speedup:
      panel.y.title = "Speed-up";
      add_ideal_speedup(panel, sheet.baselines);
      break;
    case Quantity::efficiency:
      panel.y = {.title = "Efficiency (% of the ideal speed-up)",
                 .high = std::max(highest(panel), 100.0) * 1.06};
      panel.series.insert(
          panel.series.begin(),
          {.name = "ideal", .look = {Look::Kind::ideal}, .dots = {{0, 100}, {panel.x.high, 100}}});
      break;
  }
  if (quantity != Quantity::throughput) {
    figure.legend.push_back({{Look::Kind::ideal}, "ideal"});
    figure.notes.push_back(baseline_note(sheet));
  }
  figure.panels.push_back(std::move(panel));
  add_line_notes(figure, curves);
  return figure;
}

}  // namespace

std::vector<Figure> label_figures(std::span<const Curves> families, const std::string& stem,
                                  std::size_t most_sheets) {
  const Curves all = curves_in(families);
  const std::vector<std::string> names = distinctions(all);
  const auto name_of_curve = [&](const Curve* curve) {
    return names[std::ranges::find(all, curve) - all.begin()];
  };

  std::vector<Curves> groups = split(families);
  groups.resize(std::min(groups.size(), most_sheets));
  std::size_t shown = 0;
  for (const Curves& group : groups) shown += group.size();

  std::vector<Figure> figures;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    Sheet sheet{.curves = groups[i]};
    for (const Curve* curve : sheet.curves) {
      sheet.names.push_back(name_of_curve(curve));
      sheet.baselines.push_back(baseline_of(*curve, all));
      sheet.baseline_names.push_back(name_of_curve(sheet.baselines.back().curve));
    }
    for (const auto& [quantity, in_file, in_title] : quantities) {
      Figure& figure = figures.emplace_back(figure_of(sheet, quantity));
      figure.name = fmt::format("{}-{}", stem, in_file);
      figure.title = fmt::format("{}: {}", all.front()->setup.label, in_title);
      if (quantity != Quantity::throughput) figure.prominence = Prominence::detail;
      number_sheet(figure, i, groups.size());
      note_left_out(figure, shown, all.size());
    }
  }
  return figures;
}

}  // namespace smscale
