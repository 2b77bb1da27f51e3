#include <algorithm>
#include <ranges>
#include <span>

#include <fmt/format.h>

#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"

namespace smscale {
namespace {

/// The last colour is too near the grey of the rest.
constexpr std::size_t most_coloured_kernels = Look::distinct_colours - 1;

/// A kernel with a colour of its own, or all the others.
struct Layer {
  std::span<const Part> kernels;
  LegendEntry entry;

  [[nodiscard]] double time_s(int sms) const {
    double sum_s = 0;
    for (const Part& kernel : kernels) sum_s += kernel.time_near(sms);
    return sum_s;
  }
};

std::vector<Layer> layers_of(std::span<const Part> kernels) {
  std::vector<Layer> layers;
  const std::size_t coloured = std::min(kernels.size(), most_coloured_kernels);
  layers.reserve(coloured + 1);
  for (std::size_t i = 0; i < coloured; ++i) {
    layers.push_back({kernels.subspan(i, 1), {{Look::Kind::area, i}, kernels[i].info.label}});
  }
  if (const auto rest = kernels.subspan(coloured); !rest.empty()) {
    layers.push_back({rest, {{Look::Kind::rest}, counted(rest.size(), "other kernel")}});
  }
  return layers;
}

Figure start_figure(const Program& program, std::string name, const std::string& title,
                    std::string_view shows) {
  return {.name = std::move(name),
          .title = fmt::format("{}: {}", title.empty() ? "The program" : title, shows),
          .subtitle = devices_text({&program.whole.curve}),
          .prominence = Prominence::lead};
}

/// The shapes between each dot's low and high, with a break wherever the dots have one.
std::vector<Dot> outlines_of(std::span<const Dot> band) {
  std::vector<Dot> corners;
  for (auto first = band.begin(); first != band.end();) {
    const auto end = std::ranges::find(first + 1, band.end(), false, &Dot::joined);
    std::vector<Dot> piece{first, end};
    if (piece.size() == 1) {  // a count without neighbours becomes a bar
      piece.push_back(piece.front());
      piece.front().x -= 1;
      piece.back().x += 1;
    }
    const std::size_t start = corners.size();
    for (const Dot& dot : piece) corners.push_back({dot.x, dot.high});
    for (const Dot& dot : std::views::reverse(piece)) corners.push_back({dot.x, dot.low});
    corners[start].joined = false;
    first = end;
  }
  return corners;
}

/// Stacks the layers up to the dots of `top`, which are those of the program's points.
void add_stack(Panel& panel, const std::vector<Layer>& layers, const Curve& whole,
               std::vector<Dot> top) {
  for (Dot& dot : top) dot.high = 0;
  for (const Layer& layer : layers) {
    for (std::size_t i = 0; i < top.size(); ++i) {
      const CurvePoint& point = whole.points[i];
      top[i].low = top[i].high;
      top[i].high += top[i].y * layer.time_s(point.sms) / point.time_s.median;
    }
    panel.add({layer.entry.text, layer.entry.look, outlines_of(top)});
  }
}

Figure stack_figure(const Program& program, const std::vector<Layer>& layers,
                    const std::string& title) {
  const Curve& whole = program.whole.curve;
  Figure figure = start_figure(program, "overview", title, "time over SMs");
  Panel time{.title = "The time of a pass", .x = sm_axis({&whole})};
  Panel share{
      .title = "Where it goes", .x = time.x, .y = {.title = "Share of the time (%)", .high = 100}};

  Series total =
      series_of(whole, {{.colour = most_coloured_kernels}, "all kernels"}, &CurvePoint::time_s);
  std::vector<Dot> full = total.dots;
  for (Dot& dot : full) dot.y = 100;
  add_stack(time, layers, whole, total.dots);
  add_stack(share, layers, whole, full);
  for (const Layer& layer : layers) figure.legend.push_back(layer.entry);
  figure.legend.push_back({total.look, total.name});
  time.add(std::move(total));
  if (const std::optional<Budget> budget = program.whole.budget()) {
    const Dot ring{static_cast<double>(budget->sms), whole.time_near(budget->sms)};
    add_rings(time, "budget", {ring});
    if (is_a_span(*budget)) figure.notes.emplace_back(budget_span_note);
    figure.legend.push_back({{Look::Kind::ring},
                             fmt::format("{}% of the kernels' best rate on {}", profile_percent,
                                         budget_span_text(*budget, whole))});
  }
  fit_time_axis(time);
  figure.panels = {std::move(time), std::move(share)};
  figure.notes.emplace_back(
      "The time is the sum of the kernels' medians. It leaves out overlap between streams and gaps "
      "caused by the host.");
  add_caveats(figure, {&whole});
  return figure;
}

/// Calls of one kernel that follow one another, on its budget.
struct Building {
  std::size_t layer;
  double from;
  double to;
  double height;
};

std::vector<Building> buildings_of(const Program& program, TimeUnit unit) {
  std::vector<Building> buildings;
  const auto add = [&](std::size_t index, double calls) {
    const Part& kernel = program.kernels[index];
    const int sms = kernel.sms_needed();
    const double from = buildings.empty() ? 0 : buildings.back().to;
    const double time_s = calls * kernel.curve.per_call(kernel.time_near(sms));
    buildings.push_back({std::min(index, most_coloured_kernels), from,
                         from + (unit.per_second * time_s), static_cast<double>(sms)});
  };
  for (const auto& [index, count] : program.sequence) add(index, static_cast<double>(count));
  for (std::size_t i = 0; program.sequence.empty() && i < program.kernels.size(); ++i) {
    add(i, std::max(program.kernels[i].curve.calls, 1.0));
  }
  return buildings;
}

Panel skyline_panel(std::string title, std::span<const Building> buildings,
                    const std::vector<Layer>& layers, TimeUnit unit) {
  const int whole = layers.front().kernels.front().curve.device->sms;
  Panel panel{.title = std::move(title),
              .x = {.title = fmt::format("Time, with each kernel on its budget ({})", unit.name),
                    .low = buildings.front().from,
                    .high = buildings.back().to},
              .y = sm_axis(fmt::format("SMs for {}% of the best rate", profile_percent), whole)};
  for (const Layer& layer : layers) panel.series.push_back({layer.entry.text, layer.entry.look});
  for (const auto& [layer, from, to, height] : buildings) {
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
  panel.add({"the whole GPU", {Look::Kind::threshold}, {{panel.x.low, top}, {panel.x.high, top}}});
  return panel;
}

Figure skyline_figure(const Program& program, const std::vector<Layer>& layers,
                      const std::string& title) {
  constexpr std::size_t close_up = 100;
  Figure figure = start_figure(program, "skyline", title, "the SMs that each launch needs");
  const TimeUnit unit{program.whole.time_s()};
  const std::vector<Building> buildings = buildings_of(program, unit);
  figure.panels.push_back(skyline_panel(
      fmt::format("{:.1f}% of the SM time is spare", 100 * program.spare_share.value_or(0)),
      buildings, layers, unit));
  if (!program.sequence.empty() && buildings.size() > 3 * close_up) {
    const auto middle = std::span{buildings}.subspan((buildings.size() - close_up) / 2, close_up);
    figure.panels.push_back(
        skyline_panel("Detail from the middle of the pass", middle, layers, unit));
  }
  for (const Layer& layer : layers) figure.legend.push_back(layer.entry);
  figure.notes.emplace_back(
      program.sequence.empty()
          ? "The order of the launches is unknown, so each kernel's calls stand together."
          : "The launches of one pass, in order.");
  figure.notes.back() += " The space above them is spare. A kernel without a budget takes all SMs.";
  if (!program.sequence.empty() && program.whole.info.mean_calls > most_sequence_entries) {
    figure.notes.emplace_back(
        "There are so many launches that nearby calls of one kernel may be drawn as one.");
  }
  return figure;
}

Figure kernels_figure(const Program& program, const std::string& title) {
  Figure figure = start_figure(program, "kernels", title, "its longest kernels");
  Panel panel{.title = "How many SMs each needs", .y = {.title = "Share of its best rate (%)"}};
  Curves curves;
  for (const Part& kernel : program.kernels) {
    if (kernel.curve.points.empty() || curves.size() == most_curves_on_a_figure) continue;
    const Curve& curve = kernel.curve;
    const Look look = Look::nth(curves.size());
    panel.add(series_of(curve, {look, kernel.info.label}, rate_times(100 / curve.best().rate)));
    figure.legend.push_back(
        {look, fmt::format("{}: {:.1f}% of the time", kernel.info.label, 100 * kernel.share)});
    curves.push_back(&curve);
  }
  panel.x = sm_axis(curves);
  panel.y.high = 1.04 * highest(panel);
  panel.add(
      {"budget", {Look::Kind::threshold}, {{0, profile_percent}, {panel.x.high, profile_percent}}});
  figure.legend.push_back(
      {{Look::Kind::threshold}, fmt::format("{}% of the best rate", profile_percent)});
  figure.panels = {std::move(panel)};
  add_line_notes(figure, curves);
  note_left_out(figure, curves.size(), program.kernels.size());
  return figure;
}

}  // namespace

std::vector<Figure> program_figures(const Program& program, const std::string& title) {
  const auto has_point = [](const Part& part) { return !part.curve.points.empty(); };
  if (std::ranges::none_of(program.kernels, has_point)) return {};
  const std::vector<Layer> layers = layers_of(program.kernels);
  std::vector<Figure> figures;
  if (has_point(program.whole)) figures.push_back(stack_figure(program, layers, title));
  if (program.spare_share) figures.push_back(skyline_figure(program, layers, title));
  figures.push_back(kernels_figure(program, title));
  return figures;
}

}  // namespace smscale
