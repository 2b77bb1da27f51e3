#include <algorithm>

#include <fmt/format.h>

#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"
#include "support/group_by.hpp"

namespace smscale {
namespace {

constexpr std::size_t most_figures = 32;
constexpr std::size_t most_overlays_on_a_figure = 6;

struct Overlay {
  const CurveComparison* match;
  const Curve* before;
  const Curve* after;
};

Series change_of(const Overlay& overlay, Look look) {
  Series series{.name = overlay.match->caption, .look = look};
  for (const CurvePoint& now : overlay.after->points) {
    const auto old = std::ranges::find(overlay.before->points, now.sms, &CurvePoint::sms);
    if (old == overlay.before->points.end()) continue;
    const auto index = static_cast<std::size_t>(&now - overlay.after->points.data());
    series.dots.push_back({.x = static_cast<double>(now.sms),
                           .y = 100 * now.rate / old->rate,
                           .low = 100 * now.rate_low / old->rate_high,
                           .high = 100 * now.rate_high / old->rate_low,
                           .joined = !now.after_gap && !is_far_reference(*overlay.after, index)});
  }
  return series;
}

Figure figure_of(std::vector<Overlay> overlays, const std::string& stem) {
  const std::size_t all = overlays.size();
  overlays.resize(std::min(all, most_overlays_on_a_figure));
  Curves curves;
  for (const Overlay& overlay : overlays)
    curves.insert(curves.end(), {overlay.before, overlay.after});

  Figure figure{.name = stem + "-comparison",
                .title = curves[0]->setup.label + ": old against new",
                .subtitle = fmt::format("old: {}; new: {}", devices_text({curves[0]}),
                                        devices_text({curves[1]}))};
  Panel rates{.title = "Both rates", .x = sm_axis(curves)};
  Panel change{.title = "The new rate at each count",
               .x = rates.x,
               .y = {.title = "Share of the old rate (%)"},
               .series = {{.name = "no change",
                           .look = {Look::Kind::threshold},
                           .dots = {{0, 100}, {rates.x.high, 100}}}}};
  for (std::size_t i = 0; i < overlays.size(); ++i) {
    const Overlay& overlay = overlays[i];
    const Look old_look{.colour = overlays.size() == 1 ? 1 : i, .dash = 1, .marker = (2 * i) + 1};
    const Look new_look{.colour = i, .marker = 2 * i};
    const auto add = [&](const Curve& curve, Look look, std::string_view side) {
      const std::string name = fmt::format("{}, {}", overlay.match->caption, side);
      rates.add(series_of(curve, figure.legend.emplace_back(look, name), rate_of));
    };
    add(*overlay.before, old_look, "old");
    add(*overlay.after, new_look, "new");
    change.add(change_of(overlay, new_look));
  }
  fit_rate_axis(rates, curves.front()->unit);
  change.y.high = highest(change) * 1.1;
  figure.panels.push_back(std::move(rates));
  if (change.series.size() > 1) figure.panels.push_back(std::move(change));
  add_line_notes(figure, curves);
  note_left_out(figure, overlays.size(), all);
  return figure;
}

}  // namespace

std::vector<Figure> comparison_figures(const Comparison& comparison) {
  std::vector<Overlay> overlays;
  for (const CurveComparison& match : comparison.curves) {
    // Of profiles, the program and the kernels that changed.
    if (comparison.is_of_profiles && &match != comparison.curves.data() && !match.has_changed())
      continue;
    if (match.before && match.after && !match.before->points.empty() &&
        !match.after->points.empty()) {
      overlays.push_back({&match, &*match.before, &*match.after});
    }
  }
  std::ranges::stable_partition(overlays,
                                [](const Overlay& overlay) { return overlay.match->regressed(); });

  const auto label_of = [](const Overlay& overlay) { return overlay.after->setup.label; };
  auto by_label = group_by(overlays, label_of);
  by_label.resize(std::min(by_label.size(), most_figures));
  std::vector<std::string> labels(by_label.size());
  for (std::size_t i = 0; i < labels.size(); ++i) labels[i] = label_of(by_label[i].front());
  const std::vector<std::string> stems = file_stems(labels);
  std::vector<Figure> figures;
  figures.reserve(labels.size());
  for (std::size_t i = 0; i < labels.size(); ++i)
    figures.push_back(figure_of(by_label[i], stems[i]));
  return figures;
}

}  // namespace smscale
