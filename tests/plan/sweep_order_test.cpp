#include "plan/sweep_order.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <rapidcheck.h>

#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"

namespace smscale {
namespace {

using testing::Contains;
using testing::Pair;

PlannedCurve curve_to(int most, int block_size = 256) {
  PlannedCurve curve{sample_setup("copy", block_size), "work", std::vector<int>(most)};
  std::iota(curve.counts.begin(), curve.counts.end(), 1);
  return curve;
}

std::vector<int> order_of(const PlannedCurve& curve, std::uint64_t seed = 1) {
  const DeviceInfo device = sample_gpu();
  return SweepOrder{curve, device, seed}.remaining();
}

struct Walked {
  std::vector<int> tried;
  std::map<int, Status> statuses;
};

/// Walks a curve on 132 SMs, where a point that is tried ends as `status_at` says.
Walked walk(const PlannedCurve& curve, const std::function<Status(int)>& status_at) {
  const DeviceInfo device = sample_gpu();
  Walked walked;
  SweepOrder walk{curve, device, 1};
  while (const auto count = walk.next()) {
    std::optional<Measurement> result = walk.known_result();
    if (!result) {
      walked.tried.push_back(*count);
      result = {.status = status_at(*count), .sms = *count, .samples_s = {1}};
    }
    walked.statuses[*count] = result->status;
    walk.advance(*result);
  }
  return walked;
}

TEST(SweepOrder, TriesEachCountOfTheDeviceOnceAndSkipsTheRest) {
  EXPECT_TRUE(rc::check([] {
    const auto any = *rc::gen::container<std::vector<int>>(rc::gen::inRange(1, 200));
    const std::set counts(any.begin(), any.end());
    Walked walked = walk({sample_setup(), "work", {counts.begin(), counts.end()}},
                         [](int) { return Status::ok; });
    std::ranges::sort(walked.tried);
    RC_ASSERT(walked.tried == std::vector(counts.begin(), counts.upper_bound(132)));
    for (const int count : counts) {
      RC_ASSERT(walked.statuses.at(count) == (count <= 132 ? Status::ok : Status::skipped));
    }
  }));
}

TEST(SweepOrder, ScoutsTheWholeDeviceAndThenAnEighth) {
  const PlannedCurve curve = curve_to(140);
  const DeviceInfo device = sample_gpu();
  std::vector<int> pilots;
  for (SweepOrder walk{curve, device, 1}; walk.is_at_a_pilot(); walk.advance({Status::wrong})) {
    pilots.push_back(walk.next().value_or(0));
  }
  EXPECT_THAT(pilots, ElementsAre(132, 17));
}

TEST(SweepOrder, ShufflesEachCurveInItsOwnWayByTheSeed) {
  const std::vector<int> order = order_of(curve_to(132));
  EXPECT_EQ(order, order_of(curve_to(132)));
  EXPECT_NE(order, order_of(curve_to(132), 2));
  EXPECT_NE(order, order_of(curve_to(132, 128)));
  const double mean_of_first_half = std::reduce(order.begin(), order.begin() + 66) / 66.0;
  EXPECT_NEAR(mean_of_first_half, 66.5, 15);
}

TEST(SweepOrder, ATimeoutCancelsOnlySmallerCounts) {
  EXPECT_TRUE(rc::check([] {
    const int enough = *rc::gen::inRange(1, 134);
    const auto status_at = [&](int count) { return count < enough ? Status::timeout : Status::ok; };
    const Walked walked = walk(curve_to(132), status_at);
    for (const auto& [count, status] : walked.statuses) RC_ASSERT(status == status_at(count));
    std::vector<int> waited_out = walked.tried;
    std::erase_if(waited_out, [&](int count) { return count >= enough; });
    RC_ASSERT(std::ranges::is_sorted(waited_out));
  }));
}

TEST(SweepOrder, GivesUpOnACurveThatNeverWorks) {
  for (const Status status : {Status::timeout, Status::crashed, Status::stalled}) {
    const Walked walked = walk(curve_to(133), [&](int) { return status; });
    EXPECT_EQ(walked.tried.size(), status == Status::timeout ? 1 : 2);
    EXPECT_THAT(walked.statuses, Contains(Pair(testing::_, status)).Times(132));
    EXPECT_EQ(walked.statuses.at(133), Status::skipped);
  }
}

TEST(SweepOrder, ACurveThatHasWorkedGetsFourCrashesAndAnyNumberOfOtherFailures) {
  const auto tries = [](Status status) {
    return walk(curve_to(132), [&](int count) { return count == 132 ? Status::ok : status; })
        .tried.size();
  };
  EXPECT_EQ(tries(Status::crashed), 5);
  EXPECT_EQ(tries(Status::stalled), 132);
  EXPECT_EQ(tries(Status::wrong), 132);
}

TEST(SweepOrder, ItsScoutsPredictBothSidesOfAKnee) {
  const PlannedCurve curve = curve_to(132);
  const DeviceInfo device = sample_gpu();
  SweepOrder walk{curve, device, 1};
  EXPECT_EQ(walk.point_time(1), Seconds::zero());
  for (const int sms : {132, 17}) {
    walk.advance(sample_record(curve.setup, sms, std::min(100 * sms, 4000)).result);
  }
  EXPECT_DOUBLE_EQ(walk.run_time(1).count(), 1.0 / 100);
  EXPECT_DOUBLE_EQ(walk.run_time(100).count(), 1.0 / 4000);
  EXPECT_GT(walk.point_time(1), 5 * walk.run_time(1));
  EXPECT_EQ(walk.point_time(133), Seconds::zero());
}

}  // namespace
}  // namespace smscale
