#include <algorithm>
#include <ranges>
#include <span>

#include <fmt/format.h>

#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"
#include "report/figures/profile_parts.hpp"

namespace smscale {
namespace {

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
      for (const Part* kernel : layer.kernels)
        top[i].high += top[i].y * kernel->time_near(point.sms) / point.time_s.median;
    }
    panel.add({layer.entry.text, layer.entry.look, outlines_of(top)});
  }
}

Figure stack_figure(const Program& program, const std::vector<Layer>& layers,
                    const std::string& title) {
  const Curve& whole = program.whole.curve;
  Figure figure = start_profile_figure(program, "overview", title, "time over SMs");
  Panel time{.title = "The time of a pass", .x = sm_axis({&whole})};
  Panel share{
      .title = "Where it goes", .x = time.x, .y = {.title = "Share of the time (%)", .high = 100}};

  Series total = series_of(whole, {{.colour = Look::distinct_colours - 1}, "all kernels"},
                           &CurvePoint::time_s);
  std::vector<Dot> full = total.dots;
  for (Dot& dot : full) dot.y = 100;
  add_stack(time, layers, whole, total.dots);
  add_stack(share, layers, whole, full);
  for (const Layer& layer : layers) figure.legend.push_back(layer.entry);
  figure.legend.push_back({total.look, total.name});
  time.add(std::move(total));
  if (const std::optional<Budget> budget = program.whole.budget()) {
    const Dot ring{static_cast<double>(budget->sms), whole.time_near(budget->sms)};
    time.add({"budget", {Look::Kind::ring}, {ring}});  // a callout could land on a dark area
    figure.legend.push_back({{Look::Kind::ring},
                             fmt::format("{}% of the kernels' best rate on {}",
                                         budget_share_percent, budget->text("SM"))});
  }
  fit_time_axis(time);
  figure.panels = {std::move(time), std::move(share)};
  figure.notes.emplace_back(
      "The time is the sum of the kernels' medians. It leaves out overlap between streams and gaps "
      "caused by the host.");
  add_caveats(figure, {&whole});
  return figure;
}

Figure kernels_figure(const Program& program, const std::string& title) {
  Figure figure = start_profile_figure(program, "kernels", title, "its longest kernels");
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
  panel.add({"budget",
             {Look::Kind::threshold},
             {{0, budget_share_percent}, {panel.x.high, budget_share_percent}}});
  figure.legend.push_back(
      {{Look::Kind::threshold}, fmt::format("{}% of the best rate", budget_share_percent)});
  figure.panels = {std::move(panel)};
  add_line_notes(figure, curves);
  note_left_out(figure, curves.size(), program.kernels.size());
  return figure;
}

}  // namespace

std::vector<Layer> layers_of(const Program& program) {
  constexpr std::size_t longest_name = 90;
  std::vector<Layer> layers;
  for (const Part& name : program.names) {
    if (layers.size() < Look::distinct_fills) {
      std::string text = shortened(name.info.label, longest_name);
      if (name.members.size() > 1) text += " (" + counted(name.members.size(), "kernel") + ')';
      layers.push_back({{{Look::Kind::area, layers.size()}, text}});
    } else if (layers.size() == Look::distinct_fills) {
      layers.push_back(
          {{{Look::Kind::rest}, counted(program.names.size() - layers.size(), "other name")}});
    }
    for (const std::size_t i : name.members) layers.back().kernels.push_back(&program.kernels[i]);
  }
  return layers;
}

Figure start_profile_figure(const Program& program, std::string name, const std::string& title,
                            std::string_view shows) {
  return {.name = std::move(name),
          .title = fmt::format("{}: {}", title.empty() ? "The program" : title, shows),
          .subtitle = devices_text({&program.whole.curve}),
          .prominence = Prominence::lead};
}

std::vector<Figure> program_figures(const Program& program, const std::string& title) {
  const auto has_point = [](const Part& part) { return !part.curve.points.empty(); };
  if (std::ranges::none_of(program.kernels, has_point)) return {};
  const std::vector<Layer> layers = layers_of(program);
  std::vector<Figure> figures;
  if (has_point(program.whole)) figures.push_back(stack_figure(program, layers, title));
  if (program.spare_share) figures.push_back(skyline_figure(program, layers, title));
  figures.push_back(kernels_figure(program, title));
  return figures;
}

}  // namespace smscale
