#include "analysis/budget.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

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

std::string Budget::text(std::string_view unit) const {
  std::vector<std::string> remarks;
  if (!is_exact() && too_few > 0) remarks.push_back(fmt::format("{} is too few", too_few));
  if (!dips.empty()) remarks.push_back(fmt::format("dips at {}", dips.back()));
  std::string count = unit.empty() ? std::to_string(sms) : counted(sms, unit);
  if (!is_exact() && too_few == 0) count += " or fewer";
  return remarks.empty() ? count : fmt::format("{} ({})", count, fmt::join(remarks, "; "));
}

Budget budget_for(const Curve& curve, double share) {
  const CurvePoint& fewest = curve.fewest_for(share);
  Budget budget = budget_at(curve, *fewest.record);
  const std::span useful = curve.useful_points();
  const CurvePoint& best = fastest_of(useful);
  for (const CurvePoint& point : useful) {
    if (point.sms > fewest.sms && !curve.reaches_share(point, share, best))
      budget.dips.push_back(point.sms);
  }
  return budget;
}

std::optional<Budget> budget_under_pressure(const Curve& curve, double share, double quiet_best_s) {
  std::optional<Budget> budget;
  for (const CurvePoint& point : curve.points) {
    if (point.sms >= curve.device->sms) break;
    const bool is_enough =
        reaches(share, point.time_s.median, quiet_best_s, curve.device->timer_tick_s);
    if (budget && !is_enough) budget->dips.push_back(point.sms);
    if (!budget && is_enough) budget = budget_at(curve, *point.record);
  }
  return budget;
}

std::vector<Budget> budgets_of(const Curve& curve) {
  std::vector<Budget> budgets;
  if (!has_budgets(curve)) return budgets;
  for (const int percent : budget_percents) budgets.push_back(budget_for(curve, percent / 100.0));
  return budgets;
}

std::optional<Budget> default_budget(std::span<const Budget> budgets) {
  static_assert(budget_percents[1] == budget_share_percent);
  return budgets.size() > 1 ? std::optional{budgets[1]} : std::nullopt;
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
  if (chosen.misses) return result;

  Budget& budget = result.budget.emplace(budget_at(curve, *chosen.record));
  std::map<int, bool> is_met;
  for (const Candidate& other : candidates) is_met[other.record->result.sms] |= !other.misses;
  for (const auto& [sms, meets] : is_met) {
    if (sms > budget.sms && !meets) budget.dips.push_back(sms);
  }
  return result;
}

}  // namespace smscale
