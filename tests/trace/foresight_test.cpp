#include "trace/foresight.hpp"

#include "helpers/recorded_trace.hpp"
#include "helpers/testing.hpp"
#include "measure/placement.hpp"

namespace smscale {
namespace {

Foresight on_the_recorded_gpu() {
  return Foresight{topology_of(recorded_trace().front().pass.device)};
}

TEST(Foresight, TellsFromAWarmUpWhatCannotRun) {
  Foresight foresight = on_the_recorded_gpu();
  const Pass warm_up = recorded_trace().front().pass;
  const auto obstacles_on = [&](int sms) {
    std::vector<Unconfined> found;
    for (const auto& [signature, needs] : warm_up.needs) {
      if (const auto obstacle = foresight.obstacle(signature, needs, sms))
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

TEST(Foresight, GivesEachClusterTheSmallestGroupThatHoldsIt) {
  for (const auto& [cluster, group] :
       {std::pair{1, 2}, {2, 2}, {3, 4}, {7, 8}, {16, 16}, {32, 16}}) {
    EXPECT_EQ(group_for(cluster), group);
  }
  EXPECT_EQ(on_the_recorded_gpu().obstacle(1, {.cluster = 16}, 16), std::nullopt);
}

TEST(Foresight, GivesUpOnALaunchAfterTwoFailuresOnOneCount) {
  Foresight foresight = on_the_recorded_gpu();
  foresight.note_failure(1, 16, Unconfined::stalled);
  EXPECT_EQ(foresight.obstacle(1, {}, 16), std::nullopt);
  foresight.note_failure(1, 16, Unconfined::stalled);
  EXPECT_EQ(foresight.obstacle(1, {}, 16), Unconfined::stalled);
  EXPECT_EQ(foresight.obstacle(1, {}, 32), std::nullopt);
  EXPECT_EQ(foresight.obstacle(2, {}, 16), std::nullopt);
}

TEST(Foresight, ForgivesABusyGpuInTheNextPass) {
  Foresight foresight = on_the_recorded_gpu();
  for (int i = 0; i < 2; ++i) {
    foresight.note_failure(1, 16, Unconfined::busy);
    foresight.note_failure(2, 16, Unconfined::stalled);
  }
  EXPECT_EQ(foresight.obstacle(1, {}, 16), Unconfined::busy);
  foresight.begin_pass();
  EXPECT_EQ(foresight.obstacle(1, {}, 16), std::nullopt);
  EXPECT_EQ(foresight.obstacle(2, {}, 16), Unconfined::stalled);
}

}  // namespace
}  // namespace smscale
