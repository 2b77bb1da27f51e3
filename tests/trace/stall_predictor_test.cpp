#include "trace/stall_predictor.hpp"

#include "helpers/fake_cuda.hpp"
#include "helpers/testing.hpp"
#include "measure/placement.hpp"

namespace smscale {
namespace {

StallPredictor on_an_h200() { return StallPredictor{topology_of(an_h200())}; }

TEST(StallPredictor, TellsWhatCannotRun) {
  StallPredictor predictor = on_an_h200();
  const auto obstacles_on = [&](int sms) {
    std::vector<Unconfined> found;
    for (const Needs needs : {Needs{.cluster = 8}, Needs{.sms = 40}, Needs{}}) {
      if (const auto obstacle = predictor.obstacle(1, needs, sms)) found.push_back(*obstacle);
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
  EXPECT_EQ(on_an_h200().obstacle(1, {.cluster = 16}, 16), std::nullopt);
}

TEST(StallPredictor, GivesUpOnALaunchAfterTwoFailuresOnOneCount) {
  StallPredictor predictor = on_an_h200();
  predictor.note(1, {}, 16, Unconfined::stalled);
  EXPECT_EQ(predictor.obstacle(1, {}, 16), std::nullopt);
  predictor.note(1, {}, 16, Unconfined::stalled);
  EXPECT_EQ(predictor.obstacle(1, {}, 16), Unconfined::stalled);
  EXPECT_EQ(predictor.obstacle(1, {}, 32), std::nullopt);
  EXPECT_EQ(predictor.obstacle(2, {}, 16), std::nullopt);
  for (int i = 0; i < 2; ++i) predictor.note(2, {}, 132, Unconfined::stalled);
  EXPECT_EQ(predictor.obstacle(2, {}, 16), Unconfined::stalled);
}

TEST(StallPredictor, ForgivesABusyGpuInTheNextPass) {
  StallPredictor predictor = on_an_h200();
  for (int i = 0; i < 2; ++i) {
    predictor.note(1, {}, 16, Unconfined::busy);
    predictor.note(2, {}, 16, Unconfined::stalled);
  }
  EXPECT_EQ(predictor.obstacle(1, {}, 16), Unconfined::busy);
  predictor.begin_pass();
  EXPECT_EQ(predictor.obstacle(1, {}, 16), std::nullopt);
  EXPECT_EQ(predictor.obstacle(2, {}, 16), Unconfined::stalled);
}

}  // namespace
}  // namespace smscale
