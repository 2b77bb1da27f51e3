// The figures of programs' budgets.

#include <fmt/format.h>

#include "report/figures/axes.hpp"
#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"
#include "report/figures/parts.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

constexpr auto paired_note =
    "Each share is against samples on the whole device nearby, so that the host's drift cancels. "
    "Bands and bars show confidence intervals.";

PointValue share_in(const ProgramBudget& found) {
  return [&](const CurvePoint& point) { return found.share_of(*point.record).times(100); };
}

Estimate printed_latency_of(const CurvePoint& point) {
  const std::vector<double>& times_s = point.record->result.metrics.latencies_s;
  return times_s.empty() ? Estimate{} : estimate(times_s);
}

void add_level(Panel& panel, std::string name, double y) {
  panel.series.insert(panel.series.begin(),
                      {std::move(name), {Look::Kind::threshold}, {{0, y}, {panel.x.high, y}}});
}

Panel share_panel(const Curves& curves) {
  return {.title = fmt::format("How many {} it needs", units_of(curves)),
          .x = sm_axis(curves),
          .y = {.title = fmt::format("Share of the speed on all {} (%)", units_of(curves))}};
}

void finish_share_panel(Panel& panel, std::vector<Dot> budgets) {
  add_level(panel, "budget", budget_share_percent);
  add_rings(panel, "fewest for the budget", std::move(budgets));
  panel.y.high = std::max(1.04 * highest(panel), 112.0);
}

std::vector<Dot> ring_at(const std::optional<Need>& need, double y) {
  return need ? std::vector<Dot>{{static_cast<double>(need->sms), y}} : std::vector<Dot>{};
}

/// `legend` starts with an entry for each of its curves.
void add_curves(Panel& panel, const ProgramBudget& found, std::span<const LegendEntry> legend,
                const PointValue& value_of) {
  panel.add(series_of(found.curve, legend[0], value_of));
  if (!found.settled) return;
  Series runs = series_of(*found.settled, legend[1], value_of);
  std::erase_if(runs.dots, [&](const Dot& dot) { return dot.x == found.evidence.all_sms; });
  for (Dot& dot : runs.dots) dot.joined = false;
  panel.add(std::move(runs));
}

std::string way_of(const Curve& curve) {
  const LimiterKind limiter = curve.setup.limiter;
  if (limiter == LimiterKind::hold) return "held while it runs";
  if (limiter == LimiterKind::mps) return "started with an MPS percentage";
  return limiter == LimiterKind::taskset ? "started under taskset" : "in a green context";
}

void add_time_panel(Figure& figure, const ProgramBudget& found, const Measurement& any) {
  const bool is_printed = !any.metrics.latencies_s.empty();
  Panel panel{
      .title = is_printed ? "The latency that it prints" : "The time of a " + any.metrics.sampled,
      .x = figure.panels.front().x};
  add_curves(panel, found, figure.legend,
             is_printed ? PointValue{printed_latency_of} : PointValue{&CurvePoint::time_s});
  if (found.deadline) {
    const std::optional<Need> need = found.need_for_deadline();
    add_level(panel, "deadline", found.deadline->count());
    if (need) {
      add_rings(panel, "fewest for the deadline",
                ring_at(need, median(*times_for_a_deadline(need->witness->result))));
    }
    figure.legend.push_back(
        {{Look::Kind::threshold},
         fmt::format("deadline of {}: {}", format_duration(*found.deadline),
                     need ? "met on " + need->text(found.curve.device->unit()) : "not met")});
  }
  constexpr double widest_linear = 8;
  fit_time_axis(panel, widest_linear, is_printed ? "Latency" : "Time");
  figure.panels.push_back(std::move(panel));
}

}  // namespace

Figure budget_figure(const ProgramBudget& found, std::string name) {
  const Curve& curve = found.curve;
  const Measurement& any = curve.points.front().record->result;
  Figure figure{.name = std::move(name),
                .title = fmt::format("{}: its budget", found.caption),
                .subtitle = devices_text({&curve}),
                .panels = {share_panel({&curve})},
                .legend = {{Look::nth(0), way_of(curve)}},
                .notes = {paired_note},
                .prominence = Prominence::lead};
  if (found.settled) figure.legend.push_back({Look::nth(1), way_of(*found.settled)});

  add_curves(figure.panels.front(), found, figure.legend, share_in(found));
  const std::optional<Need> need = found.need_for(budget_share);
  finish_share_panel(figure.panels.front(), ring_at(need, need ? 100 * need->share.median : 0));
  if (need) {
    figure.legend.push_back({{Look::Kind::ring},
                             fmt::format("{}% of the speed on {}", budget_share_percent,
                                         need->text(curve.device->unit()))});
  }

  if (times_for_a_deadline(any) != nullptr) {
    add_time_panel(figure, found, any);
  } else {
    Panel& rate = figure.panels.emplace_back(
        Panel{.title = "The rate that it prints", .x = figure.panels.front().x});
    add_curves(rate, found, figure.legend, rate_of);
    rate.y = y_axis(fmt::format("Rate ({})", any.metrics.sampled), rate, always_linear);
  }
  if (is_of_a_rate(any) && found.whole() != nullptr) {
    figure.subtitle += fmt::format(
        "; {} {} on all", format_number(1 / median(found.whole()->samples_s)), any.metrics.sampled);
  }
  if (const auto why = found.why_no_budget())
    figure.notes.push_back("It has no budget, since " + *why + '.');
  add_caveats(figure, {&curve});
  return figure;
}

Figure budgets_overview_figure(std::span<const ProgramBudget> all, const std::string& title) {
  const std::span shown = all.first(std::min(all.size(), most_overview_curves));
  Curves curves;
  for (const ProgramBudget& found : shown) curves.push_back(&found.curve);
  Figure figure{.name = "overview",
                .title = title.empty() ? "The programs' budgets" : title,
                .subtitle = devices_text(curves),
                .panels = {share_panel(curves)},
                .notes = {paired_note},
                .prominence = Prominence::lead};

  std::vector<Dot> budgets;
  for (const ProgramBudget& found : shown) {
    LegendEntry entry{Look::nth(figure.legend.size()), found.caption};
    if (const std::optional<Need> need = found.need_for(budget_share)) {
      budgets.push_back({static_cast<double>(need->sms), 100 * need->share.median});
      entry.text +=
          fmt::format(": {}% on {}", budget_share_percent, need->text(found.curve.device->unit()));
    }
    figure.panels.front().add(series_of(found.curve, entry, share_in(found)));
    figure.legend.push_back(std::move(entry));
  }
  finish_share_panel(figure.panels.front(), std::move(budgets));
  note_left_out(figure, shown.size(), all.size());
  return figure;
}

}  // namespace smscale
