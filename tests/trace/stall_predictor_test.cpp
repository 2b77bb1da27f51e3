#include "trace/stall_predictor.hpp"

#include "helpers/recorded_trace.hpp"
#include "helpers/testing.hpp"
#include "measure/placement.hpp"

namespace smscale {
namespace {

StallPredictor on_the_recorded_gpu() {
  return StallPredictor{topology_of(recorded_trace().front().pass.device)};
}

TEST(StallPredictor, TellsFromAWarmUpWhatCannotRun) {
  StallPredictor predictor = on_the_recorded_gpu();
  const Pass warm_up = recorded_trace().front().pass;
  const auto obstacles_on = [&](int sms) {
    std::vector<Unconfined> found;
    for (const auto& [signature, needs] : warm_up.needs) {
      if (const auto obstacle = predictor.obstacle(signature, needs, sms))
        found.push_back(*obstacle);
    }
    return found;
  };
  using enum Unconfined;
  EXPECT_THAT(obstacles_on(7), testing::UnorderedElementsAre(cluster, cooperative));
  EXPECT_THAT(obstacles_on(8), ElementsAre(cooperative));
  EXPECT_THAT(obstacles_on(39), ElementsAre(cooperative));
  EXPECT_THAT(obstacles_on(40), IsEmpty());
}

TEST(StallPredictor, GivesEachClusterTheSmallestGroupThatHoldsIt) {
  for (const auto& [cluster, group] :
       {std::pair{1, 2}, {2, 2}, {3, 4}, {7, 8}, {16, 16}, {32, 16}}) {
    EXPECT_EQ(group_for(cluster), group);
  }
  EXPECT_EQ(on_the_recorded_gpu().obstacle(1, {.cluster = 16}, 16), std::nullopt);
}

TEST(StallPredictor, GivesUpOnALaunchAfterTwoFailuresOnOneCount) {
  StallPredictor predictor = on_the_recorded_gpu();
  predictor.note_failure(1, 16, Unconfined::stalled);
  EXPECT_EQ(predictor.obstacle(1, {}, 16), std::nullopt);
  predictor.note_failure(1, 16, Unconfined::stalled);
  EXPECT_EQ(predictor.obstacle(1, {}, 16), Unconfined::stalled);
  EXPECT_EQ(predictor.obstacle(1, {}, 32), std::nullopt);
  EXPECT_EQ(predictor.obstacle(2, {}, 16), std::nullopt);
}

TEST(StallPredictor, ForgivesABusyGpuInTheNextPass) {
  StallPredictor predictor = on_the_recorded_gpu();
  for (int i = 0; i < 2; ++i) {
    predictor.note_failure(1, 16, Unconfined::busy);
    predictor.note_failure(2, 16, Unconfined::stalled);
  }
  EXPECT_EQ(predictor.obstacle(1, {}, 16), Unconfined::busy);
  predictor.begin_pass();
  EXPECT_EQ(predictor.obstacle(1, {}, 16), std::nullopt);
  EXPECT_EQ(predictor.obstacle(2, {}, 16), Unconfined::stalled);
}

}  // namespace
}  // namespace smscale
