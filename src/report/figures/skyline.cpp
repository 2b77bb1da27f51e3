#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "analysis/repeats.hpp"
#include "report/figures/axes.hpp"
#include "report/figures/profile_parts.hpp"

namespace smscale {
namespace {

/// More would be a barcode.
constexpr std::size_t most_in_order = 120;

/// Calls of one kernel, on its budget.
struct Building {
  std::size_t layer;
  int sms;
  double time_s;
};

using Buildings = std::vector<Building>;

/// A building for one call of each kernel.
Buildings calls_of(const Program& program, const std::vector<Layer>& layers) {
  Buildings calls(program.kernels.size());
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    for (const Part* kernel : layers[layer].kernels) {
      const int sms = kernel->sms_needed();
      calls[kernel - program.kernels.data()] = {layer, sms,
                                                kernel->curve.per_call(kernel->time_near(sms))};
    }
  }
  return calls;
}

Buildings in_order(std::span<const Calls> sequence, const Buildings& calls) {
  Buildings buildings;
  for (const auto& [kernel, count] : sequence)
    buildings.emplace_back(calls[kernel]).time_s *= static_cast<double>(count);
  return buildings;
}

Buildings by_name(const Program& program, Buildings calls) {
  for (std::size_t i = 0; i < calls.size(); ++i) {
    if (const double count = program.kernels[i].curve.calls; count > 0) calls[i].time_s *= count;
  }
  std::ranges::stable_sort(calls, {},
                           [](const Building& one) { return std::pair{one.layer, -one.sms}; });
  return calls;
}

/// The heaviest that is short enough to draw. It can lie within another, as a layer in a token.
std::optional<Repeat> repeat_to_draw(std::span<const Calls> sequence, const Buildings& buildings) {
  std::vector<double> times_s(buildings.size());
  std::ranges::transform(buildings, times_s.begin(), &Building::time_s);
  Repeat found{.length = sequence.size(), .times = 1};
  while (found.length > most_in_order) {
    const auto inner = heaviest_repeat(sequence.subspan(found.start, found.length),
                                       std::span{times_s}.subspan(found.start, found.length));
    if (!inner) return {};
    found = {found.start + inner->start, inner->length, found.times * inner->times};
  }
  return found;
}

double time_of(std::span<const Building> buildings) {
  return std::accumulate(buildings.begin(), buildings.end(), 0.0,
                         [](double sum_s, const Building& one) { return sum_s + one.time_s; });
}

Panel skyline_panel(std::span<const Building> buildings, const std::vector<Layer>& layers,
                    std::string_view x_title) {
  const int whole = layers.front().kernels.front()->curve.device->sms;
  const TimeUnit unit{time_of(buildings)};
  Panel panel{
      .x = {.title = fmt::format("{} ({})", x_title, unit.name), .high = 0},
      .y = sm_axis(fmt::format("SMs for {}% of the best rate", budget_share_percent), whole)};
  for (const Layer& layer : layers) panel.series.push_back({layer.entry.text, layer.entry.look});
  for (const auto& [layer, sms, time_s] : buildings) {
    const auto height = static_cast<double>(sms);
    const double from = panel.x.high;
    const double to = panel.x.high += unit.per_second * time_s;
    std::vector<Dot>& corners = panel.series[layer].dots;
    // A neighbour of the same colour shares the wall.
    if (!corners.empty() && corners.back().x == from) {
      corners.pop_back();
    } else {
      corners.push_back({from, 0});
    }
    corners.insert(corners.end(), {{from, height}, {to, height}, {to, 0}});
  }
  std::erase_if(panel.series, [](const Series& series) { return series.dots.empty(); });
  const auto top = static_cast<double>(whole);
  panel.add({"the whole GPU", {Look::Kind::threshold}, {{0, top}, {panel.x.high, top}}});
  return panel;
}

}  // namespace

Figure skyline_figure(const Program& program, const std::vector<Layer>& layers,
                      const std::string& title) {
  Figure figure = start_profile_figure(program, "skyline", title, "the SMs that each launch needs");
  const Buildings calls = calls_of(program, layers);
  const Buildings ordered = in_order(program.sequence, calls);
  // A longer pass is stored with nearby calls joined, which makes false repeats.
  const bool is_exact = program.whole.info.mean_calls <= most_sequence_entries;
  const std::optional<Repeat> repeat = repeat_to_draw(program.sequence, ordered);
  const bool is_short = !ordered.empty() && ordered.size() <= most_in_order;

  figure.panels = {
      is_short ? skyline_panel(ordered, layers, "Time of a pass, in order")
               : skyline_panel(by_name(program, calls), layers, "Time of a pass, sorted by name")};
  figure.panels[0].title =
      fmt::format("{:.1f}% of the SM time is spare", 100 * program.spare_share.value_or(0));
  if (is_exact && repeat && repeat->times > 1) {
    const auto one = std::span{ordered}.subspan(repeat->start, repeat->length);
    const double share = static_cast<double>(repeat->times) * time_of(one) / time_of(ordered);
    const std::string x_title = fmt::format(
        "Time of one of {} repeats, which take {:.0f}% of the pass", repeat->times, 100 * share);
    figure.panels.push_back(skyline_panel(one, layers, x_title));
    figure.panels[1].title = "One repeat of a sequence, in order";
  }
  for (const Layer& layer : layers) figure.legend.push_back(layer.entry);
  figure.notes.emplace_back(
      "Each kernel runs on its budget, or on all SMs if it has none. The space above it is spare.");
  if (!is_exact && !is_short) {
    figure.notes.push_back(
        fmt::format("The exact order of over {} launches is not stored, so no repeat is drawn.",
                    most_sequence_entries));
  }
  return figure;
}

}  // namespace smscale
