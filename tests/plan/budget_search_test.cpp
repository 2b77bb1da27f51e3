// The search for a function's budget, on a simulated clock.

#include "plan/budget_search.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"

namespace smscale {
namespace {

constexpr int searches = 100;

struct Outcomes {
  std::vector<double> sms;
  std::vector<double> took_s;
};

/// `call_s` gives the time of a call on a count, which `jitter` then scatters.
Outcomes searched(const std::function<double(int)>& call_s, double jitter) {
  const Plan plan =
      make_plan(parse_experiment("[[workload]]\ncommand = ['f']", "x.toml", {}), sample_gpu(132));
  PlannedCurve function = plan.curves.at(0);
  function.command.reset();

  Outcomes outcomes;
  for (int seed = 0; seed < searches; ++seed) {
    std::mt19937_64 random(seed);
    BudgetSearch search{function, plan.settings, {132}};
    double& all_s = outcomes.took_s.emplace_back();
    for (auto round = search.next_round(); !round.empty(); round = search.next_round()) {
      std::vector<Measurement> results;
      double round_s = 0;
      for (const Visit visit : round) {
        const double time_s =
            call_s(visit.count) * std::exp(jitter * std::normal_distribution{}(random));
        results.push_back(
            {.sms = visit.count, .samples_s = {time_s}, .metrics = {.sampled = "call"}});
        round_s += time_s;
      }
      search.add(round, results, Seconds{round_s});
      all_s += round_s;
    }
    outcomes.sms.push_back(search.evidence().bracket(budget_share).enough.value_or(0));
  }
  return outcomes;
}

double host_bound_s(int /*sms*/) { return 0.1; }

TEST(BudgetSearch, OnAQuietHostAFewDozenCallsDo) {
  const Outcomes outcomes = searched(host_bound_s, 0.01);
  EXPECT_THAT(outcomes.sms, testing::Each(8));
  EXPECT_LE(std::ranges::max(outcomes.took_s), 5);
}

TEST(BudgetSearch, InWildNoiseItGoesOnUntilItHasAnAnswer) {
  const Outcomes outcomes = searched(host_bound_s, 0.2);
  EXPECT_LE(std::ranges::count(outcomes.sms, 132), searches / 10);
  EXPECT_LE(median(outcomes.sms), 32);
  EXPECT_LE(std::ranges::max(outcomes.took_s), 32);
}

TEST(BudgetSearch, GoingOnRarelyMissesALossThatEndsInOneStep) {
  for (const int step : {24, 64, 132}) {
    const Outcomes outcomes = searched([&](int sms) { return sms < step ? 0.112 : 0.1; }, 0.12);
    EXPECT_LE(std::ranges::count_if(outcomes.sms, [&](double sms) { return sms < step; }),
              searches / 20)
        << step;
  }
}

}  // namespace
}  // namespace smscale
