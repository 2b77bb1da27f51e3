// The load that a co-run takes, with made-up measurements.

#include <set>

#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"
#include "plan/sample_plan.hpp"
#include "run/plan_runner.hpp"
#include "store/resume.hpp"

namespace smscale {
namespace {

class CorunLoad : public testing::Test {
 protected:
  /// Returns each stored point's load.
  std::multiset<std::string> run(const std::string& measure,
                                 const std::string& splits = "[16, 32, 48]") {
    const DeviceInfo device = sample_gpu(64);
    const Plan plan = plan_of(measure + workload("copy") + workload("fma") +
                                  "[[corun]]\nworkloads = ['copy', 'fma']\nsplits = " + splits,
                              {}, device);
    Store store{folder_.path(), sample_results(device).info,
                stored_filter(folder_.path(), device, plan, OutdatedPolicy::refuse)};
    measured_ = 0;
    const auto measure_point = [&](const Request& request) {
      if (++measured_ <= disturbed_points_) return without_result(Status::disturbed, "by another");
      const Point& point = request.point;
      EXPECT_TRUE(!request.neighbour ||
                  request.neighbour->point.setup.load() == point.setup.load());
      const bool is_low = request.neighbour && point.sms_requested >= lowers_clock_from_;
      return Measurement{
          .sms = point.sms_requested,
          .samples_s = {1.0 / point.sms_requested},
          .metrics = {.clock_mhz = is_low ? 1600.0 : 2000.0, .rested_clock_mhz = 2000}};
    };
    std::size_t done = 0;
    run_plan(plan, store, measure_point,
             {.progressed = [&](std::size_t points, auto) { done = points; },
              .warned = [&](const std::string& warning) { said_ += warning; }});
    EXPECT_EQ(done, plan.points());

    std::multiset<std::string> loads;
    for (const Record& record : read_results(folder_.path()).records) {
      const smscale::Setup& setup = record.point.setup;
      if (record.point.role != Role::repeat)
        loads.insert(setup.text(load_axis) + ' ' + setup.text(cache_axis));
    }
    return loads;
  }

  static auto twelve(const char* load) { return AllOf(testing::SizeIs(12), testing::Each(load)); }

  ScratchFolder folder_;
  int lowers_clock_from_ = 1;
  int measured_ = 0;
  int disturbed_points_ = 0;
  std::string said_;
};

TEST_F(CorunLoad, IsABurstWhereTheClockStays) {
  lowers_clock_from_ = 64;
  EXPECT_THAT(run(""), twelve("burst cold"));
  EXPECT_THAT(said_, IsEmpty());
  run("");
  EXPECT_EQ(measured_, 0);
}

TEST_F(CorunLoad, IsNotChosenByADisturbedPoint) {
  disturbed_points_ = 100;
  EXPECT_THAT(run(""), twelve("sustained warm"));
  disturbed_points_ = 0;
  lowers_clock_from_ = 64;
  EXPECT_THAT(run(""), twelve("burst cold"));
  EXPECT_THAT(said_, IsEmpty());
}

TEST_F(CorunLoad, IsSustainedThroughoutWhereAnySplitLowersIt) {
  for (const int from : {1, 48}) {
    std::filesystem::remove_all(folder_.path());
    lowers_clock_from_ = from;
    said_.clear();
    EXPECT_THAT(run(""), twelve("sustained warm"));
    EXPECT_EQ(said_,
              "\"copy beside fma\" lowers the clock, so it is measured under a sustained load");
    run("[measure]\nload = 'sustained'\n");
    run("");
    EXPECT_EQ(measured_, 0);
  }
}

TEST_F(CorunLoad, IsABurstWhereTheFileAsksForOne) {
  EXPECT_THAT(run("[measure]\nload = 'burst'\n"), twelve("burst cold"));
  std::filesystem::remove_all(folder_.path());
  EXPECT_THAT(run("[measure]\ncache = 'cold'\n"), twelve("burst cold"));
}

TEST_F(CorunLoad, CostsNoNumberOfAnEarlierRun) {
  lowers_clock_from_ = 48;
  run("", "32");
  const auto loads = run("");
  EXPECT_EQ(loads.count("burst cold"), 4);
  EXPECT_EQ(loads.count("sustained warm"), 12);
}

TEST_F(CorunLoad, ASearchStoresItsDeadline) {
  run("", "'auto'\ndeadline = '50ms'");
  EXPECT_EQ(read_results(folder_.path()).records.at(0).result.metrics.deadline_s, 0.05);
}

TEST_F(CorunLoad, ASearchResumesWithoutMeasuring) {
  const auto loads = run("", "'auto'");
  EXPECT_EQ(run("", "'auto'"), loads);
  EXPECT_EQ(measured_, 0);
}

}  // namespace
}  // namespace smscale
