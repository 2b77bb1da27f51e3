#include "plan/sample_plan.hpp"

namespace smscale {
namespace {

std::vector<std::string> confinements_of(const Plan& plan) {
  std::vector<std::string> all;
  all.reserve(plan.curves.size());
  for (const PlannedCurve& curve : plan.curves) {
    all.push_back(
        fmt::format("{} {}", name_of(curve.setup.limiter), curve.setup.text(pressure_axis)));
  }
  return all;
}

TEST(PressureAxis, IsAnAxisOfTheHoldWhichItMakesTheDefault) {
  EXPECT_THAT(
      confinements_of(plan_of("[sweep]\npressure = ['none', 'cache']\n" + workload("copy"))),
      ElementsAre("hold none", "hold cache"));
  EXPECT_THAT(confinements_of(
                  plan_of(workload("copy", "pressure = 'memory'\nlimiter = ['green', 'hold']"))),
              ElementsAre("green none", "hold memory"));
  EXPECT_THAT(confinements_of(plan_of(workload("copy", "pressure = 'none'"))),
              ElementsAre("queue none"));
}

TEST(PressureAxis, LeavesTheWorkIdOfAQuietCurveAsItWas) {
  const Plan plan = plan_of(workload("copy", "pressure = ['none', 'memory']"));
  smscale::Setup without = plan.curves.at(0).setup;
  without.params.erase("pressure");
  EXPECT_EQ(plan.curves.at(0).work_id,
            work_id_of(without, {.description = sample_catalog()[0]}, plan.settings));
  EXPECT_NE(plan.curves.at(1).work_id, plan.curves.at(0).work_id);
}

TEST(PressureAxis, MistakesNameTheCause) {
  EXPECT_THAT(refusal_of(workload("copy", "pressure = 'memory'\nlimiter = 'queue'")),
              HasSubstr("no effect: only the limiter \"hold\""));
  EXPECT_THAT(refusal_of(workload("copy", "pressure = 'memory'"), {.limiter = "queue"}),
              HasSubstr("--limiter: pressure"));
  EXPECT_THAT(refusal_of(workload("copy", "pressure = 'Memory'")),
              HasSubstr("did you mean \"memory\""));
  EXPECT_THAT(refusal_of(workload("copy", "pressure = ['cache', 'cache']")),
              HasSubstr("could not be told apart"));
  EXPECT_THAT(refusal_of(workload("copy", "pressure = 'cache'") + workload("fma") +
                         "[[corun]]\nworkloads = ['copy', 'fma']"),
              HasSubstr("its [[corun]] decides that"));
}

}  // namespace
}  // namespace smscale
