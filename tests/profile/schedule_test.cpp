#include "profile/schedule.hpp"

#include "helpers/recorded_trace.hpp"
#include "helpers/testing.hpp"
#include "model/point.hpp"

namespace smscale {
namespace {

class ScheduleTest : public testing::Test {
 protected:
  /// -1 at the end.
  [[nodiscard]] int next_count() const { return request().sms; }
  [[nodiscard]] PassRequest request() const {
    return schedule_.next().value_or(PassRequest{.sms = -1});
  }

  /// The counts of so many passes, or of all that are left.
  std::vector<int> take(std::size_t most = SIZE_MAX) {
    std::vector<int> counts;
    while (counts.size() < most && next_count() >= 0) {
      counts.push_back(next_count());
      schedule_.accept(pass_);
    }
    return counts;
  }

  Schedule schedule_{profile_settings("16,64,200", 2)};
  Pass pass_ = recorded_trace().at(2).pass;
};

TEST_F(ScheduleTest, RepeatsADisturbedPassAndStopsBesideAProcessThatStays) {
  take(3);
  const int count = next_count();
  pass_.interference = Interference::passed;
  EXPECT_FALSE(schedule_.accept(pass_));
  EXPECT_EQ(next_count(), count);
  pass_.interference = Interference::ongoing;
  EXPECT_THAT(error_of<ProgramError>([&] { schedule_.accept(pass_); }),
              HasSubstr(used_by_another_process));
}

TEST_F(ScheduleTest, RequestsWhatARecordedProfileNeeded) {
  schedule_ = Schedule{profile_settings("4,16,48", 1)};
  std::map<int, RecordedPass> by_count;
  for (const RecordedPass& recorded : recorded_trace()) by_count[recorded.request.sms] = recorded;
  std::vector<int> measured;
  while (next_count() >= 0) {
    const int sms = next_count();
    EXPECT_EQ(request().needs, by_count.at(sms).request.needs);
    if (schedule_.accept(by_count.at(sms).pass)) measured.push_back(sms);
  }
  EXPECT_THAT(measured, testing::UnorderedElementsAre(4, 16, 48, 132));
}

TEST_F(ScheduleTest, WarmsUpAndThenTakesWholeRoundsWithAllSmsFirst) {
  EXPECT_THAT(take(3), ElementsAre(0, 0, 132));
  EXPECT_THAT(take(2), testing::UnorderedElementsAre(16, 64));
  EXPECT_THAT(take(), testing::UnorderedElementsAre(16, 64, 132));
}

TEST_F(ScheduleTest, WarmsUpWhileTheKernelsChangeButNotForEver) {
  int warm_ups = 0;
  for (; next_count() == 0; ++warm_ups) {
    pass_.tallies[0].kernel.name += "'";
    schedule_.accept(pass_);
  }
  EXPECT_EQ(warm_ups, 4);
}

TEST_F(ScheduleTest, WarmsUpEachRunThatHasRoomForIt) {
  take(4);
  schedule_.note_restart();
  EXPECT_EQ(schedule_.runs_left(), 2);
  EXPECT_EQ(take(1), std::vector{0});
  EXPECT_GT(next_count(), 0);
}

TEST_F(ScheduleTest, MeasuresEveryWholeRunAfterTheFirst) {
  take(1);
  schedule_.note_restart();
  EXPECT_EQ(schedule_.runs_left(), 6);
  EXPECT_EQ(next_count(), 132);
}

TEST_F(ScheduleTest, SpacesOutAThrottledPassAndKeepsItAtLast) {
  take(2);
  pass_.clock_mhz = 1600;
  EXPECT_FALSE(schedule_.accept(pass_));
  EXPECT_EQ(next_count(), 132);
  EXPECT_EQ(request().most_load, 0.25);
  EXPECT_EQ(request().rest, full_rest);
  EXPECT_THAT(take(), testing::SizeIs(6));
}

TEST_F(ScheduleTest, KeepsAPassThatRaisesTheClockItself) {
  take(2);
  pass_.clock_mhz = 2100;
  EXPECT_TRUE(schedule_.accept(pass_));
  EXPECT_EQ(request().most_load, 1);
}

TEST_F(ScheduleTest, WaitsForTheClockAtRestUnlessThatHasMoved) {
  take(2);
  const auto waits_for = [&](double mhz) {
    const ClockRange steady = request().steady_clocks;
    return steady.contains(mhz) && !steady.contains(1.021 * mhz) && !steady.contains(0.979 * mhz);
  };
  EXPECT_TRUE(waits_for(1980));
  for (const double mhz : {2700, 1980, 1400}) {
    pass_.rested_clock_mhz = pass_.clock_mhz = mhz;
    EXPECT_TRUE(schedule_.accept(pass_));
    EXPECT_TRUE(waits_for(mhz));
  }
}

TEST_F(ScheduleTest, GivesALongLaunchMoreTimeOnFewerSms) {
  pass_.longest_launch_s = 1;
  take(3);
  EXPECT_GT(request().timeout.count(), 2 * 132.0 / next_count());
}

TEST(ProfileSettings, RefusesWhatItCannotDo) {
  EXPECT_THAT(error_of([] { profile_settings("auto", {}); }), HasSubstr("no \"auto\""));
  EXPECT_THAT(error_of([] { profile_settings("8..", {}); }), testing::StartsWith("sms: "));
  EXPECT_THAT(error_of([] { profile_settings({}, 0); }), HasSubstr("from 1 to 1000"));
}

}  // namespace
}  // namespace smscale
