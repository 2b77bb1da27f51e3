#include "analysis/budget.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include <fmt/format.h>

#include "analysis/shape.hpp"

namespace smscale {
namespace {

Budget budget_at(const Curve& curve, const Record& record) {
  Budget budget{.sms = record.result.sms, .block_size = record.point.setup.block_size};
  for (const CurvePoint& point : curve.points) {
    if (point.sms < budget.sms) budget.too_few = point.sms;
  }
  const auto grants = traits_of(curve.setup.limiter).grants;
  const std::vector<int>& granted =
      grants != nullptr ? curve.device->*grants : curve.device->green_counts;
  const auto next = std::ranges::lower_bound(granted, budget.sms);
  if (next != granted.end()) budget.green_sms = *next;
  return budget;
}

}  // namespace

std::optional<Note> few_samples_note(std::size_t samples) {
  if (samples >= DeadlineBudget::samples_needed) return {};
  return Note{"few_samples", Severity::warning,
              fmt::format("The 99th percentile comes from only {} samples, and needs {} to be "
                          "reliable; measure again with `samples = 1000`.",
                          samples, DeadlineBudget::samples_needed)};
}

bool counts_are_sms(const Curve& curve) {
  return std::ranges::none_of(curve.records,
                              [](const Record* record) { return is_inexact(*record); });
}

bool has_budgets(const Curve& curve) {
  return !curve.is_unfinished && !curve.setup.corun && !curve.setup.is_by_wall_clock() &&
         !has_pressure(curve) && counts_are_sms(curve) && reaches_whole_device(curve);
}

std::string Budget::text() const {
  if (is_exact()) return std::to_string(sms);
  if (too_few == 0) return fmt::format("{} or fewer", sms);
  return fmt::format("between {} and {}", too_few, sms);
}

Budget budget_for(const Curve& curve, double share) {
  return budget_at(curve, *curve.fewest_for(share).record);
}

std::optional<Budget> budget_under_pressure(const Curve& curve, double share, double quiet_best_s) {
  const auto enough = std::ranges::find_if(curve.points, [&](const CurvePoint& point) {
    return point.sms < curve.device->sms &&
           reaches(share, point.time_s.median, quiet_best_s, curve.device->timer_tick_s);
  });
  return enough != curve.points.end() ? std::optional{budget_at(curve, *enough->record)}
                                      : std::nullopt;
}

std::vector<Budget> budgets_of(const Curve& curve) {
  std::vector<Budget> budgets;
  if (!has_budgets(curve)) return budgets;
  for (const int percent : budget_percents) budgets.push_back(budget_for(curve, percent / 100.0));
  return budgets;
}

DeadlineBudget budget_for(const Curve& curve, Seconds deadline) {
  struct Candidate {
    const Record* record;
    Latency latency;
    bool misses;
  };
  std::vector<Candidate> candidates;
  for (const Record* record : curve.records) {
    if (record->result.status != Status::ok) continue;
    Latency latency = latency_of(record->result);
    // A call is not done before the host has enqueued it.
    latency.p99_s = std::max(latency.p99_s, call_time_s(*record));
    latency.max_s = std::max(latency.max_s, latency.p99_s);
    candidates.push_back({record, latency, latency.p99_s > deadline.count()});
  }
  const Candidate chosen = std::ranges::min(candidates, {}, [](const Candidate& candidate) {
    return std::tuple{candidate.misses, candidate.misses ? 0 : candidate.record->result.sms,
                      candidate.latency.p99_s};
  });
  const auto [p99_s, max_s, runs] = chosen.latency;
  DeadlineBudget result{.p99_s = p99_s, .max_s = max_s, .samples = runs};
  if (!chosen.misses) result.budget = budget_at(curve, *chosen.record);
  return result;
}

}  // namespace smscale
