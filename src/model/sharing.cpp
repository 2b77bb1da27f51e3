#include "model/sharing.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "model/evidence.hpp"

namespace smscale {

std::vector<int> possible_splits(LimiterKind limiter, const DeviceInfo& device) {
  std::vector<int> counts = grantable(limiter, device);
  const int step = limiter == LimiterKind::mps ? device.step_of_a_program() : 1;
  if (counts.empty()) {
    for (int count = step; count + step <= device.sms; count += step) counts.push_back(count);
  }
  int too_many = device.sms;
  if (limiter == LimiterKind::green && device.gpcs.size() > 1 && !device.green_counts.empty()) {
    // The driver deals out groups of one GPC. Without such a group, the rest runs no large cluster.
    const int group = device.green_counts.front();
    too_many = 0;
    for (const auto& gpc : device.gpcs) too_many += static_cast<int>(gpc.size()) / group * group;
  }
  std::erase_if(counts, [&](int count) { return count >= too_many; });
  return counts;
}

SideOutcome::SideOutcome(const Setup& setup, const Measurement& result) {
  const Estimate time_s = estimate(result.samples_s);
  const auto rate_at = [&](double run_s) { return 1 / setup.period_s(run_s); };
  runs_per_s = {rate_at(time_s.median), rate_at(time_s.high), rate_at(time_s.low)};
  keeps_up = time_s.median * setup.requests_per_s() < 1;
  if (!result.metrics.latencies_s.empty()) {
    latency_s = median(result.metrics.latencies_s);
  } else if (!setup.is_by_wall_clock() || !is_of_a_rate(result)) {
    latency_s = latency_of(result).p99_s;
  }
}

double SharingGoal::lateness(const Outcome& outcome, std::size_t side) const {
  const std::optional<Seconds>& deadline = deadlines.at(side);
  if (!deadline) return 0;
  const SideOutcome& own = outcome.sides.at(side);
  // A queue that grows will miss any deadline.
  if (!own.keeps_up || !own.latency_s) return std::numeric_limits<double>::infinity();
  return *own.latency_s / deadline->count();
}

Estimate SharingGoal::merit(const Outcome& outcome) const {
  const Estimate first = share(outcome, 0);
  const Estimate second = has_deadline() ? Estimate{} : share(outcome, 1);
  return {first.median + second.median, first.low + second.low, first.high + second.high};
}

std::size_t SharingGoal::best(std::span<const Outcome> outcomes) const {
  constexpr double near_tie = 0.01;
  double most = 0;
  for (const Outcome& outcome : outcomes) most = std::max(most, merit(outcome).median);
  const auto rank = [&](const Outcome& outcome) {
    const double own = merit(outcome).median;
    if (has_deadline()) {
      return std::pair{is_met(outcome) ? own : 0,
                       -std::max(lateness(outcome, 0), lateness(outcome, 1))};
    }
    return std::pair{own >= (1 - near_tie) * most ? 1.0 : 0.0,
                     std::min(share(outcome, 0).median, share(outcome, 1).median)};
  };
  return std::ranges::max_element(outcomes, {}, rank) - outcomes.begin();
}

std::optional<std::size_t> SharingGoal::verdict(std::span<const Outcome> outcomes) const {
  const Outcome& top = outcomes[best(outcomes)];
  if (!is_met(top)) return {};
  const auto is_as_good = [&, most = merit(top)](const Outcome& outcome) {
    const Estimate own = merit(outcome);
    // An interval of few samples ends at any outlier.
    constexpr double most_noise = 0.1;
    const double allowed = own.high >= most.low ? most_noise : as_good_within;
    return is_met(outcome) && own.median >= (1 - allowed) * most.median;
  };
  Arrangement simplest = top.arrangement;
  for (const Outcome& outcome : outcomes) {
    if (is_as_good(outcome)) simplest = std::min(simplest, outcome.arrangement);
  }
  std::vector<Outcome> alike;
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    if (outcomes[i].arrangement != simplest) continue;
    alike.push_back(outcomes[i]);
    places.push_back(i);
  }
  return places[best(alike)];
}

}  // namespace smscale
