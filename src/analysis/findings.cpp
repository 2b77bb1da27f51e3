#include "analysis/findings.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/captions.hpp"
#include "analysis/shape.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

constexpr double least_dip = 0.03;

std::optional<Halving> halving_of(const Curve& curve) {
  const CurvePoint& most = curve.points.back();
  const auto off_half = [&](const CurvePoint& point) {
    return std::abs((2.0 * point.sms / most.sms) - 1);
  };
  const CurvePoint& half = *std::ranges::min_element(curve.points, {}, off_half);
  if (off_half(half) > 0.15) return {};
  return Halving{most.sms, half.sms, (half.time_s.median / most.time_s.median) - 1};
}

std::optional<Cheapest> cheapest_of(const Curve& curve) {
  std::vector<const Record*> metered;
  for (const Record* record : curve.records) {
    const Measurement& result = record->result;
    if (result.status == Status::ok && result.metrics.joules > 0) metered.push_back(record);
  }
  if (metered.empty()) return {};
  const Record& cheapest = *std::ranges::min(
      metered, {}, [](const Record* record) { return record->result.metrics.joules; });
  const Record& widest = *std::ranges::min(metered, {}, [&](const Record* record) {
    return std::pair{-curve.count_of(*record), record->result.metrics.joules};
  });
  const Metrics& metrics = cheapest.result.metrics;
  return Cheapest{.sms = curve.count_of(cheapest),
                  .block_size = cheapest.point.setup.block_size,
                  .joules = metrics.joules,
                  .watts = metrics.watts,
                  .saving = 1 - (metrics.joules / widest.result.metrics.joules),
                  .has_rivals = std::ranges::any_of(metered, [&](const Record* record) {
                    return curve.count_of(*record) != curve.count_of(cheapest);
                  })};
}

std::vector<Note> notes_on(const Curve& curve) {
  const CurvePoint& best = curve.best();
  const CurvePoint& last = curve.points.back();
  std::vector<Note> notes;
  if (!reaches_whole_device(curve)) {
    notes.push_back({"lacks_whole_device", Severity::warning,
                     fmt::format("It has no budgets: it was measured on up to {}, not on {}.",
                                 count_text(last.sms, curve), curve.device->sms)});
  }
  if (const std::vector<int> steps = steps_of(curve); !steps.empty() && !has_pressure(curve)) {
    notes.push_back(
        {"wave_steps", Severity::info,
         fmt::format(
             "The rate jumps at {}, as it does when the blocks fit in one wave fewer; avoid "
             "the counts just below these.",
             counts_text(steps, curve))});
  }
  if (best.time_s.high < (1 - least_dip) * last.time_s.low) {
    notes.push_back({"dips_after_peak", Severity::info,
                     fmt::format("The rate peaks at {}, and is {:.1f}% lower on {}.",
                                 count_text(best.sms, curve),
                                 100 * (1 - (best.time_s.median / last.time_s.median)), last.sms)});
  }
  if (const auto throttled = throttled_note(curve)) notes.push_back(*throttled);
  if (const auto cached = cached_note(best, curve)) notes.push_back(*cached);
  return notes;
}

/// The shape of such a curve tells of its neighbour, so it has no model, and the quiet one's bound.
void add_pressure(Findings& found, const Curve* quiet) {
  const Curve& curve = found.curve;
  const PressureFindings& pressure = found.pressure.emplace(pressure_findings_of(curve, quiet));
  found.diagnosis = {
      quiet != nullptr ? diagnose(*quiet, fit_model(quiet->points)).bound : Bound::unknown,
      pressure_sentence(pressure, curve)};
  if (!pressure.quiet_best_s) return;
  for (const int percent : budget_percents) {
    const auto budget = budget_under_pressure(curve, percent / 100.0, *pressure.quiet_best_s);
    if (budget) found.budgets.push_back(*budget);
  }
}

std::vector<Findings> findings_of_each(const std::vector<Curve>& curves,
                                       std::optional<Seconds> deadline) {
  const Curves pointers = pointers_to(curves);
  std::vector<std::string> names = captions(pointers);
  std::vector<Findings> all;
  for (std::size_t i = 0; i < curves.size(); ++i) {
    const Curve& curve = curves[i];
    if (curve.points.empty()) continue;
    const Curve* const quiet = has_pressure(curve) ? quiet_curve_of(curve, pointers) : nullptr;
    Findings& found = all.emplace_back(findings_of(curve, deadline, quiet));
    found.caption = std::move(names[i]);
    // Along another axis, a lone count is where the work was held, and not what it needs.
    if (!found.curve.axes->x_axis().is_sms() && found.curve.points.size() == 1) {
      found.budgets.clear();
      found.rate_per_sm.reset();
    }
  }
  return all;
}

}  // namespace

Findings findings_of(Curve curve, std::optional<Seconds> deadline, const Curve* quiet) {
  Findings found{.curve = std::move(curve)};
  const Curve& own = found.curve;
  found.caption = own.setup.label;
  found.best_rate = own.best().rate;
  if (own.is_unfinished) {
    found.diagnosis = diagnose(own, {});
    return found;
  }
  if (is_host_bound(own.points.back())) found.call_time_s = call_time_s(*own.points.back().record);
  found.cheapest = cheapest_of(own);
  found.block_choices = block_choices_of(own);
  if (!found.block_choices.empty()) found.block_difference = difference_of_block_sizes(own);
  if (!counts_are_sms(own)) {
    found.diagnosis = diagnose(own, {});
    return found;
  }
  found.rate_per_sm = own.points.front().rate / own.points.front().sms;
  if (has_pressure(own)) {
    add_pressure(found, quiet);
  } else {
    found.ceiling = ceiling_of(own);
    found.budgets = budgets_of(own);
    found.model = fit_model(own.points);
    found.diagnosis = diagnose(own, found.model);
  }
  found.halving = halving_of(own);
  found.notes = notes_on(own);
  if (deadline) {
    found.deadline = budget_for(own, *deadline);
    if (auto note = few_samples_note(found.deadline->samples))
      found.notes.push_back(std::move(*note));
  }
  return found;
}

Analysis analyze(const Results& results, std::optional<Seconds> deadline) {
  std::optional<Program> program = program_of(results);
  std::vector<ProgramBudget> budgets = program_budgets_of(results, deadline);
  if (deadline && program && (budgets.empty() || budgets.front().why_no_budget())) {
    throw InputError{
        "this profile cannot tell whether a deadline is met: its kernels' times lack the host's "
        "gaps, and it has no curve by the wall clock; `smscale budget --deadline` measures that"};
  }
  return {.results = &results,
          .deadline = deadline,
          .envelopes = findings_of_each(envelopes_of(sweeps_of(results)), deadline),
          .along_x = x_axis_curves_of(results),
          .coruns = coruns_of(results, deadline),
          .budgets = std::move(budgets),
          .program = std::move(program)};
}

std::vector<Findings> Analysis::by_block_size() const {
  return findings_of_each(sweeps_of(*results), deadline);
}

std::vector<const Findings*> Analysis::over_sms() const {
  std::vector<const Findings*> left = pointers_to(envelopes);
  if (deadline) return left;
  std::set<const Record*> answered;
  for (const Curve& curve : along_x) answered.insert(curve.records.begin(), curve.records.end());
  std::erase_if(left, [&](const Findings* found) {
    return answered.contains(found->curve.points.front().record);
  });
  return left;
}

}  // namespace smscale
