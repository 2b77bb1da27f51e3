#include "sample_plan.hpp"

namespace smscale {
namespace {

const std::string both_loads = "[measure]\nload = ['burst', 'sustained']\n";

std::vector<std::string> regimes_of(const Plan& plan) {
  std::vector<std::string> regimes;
  regimes.reserve(plan.curves.size());
  for (const PlannedCurve& curve : plan.curves) {
    regimes.push_back(curve.setup.text(load_axis) + ' ' + curve.setup.text(cache_axis));
  }
  return regimes;
}

TEST(Load, IsABurstUnlessTheFileSaysOtherwise) {
  EXPECT_THAT(regimes_of(plan_of(workload("copy"))), ElementsAre("burst cold"));
  EXPECT_THAT(refusal_of("[measure]\nload = 'sustaned'\n" + workload("copy")),
              AllOf(HasSubstr("x.toml:2:"), HasSubstr("sustained")));
}

TEST(Load, ASustainedOneHasAWarmCache) {
  EXPECT_THAT(regimes_of(plan_of(both_loads + workload("copy"))),
              ElementsAre("burst cold", "sustained warm"));
  EXPECT_THAT(regimes_of(plan_of(both_loads + "cache = ['cold', 'warm']\n" + workload("copy"))),
              testing::UnorderedElementsAre("burst cold", "burst warm", "sustained warm"));
  EXPECT_THAT(refusal_of("[measure]\nload = 'sustained'\ncache = 'cold'\n" + workload("copy")),
              HasSubstr("under a sustained load, the cache is warm"));
}

TEST(Load, SamplesTakeThePlaceOfAPrecisionOnlyInABurst) {
  const std::string keys = "[measure]\nsamples = 3\nprecision = '2%'\n";
  const std::string two = workload("copy") + workload("fma");
  EXPECT_THAT(refusal_of(keys + two), HasSubstr("`samples` fixes the count"));
  EXPECT_NO_THROW(plan_of(keys + "load = 'sustained'\n" + two));
  EXPECT_NO_THROW(plan_of(keys + two + "[[corun]]\nworkloads = ['copy', 'fma']\n"));
}

TEST(Load, AddingTheOtherOneOutdatesNoBurst) {
  const Plan both = plan_of(both_loads + "cache = 'warm'\n" + workload("copy"));
  const Plan burst = plan_of("[measure]\ncache = 'warm'\n" + workload("copy"));
  EXPECT_EQ(both.curves.at(0).work_id, burst.curves.at(0).work_id);
  EXPECT_NE(both.curves.at(1).work_id, burst.curves.at(0).work_id);
}

TEST(Load, AndPressureAreNoNamesForAWorkloadsParameter) {
  for (const char* name : {"load", "pressure"}) {
    const Catalog catalog{{.name = "own", .parameters = {parameter::count(name, 3, "")}}};
    EXPECT_THAT(error_of([&] { parse_experiment(workload("own"), "x.toml", catalog); }),
                AllOf(HasSubstr(name), HasSubstr("rename")));
  }
}

const std::string corun =
    workload("copy") + workload("fma") + "[[corun]]\nworkloads = ['copy', 'fma']\n";

TEST(Load, OfACorunIsSustained) {
  for (const char* key : {"", "load = 'sustained'", "cache = 'warm'"}) {
    EXPECT_THAT(regimes_of(plan_of(fmt::format("[measure]\n{}\n{}", key, corun))),
                AllOf(testing::SizeIs(10), testing::Each("sustained warm")));
  }
}

TEST(Load, ACorunThatAsksForABurstOrAColdCacheIsToldWhatToRemove) {
  const auto is_refused = AllOf(testing::StartsWith("x.toml:2:"), HasSubstr("remove this key"));
  for (const char* key : {"load = 'burst'", "cache = 'cold'"}) {
    const std::string text = fmt::format("[measure]\n{}\n{}", key, corun);
    EXPECT_THAT(refusal_of(text), is_refused);
    EXPECT_THAT(refusal_of(text + workload("gemm")), is_refused);
  }
  EXPECT_THAT(refusal_of(both_loads + corun), is_refused);
  EXPECT_THAT(refusal_of("[measure]\ncache = ['cold', 'warm']\n" + corun), is_refused);
}

TEST(Load, SweepsBesideACorunKeepTheirOwn) {
  const auto of_sweeps = [](const std::string& measure) {
    std::vector<std::string> regimes = regimes_of(plan_of(measure + corun + workload("gemm")));
    EXPECT_THAT(std::vector(regimes.end() - 10, regimes.end()), testing::Each("sustained warm"));
    regimes.resize(regimes.size() - 10);
    return regimes;
  };
  EXPECT_THAT(of_sweeps(""), ElementsAre("burst cold"));
  EXPECT_THAT(of_sweeps(both_loads), ElementsAre("burst cold", "sustained warm"));
  EXPECT_THAT(of_sweeps("[measure]\ncache = ['cold', 'warm']\n"),
              ElementsAre("burst cold", "burst warm"));
}

}  // namespace
}  // namespace smscale
