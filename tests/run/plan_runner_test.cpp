#include "run/plan_runner.hpp"

#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"
#include "plan/sample_plan.hpp"
#include "store/resume.hpp"

namespace smscale {
namespace {

using testing::Contains;
using testing::UnorderedElementsAre;

/// Runs plans into one folder, on a made-up GPU.
class Runs : public testing::Test {
 protected:
  /// Returns the points stored, and leaves in `events_` what happened, in order.
  std::size_t run(const std::string& sms, const std::string& block_sizes = "256") {
    const Plan plan = plan_of(workload("copy"), {.sms = sms, .block_sizes = block_sizes}, device_);
    Store store{folder_.path(), sample_results(device_).info,
                stored_filter(folder_.path(), device_, plan, OutdatedPolicy::refuse)};
    events_.clear();
    progress_.clear();
    const RunListener listener{
        .estimated =
            [&](std::size_t points, Seconds time) {
              events_.emplace_back("estimate");
              estimate_ = {points, time};
            },
        .progressed = [&](std::size_t done,
                          std::optional<Seconds> left) { progress_.emplace_back(done, left); },
        .warned = [&](const std::string& warning) { events_.push_back(warning); }};
    return run_plan(
        plan, store, [&](const Request& request) { return measure(request.point); }, listener);
  }

  Measurement measure(const Point& point) {
    const int sms = point.sms_requested;
    const std::string& event =
        events_.emplace_back((point.role == Role::repeat ? "repeat " : "") + std::to_string(sms));
    if (event == throws_at_) throw MachineError{"the GPU is gone"};
    if (statuses_.contains(event)) return without_result(statuses_[event], "as arranged");
    return sample_record(point.setup, sms, sms / seconds_on_one_sm_).result;
  }

  /// Each standing record, as "sweep 4 ok".
  [[nodiscard]] std::vector<std::string> stored() const {
    std::vector<std::string> lines;
    for (const Record& record : read_results(folder_.path()).records) {
      lines.push_back(fmt::format("{} {} {}", name_of(record.point.role),
                                  record.point.sms_requested, name_of(record.result.status)));
    }
    return lines;
  }

  ScratchFolder folder_;
  DeviceInfo device_ = sample_gpu(8);
  double seconds_on_one_sm_ = 0.01;
  std::map<std::string, Status> statuses_;
  std::string throws_at_;

  std::vector<std::string> events_;
  std::pair<std::size_t, Seconds> estimate_;
  std::vector<std::pair<std::size_t, std::optional<Seconds>>> progress_;
};

TEST_F(Runs, ScoutEveryCurveThenEstimateAndAtLastRepeatTheFirstPoint) {
  EXPECT_EQ(run("1,4,8", "128,256"), 6);
  EXPECT_THAT(events_, ElementsAre("8", "1", "8", "1", "estimate", "4", "4", "repeat 8"));
  EXPECT_THAT(stored(), AllOf(Contains("sweep 8 ok").Times(2), Contains("repeat 8 ok").Times(1)));
}

TEST_F(Runs, MeasureNothingTwice) {
  run("1,8");
  const std::string lines = read_file(folder_ / points_file);
  EXPECT_EQ(run("1,8"), 0);
  EXPECT_THAT(events_, ElementsAre("estimate"));
  EXPECT_EQ(read_file(folder_ / points_file), lines);

  EXPECT_EQ(run("1,4,8"), 1);
  EXPECT_THAT(events_, ElementsAre("estimate", "4"));
  EXPECT_EQ(estimate_.first, 1);
}

TEST_F(Runs, TryAgainWhatFailedOrWasSkipped) {
  for (const Status status :
       {Status::skipped, Status::wrong, Status::stalled, Status::crashed, Status::timeout}) {
    statuses_["4"] = status;
    run("4,8");
    EXPECT_THAT(stored(), Contains(fmt::format("sweep 4 {}", name_of(status))));
  }
  statuses_.clear();
  run("4,8");
  EXPECT_THAT(events_, ElementsAre("4", "estimate"));
  EXPECT_THAT(stored(), UnorderedElementsAre("sweep 8 ok", "sweep 4 ok", "repeat 8 ok"));
}

TEST_F(Runs, DoNotStoreASkippedPointAgain) {
  statuses_["4"] = Status::skipped;
  EXPECT_EQ(run("4,8,132"), 3);
  EXPECT_THAT(events_, Not(Contains("132")));
  const std::string lines = read_file(folder_ / points_file);
  EXPECT_EQ(run("4,8,132"), 0);
  EXPECT_EQ(read_file(folder_ / points_file), lines);
}

TEST_F(Runs, TurnAReferenceIntoAPointOfTheSweepWithoutMeasuringIt) {
  run("4");
  EXPECT_THAT(stored(), ElementsAre("reference 8 ok", "sweep 4 ok", "repeat 8 ok"));
  run("4,8");
  EXPECT_THAT(events_, ElementsAre("estimate"));
  EXPECT_THAT(stored(), ElementsAre("sweep 8 ok", "sweep 4 ok", "repeat 8 ok"));
}

TEST_F(Runs, KeepAStoredPointThatALaterTimeoutWouldCancel) {
  run("1,8");
  statuses_["4"] = Status::timeout;
  run("1,4,8");
  run("1..4");
  EXPECT_THAT(stored(), AllOf(Contains("sweep 1 ok"), Contains("sweep 4 timeout")));
}

TEST_F(Runs, HaveStoredEachFinishedPointWhenTheyAreCutShort) {
  throws_at_ = "4";
  EXPECT_THROW(run("1,4,8"), MachineError);
  EXPECT_THAT(stored(), ElementsAre("sweep 8 ok", "sweep 1 ok"));
}

TEST_F(Runs, RepeatAPointThatWasOkAndStoreWhatThatGives) {
  statuses_ = {{"8", Status::wrong}, {"repeat 1", Status::wrong}};
  run("1,8");
  EXPECT_THAT(events_, ElementsAre("8", "1", "estimate", "repeat 1"));
  EXPECT_THAT(stored(), testing::Contains("repeat 1 wrong"));
}

TEST_F(Runs, EstimateTheSamplesLeftAndCountDownToNothing) {
  seconds_on_one_sm_ = 4;
  run("1,2,4,8");
  const double sampling_s = 5 * ((4.0 / 2) + (4.0 / 4));
  EXPECT_EQ(estimate_.first, 2);
  EXPECT_GT(estimate_.second.count(), sampling_s);
  EXPECT_LT(estimate_.second.count(), 2 * sampling_s);

  ASSERT_EQ(progress_.size(), 4);
  EXPECT_EQ(progress_[1].second, std::nullopt);
  EXPECT_GT(progress_[2].second, Seconds::zero());
  EXPECT_EQ(progress_[3].first, 4);
  EXPECT_NEAR(progress_[3].second.value_or(Seconds{1}).count(), 0, 1e-6);
  EXPECT_THAT(events_, Not(Contains(HasSubstr("watchdog"))));
}

TEST_F(Runs, WarnOfAWatchdogWithTheEstimateIfARunWillBeLong) {
  device_ = sample_gpu(32);
  device_.has_watchdog = true;
  seconds_on_one_sm_ = 3;
  run("4,16,32");
  EXPECT_THAT(events_, ElementsAre("32", "4", "estimate", "16", "repeat 32"));
  run("1,4,16,32");
  EXPECT_THAT(events_, ElementsAre("estimate", HasSubstr("watchdog"), "1"));
}

TEST_F(Runs, WarnOfAWatchdogOnceAndBeforeTheFirstLongRun) {
  device_.has_watchdog = true;
  seconds_on_one_sm_ = 4;
  run("1,2,8");
  EXPECT_THAT(events_, ElementsAre("8", AllOf(HasSubstr("watchdog"), HasSubstr("4 s")), "1",
                                   "estimate", "2", "repeat 8"));
}

}  // namespace
}  // namespace smscale
