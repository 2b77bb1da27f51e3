// Whole runs of a kernel with clusters, on a simulated GPU of four GPCs.

#include <set>

#include "helpers/testing.hpp"
#include "measure/simulated_gpu.hpp"
#include "plan/sample_plan.hpp"
#include "run/plan_runner.hpp"
#include "store/resume.hpp"

namespace smscale {
namespace {

class Clusters : public testing::Test {
 protected:
  /// Returns each stored point, as "spread:4 16 ok".
  std::set<std::string> run(const std::string& keys) {
    const DeviceInfo device = sample_gpu(Simulation::sms);
    const Plan plan = plan_of(
        "[measure]\ntimeout = '1ms'\n" + workload("gemm", "limiter = 'hold'\n" + keys), {}, device);
    PointMeasurer measurer = measurer_on(gpu_);
    Store store{folder_.path(), sample_results(device).info,
                stored_filter(folder_.path(), device, plan, OutdatedPolicy::refuse)};
    tried_.clear();
    const auto measure = [&](const Request& request) {
      tried_.push_back(request.point.sms_requested);
      return measurer.measure(request);
    };
    std::size_t done = 0;
    run_plan(plan, store, measure,
             {.progressed = [&](std::size_t points, auto) { done = points; },
              .warned = [&](const std::string& warning) { said_ += warning; }});
    EXPECT_EQ(done, plan.points());

    std::set<std::string> points;
    for (const Record& record : read_results(folder_.path()).records) {
      EXPECT_EQ(record.key, key_of(record.work_id, record.point));
      if (record.point.role == Role::repeat) continue;
      points.insert(fmt::format("{} {} {}", record.point.setup.placement.text(),
                                record.point.sms_requested, name_of(record.result.status)));
      said_ += record.result.reason();
    }
    return points;
  }

  Simulation gpu_;
  ScratchFolder folder_;
  std::vector<int> tried_;
  std::string said_;
};

using testing::UnorderedElementsAre;

TEST_F(Clusters, GetTheSmallestGroupThatFitsForTheWholeCurve) {
  for (int cluster = 1; cluster <= 16; ++cluster) {
    gpu_.cluster = cluster;
    std::filesystem::remove_all(folder_.path());
    const int group = *std::ranges::lower_bound(spread_groups, cluster);
    std::set<std::string> expected;
    for (int sms = 1; sms <= Simulation::sms; ++sms) {
      expected.insert(fmt::format("{} {} {}", PlacementChoice{.group = group}.text(), sms,
                                  sms < cluster ? "skipped" : "ok"));
    }
    EXPECT_EQ(run(""), expected) << cluster;
  }
  EXPECT_THAT(said_, HasSubstr("its curve has the placement spread:16"));
}

TEST_F(Clusters, LeaveTheUsualPlacementWhereTheCountsNeedNoOther) {
  gpu_.cluster = 8;
  EXPECT_THAT(run("sms = [32, 64]"), UnorderedElementsAre("spread 32 ok", "spread 64 ok"));
}

TEST_F(Clusters, DoNotChangeAPlacementThatWasNamed) {
  gpu_.cluster = 3;
  EXPECT_THAT(run("sms = 8\nplacement = 'spread'"),
              UnorderedElementsAre("spread 8 skipped", "spread 64 ok"));
  EXPECT_THAT(said_, HasSubstr("placement = \"spread:4\""));
}

TEST_F(Clusters, AreNotSoughtAgainByARunThatResumes) {
  gpu_.cluster = 7;
  const std::set<std::string> points = run("sms = [8, 16]");
  EXPECT_EQ(run("sms = [8, 16]"), points);
  EXPECT_THAT(tried_, IsEmpty());
  EXPECT_THAT(said_, HasSubstr("goes on under the placement spread:8"));
}

TEST_F(Clusters, CostNoNumberOfAnEarlierRun) {
  gpu_.cluster = 8;
  run("sms = 32");
  EXPECT_THAT(run("sms = 8"), UnorderedElementsAre("spread 32 ok", "spread 64 ok", "spread:8 8 ok",
                                                   "spread:8 64 ok"));
}

TEST_F(Clusters, AreNotBlamedForAHoldThatRanOutOnce) {
  gpu_.holds_to_run_out = 1;
  EXPECT_THAT(run("sms = 8"), UnorderedElementsAre("spread 8 stalled", "spread 64 ok"));
  EXPECT_THAT(said_, Not(HasSubstr("cluster")));
}

TEST_F(Clusters, AreNotBlamedForACooperativeLaunch) {
  gpu_.is_cooperative = true;
  EXPECT_THAT(run("sms = 8"), UnorderedElementsAre("spread 8 stalled", "spread 64 ok"));
  EXPECT_THAT(said_, AllOf(HasSubstr("cooperative"), Not(HasSubstr("cluster"))));
}

}  // namespace
}  // namespace smscale
