#include <algorithm>
#include <cmath>

#include <rapidcheck.h>

#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"
#include "plan/sweep_order.hpp"

namespace smscale {
namespace {

using Rates = std::map<int, double>;

/// The points that `sms = "auto"` measures of a curve; a rate of 0 stalls.
Rates search(const Rates& curve) {
  PlannedCurve planned{.setup = sample_setup(), .is_auto = true};
  for (const auto& [sms, rate] : curve) planned.counts.push_back(sms);
  const DeviceInfo device = sample_gpu(planned.counts.back());
  SweepOrder order{planned, device, 1};
  Rates measured;
  while (const auto sms = order.next()) {
    const double rate = measured[*sms] = curve.at(*sms);
    order.advance(rate > 0 ? sample_record(planned.setup, *sms, rate).result
                           : Measurement{Status::stalled});
  }
  EXPECT_EQ(order.points_done(), measured.size());
  return measured;
}

int fewest_for(double share, const Rates& rates) {
  const double best = std::ranges::max_element(rates, {}, &Rates::value_type::second)->second;
  return std::ranges::find_if(rates, [&](const auto& at) { return at.second >= share * best; })
      ->first;
}

TEST(Auto, FindsTheBudgetsOfKneesAndSagsInTwentyPoints) {
  EXPECT_TRUE(rc::check([] {
    const int sms = *rc::gen::inRange(2, 200);
    const double knee = *rc::gen::inRange(1, 2 * sms);
    const double sharpness = *rc::gen::element(3.0, 8.0, 50.0);
    const double sag = *rc::gen::element(0.0, 0.05);
    Rates curve;
    for (int n = 1; n <= sms; ++n) {
      curve[n] =
          n / std::pow(1 + std::pow(n / knee, sharpness), 1 / sharpness) * (1 - (sag * n / sms));
    }
    const Rates measured = search(curve);
    RC_ASSERT(std::ssize(measured) <= most_auto_points);
    RC_ASSERT(std::abs(fewest_for(0.9, measured) - fewest_for(0.9, curve)) <= 2);
    if (sag == 0) RC_ASSERT(fewest_for(0.95, measured) == fewest_for(0.95, curve));
  }));
}

TEST(Auto, EndsWhereNothingGivesANumber) {
  Rates curve;
  for (int n = 1; n <= 132; ++n) curve[n] = 0;
  EXPECT_EQ(search(curve).size(), 2U);
}

}  // namespace
}  // namespace smscale
