#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/budget.hpp"
#include "analysis/captions.hpp"
#include "analysis/envelope.hpp"
#include "analysis/ranking.hpp"
#include "analysis/shape.hpp"
#include "report/figures/baseline.hpp"
#include "report/figures/figure_set.hpp"
#include "report/figures/notes.hpp"

namespace smscale {
namespace {

/// As " at 128-512 threads": the block sizes that are fastest at this point of an envelope, as far
/// as noise lets one tell. Empty if all of them are.
std::string block_sizes_text(const Curve& envelope, const CurvePoint& fastest) {
  std::set<int> all;
  std::set<int> as_fast;
  for (const Record* record : envelope.records) {
    const int threads = record->point.setup.block_size;
    all.insert(threads);
    const std::optional<CurvePoint> point = envelope.point_of(*record);
    if (point && point->sms == fastest.sms &&
        difference_between(fastest, *point) != Difference::clear)
      as_fast.insert(threads);
  }
  if (as_fast == all) return "";
  const int least = *as_fast.begin();
  const int most = *as_fast.rbegin();
  if (least == most) return " at " + counted(most, "thread");
  const bool is_a_range =
      std::cmp_equal(std::distance(all.find(least), all.upper_bound(most)), as_fast.size());
  return is_a_range ? fmt::format(" at {}-{} threads", least, most)
                    : fmt::format(" at {} threads", fmt::join(as_fast, " or "));
}

std::string name_of_curve(const Curve& curve, const std::string& variant, bool with_block_size) {
  const int threads = curve.setup.block_size;
  std::string name = curve.setup.label;
  if (!variant.empty()) name += ", " + variant;
  if (with_block_size && threads != 0) name += ", " + counted(threads, "thread");
  return name.append(cached_tag(curve));
}

/// A colour for each label. But where one has more curves than there are dashes, a colour for each
/// set of parameters, and a dash for each way to run that.
std::vector<Look> overview_looks(const Curves& curves, std::span<const std::string> variants) {
  std::vector<std::string> labels;
  std::vector<std::string> works;
  std::vector<std::string> ways;
  bool is_crowded = false;
  for (const Curve* curve : curves) {
    const auto first =
        std::ranges::find_if(curves, [&](const Curve* other) { return same_work(*curve, *other); });
    const std::string work = std::to_string(first - curves.begin());
    ways.push_back(std::to_string(std::ranges::count(works, work)));
    works.push_back(work);
    labels.push_back(curve->setup.label);
    is_crowded |=
        std::cmp_greater(std::ranges::count(labels, labels.back()), Look::distinct_dashes);
  }
  return is_crowded ? looks_for(works, ways) : looks_for(labels, variants);
}

/// Speed-ups, each against its own baseline, would hide which of several workloads is faster.
bool are_rates_comparable(const std::vector<Baseline>& baselines) {
  const Curve& first = *baselines.front().curve;
  return std::ranges::any_of(baselines, [&](const Baseline& b) { return b.curve != &first; }) &&
         std::ranges::all_of(baselines,
                             [&](const Baseline& b) { return b.curve->unit == first.unit; });
}

void add_budgets(Panel& panel, const std::vector<Dot>& budgets) {
  if (budgets.empty()) return;
  panel.series.insert(panel.series.begin(),
                      {.name = "budget",
                       .look = {Look::Kind::threshold},
                       .dots = {{0, budget_share_percent}, {panel.x.high, budget_share_percent}}});
  add_rings(panel, "fewest for the budget", budgets);
  panel.y.high = std::max(panel.y.high, 112.0);  // room for the counts above crowded rings
}

}  // namespace

Figure overview_figure(std::span<const Curves> families, const std::string& title) {
  std::vector<Curve> envelopes;
  for (const Curves& family : families) envelopes.push_back(envelope_of(family));
  const Curves all = pointers_to(envelopes);
  const std::vector<std::string> all_variants = variants_of(all);
  Curves curves;
  std::vector<std::string> variants;
  for (const std::size_t i : taking_turns(all, most_overview_curves)) {
    curves.push_back(all[i]);
    variants.push_back(all_variants[i]);
  }
  const std::vector<Look> looks = overview_looks(curves, variants);

  const std::string units = units_of(curves);
  Figure figure{.name = "overview",
                .title = title.empty() ? "Scaling with the number of " + units : title,
                .subtitle = devices_text(curves)};
  const int threads = curves.front()->setup.block_size;
  const bool has_several_sizes = std::ranges::any_of(
      curves, [&](const Curve* curve) { return curve->setup.block_size != threads; });
  if (!has_several_sizes && threads != 0)
    figure.subtitle += "; blocks of " + counted(threads, "thread");
  if (std::ranges::any_of(curves, [](const Curve* curve) {
        return difference_of_block_sizes(*curve) != Difference::none;
      })) {
    figure.subtitle += "; the best block size at each count";
  } else if (std::ranges::any_of(families,
                                 [](const Curves& family) { return family.size() > 1; })) {
    figure.subtitle += "; block sizes differ only by noise";
  }
  Panel scaling{.title = "How it scales", .x = sm_axis(curves)};
  Panel share{.title = fmt::format("How many {} it needs", units),
              .x = scaling.x,
              .y = {.title = "Share of its best rate (%)"}};
  std::vector<Baseline> baselines;
  for (const Curve* curve : curves) baselines.push_back(baseline_of(*curve, curves));
  const bool as_rates = are_rates_comparable(baselines);
  std::vector<Dot> budgets;
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const Curve& curve = *curves[i];
    const double best = curve.best().rate;
    const std::string name = name_of_curve(curve, variants[i], has_several_sizes);
    const double factor = as_rates ? 1 : 1 / rate_at_speedup_one(baselines[i], baselines);
    scaling.add(series_of(curve, {looks[i], name}, rate_times(factor)));
    share.add(series_of(curve, {looks[i], name}, rate_times(100 / best)));
    std::string text = fmt::format("{}: {}", name, rate_text(best, curve));
    if (curve.points.size() > 1 && has_budgets(curve)) {
      const CurvePoint& budget = curve.fewest_for(budget_share);
      budgets.push_back({static_cast<double>(budget.sms), 100 * budget.rate / best});
      text += fmt::format(", {}% on {}{}", budget_share_percent,
                          budget_for(curve, budget_share).text(curve.device->unit()),
                          block_sizes_text(curve, budget));
    }
    figure.legend.push_back({looks[i], std::move(text)});
  }
  if (as_rates) {
    fit_rate_axis(scaling, curves.front()->unit);
  } else {
    add_ideal_speedup(scaling, baselines);
    figure.legend.push_back({{Look::Kind::ideal}, "ideal speed-up"});
    figure.notes.push_back(baselines_text(baselines, "workload"));
  }
  share.y.high = highest(share) * 1.04;
  add_budgets(share, budgets);
  figure.panels = {std::move(scaling), std::move(share)};
  if (Panel energy = energy_panel(curves, figure.legend); !energy.series.empty()) {
    figure.panels.push_back(std::move(energy));
  }

  if (!budgets.empty()) {
    figure.legend.push_back({{Look::Kind::ring},
                             fmt::format("fewest {} measured to reach {}% of the best rate", units,
                                         budget_share_percent)});
  }
  if (!std::ranges::all_of(curves,
                           [](const Curve* curve) { return reaches_whole_device(*curve); })) {
    figure.notes.emplace_back(
        "A curve without a result on the whole device has no budget, and its best rate is only the "
        "best measured.");
  }
  add_line_notes(figure, curves);
  note_left_out(figure, curves.size(), all.size());
  return figure;
}

}  // namespace smscale
