#include "profile/schedule.hpp"

#include "helpers/fake_cuda.hpp"
#include "helpers/testing.hpp"

namespace smscale {
namespace {

class ScheduleTest : public testing::Test {
 protected:
  [[nodiscard]] PassRequest request() const { return schedule_.next().value_or(PassRequest{}); }

  Pass next_pass() {
    return process_.pass(request(), [&] { process_.cuda.launch(kernel_); });
  }

  /// Whether each of so many passes counted.
  std::vector<bool> take(int passes) {
    std::vector<bool> counted;
    while (std::ssize(counted) < passes) counted.push_back(schedule_.accept(next_pass()));
    return counted;
  }

  Schedule schedule_{profile_settings("16,64", 3)};
  FakeProcess& process_ = FakeProcess::start();
  FakeKernel kernel_;
};

TEST_F(ScheduleTest, RepeatsADisturbedPassAndStopsBesideAProcessThatStays) {
  take(3);
  const PassRequest before = request();
  process_.cuda.interference = Interference::passed;
  EXPECT_THAT(take(1), ElementsAre(false));
  EXPECT_EQ(request().deal, before.deal);
  process_.cuda.interference = Interference::ongoing;
  EXPECT_THAT(error_of<ProgramError>([&] { take(1); }), HasSubstr(used_by_another_process));
}

TEST_F(ScheduleTest, WarmsUpWhileTheKernelsChangeButNotForEver) {
  for (int pass = 0; pass < 4; ++pass) {
    ++kernel_.blocks;
    EXPECT_THAT(take(1), ElementsAre(false));
  }
  EXPECT_THAT(take(1), ElementsAre(true));
}

TEST_F(ScheduleTest, WarmsUpEachRunThatHasRoomForIt) {
  EXPECT_THAT(take(3), ElementsAre(false, false, true));
  schedule_.note_end_of_run();
  EXPECT_THAT(take(2), ElementsAre(false, true));
}

TEST_F(ScheduleTest, MeasuresEveryWholeRunAfterTheFirstAndForetellsTheirNumber) {
  take(1);
  schedule_.note_end_of_run();
  const std::size_t foretold = schedule_.runs_left();
  std::size_t runs = 0;
  for (; schedule_.next(); schedule_.note_end_of_run(), ++runs) {
    ASSERT_THAT(take(1), ElementsAre(true));
  }
  EXPECT_EQ(runs, 9);
  EXPECT_EQ(foretold, runs);
}

TEST_F(ScheduleTest, SpacesOutLaunchesAndMoreSoAfterAThrottledPass) {
  take(2);
  EXPECT_EQ(request().most_load, 0.5);
  for (const bool counts : {false, true}) {
    Pass pass = next_pass();
    pass.clock_mhz = 1600;
    EXPECT_EQ(schedule_.accept(pass), counts);
    EXPECT_EQ(request().most_load, 0.25);
    EXPECT_EQ(request().rest, full_rest);
  }
}

TEST_F(ScheduleTest, KeepsAPassThatRaisesTheClockItself) {
  take(2);
  Pass pass = next_pass();
  pass.clock_mhz = 2100;
  EXPECT_TRUE(schedule_.accept(pass));
}

TEST_F(ScheduleTest, WaitsForTheClockAtRestUnlessThatHasMoved) {
  take(2);
  const auto waits_for = [&](double mhz) {
    const ClockRange steady = request().steady_clocks;
    return steady.contains(mhz) && !steady.contains(1.021 * mhz) && !steady.contains(0.979 * mhz);
  };
  EXPECT_TRUE(waits_for(1980));
  for (const double mhz : {2700, 1980, 1400}) {
    process_.cuda.clock_mhz = mhz;
    EXPECT_THAT(take(1), ElementsAre(true));
    EXPECT_TRUE(waits_for(mhz));
  }
}

TEST(ProfileSettings, RefusesWhatItCannotDo) {
  EXPECT_THAT(error_of([] { profile_settings("auto", {}); }), HasSubstr("no \"auto\""));
  EXPECT_THAT(error_of([] { profile_settings("8..", {}); }), testing::StartsWith("sms: "));
  EXPECT_THAT(error_of([] { profile_settings({}, 0); }), HasSubstr("from 1 to 1000"));
}

}  // namespace
}  // namespace smscale
