#include "model/evidence.hpp"

#include "helpers/testing.hpp"

namespace smscale {
namespace {

TEST(Evidence, OnlyACountThatSeemsEnoughVouchesAndOnlyWhereNothingSpeaksAgainstIt) {
  const auto point = [](int sms, double share, double p2_s = 1) {
    Measurement result{.sms = sms, .samples_s = {2, 2.5, 3, 2, 2.5}};
    result.metrics = {.timed_runs = 100, .p2_s = p2_s};
    for (int i = 0; i < 6; ++i) {
      result.metrics.shares.push_back(share - 0.1);
      result.metrics.shares.push_back(share + 0.1);
    }
    return result;
  };
  const auto enough_with = [&](const std::vector<Measurement>& points) {
    Evidence evidence{132, {{132, point(132, 1)}}};
    for (const Measurement& one : points) evidence.curve[one.sms] = one;
    return evidence.bracket(0.95).enough;
  };
  EXPECT_EQ(enough_with({point(32, 1)}), 132);
  EXPECT_EQ(enough_with({point(8, 1), point(32, 1)}), 32);
  EXPECT_EQ(enough_with({point(8, 0.92), point(32, 1)}), 132);
  EXPECT_EQ(enough_with({point(8, 1), point(16, 0.7), point(32, 1)}), 132);
  EXPECT_EQ(enough_with({point(8, 1, 1.2), point(32, 1, 1.2)}), 132);
  // A grid of 80 blocks takes two waves on both.
  EXPECT_EQ(enough_with({point(40, 1), point(72, 1)}), 132);
}

TEST(Evidence, AnOutlierDoesNotHideThatTheSettingIsTooSlow) {
  Evidence evidence{.all_sms = 2};
  evidence.curve[2] = {.sms = 2, .samples_s = {1, 1, 0.7, 1, 1, 1}};
  evidence.curve[1] = {.sms = 1, .samples_s = {1}, .metrics = {.shares = {1, 1, 1, 1, 1}}};
  evidence.settled[1] = {.sms = 1, .samples_s = {1.25, 1.25, 1.25}, .metrics = {.shares = {0.8}}};
  EXPECT_EQ(evidence.bracket(0.95).enough, 2);
  evidence.settled[1].samples_s.push_back(1.02);  // so the others were a streak
  EXPECT_EQ(evidence.bracket(0.95).enough, 1);
}

TEST(Evidence, OnAQuietHostASettingThatJustMissesIsOnlyTheLowEndOfARange) {
  Evidence evidence{.all_sms = 2};
  evidence.curve[2] = {.sms = 2, .samples_s = {0.98, 1, 1.02, 1, 1, 1}};
  evidence.curve[1] = {.sms = 1, .samples_s = {1.04}, .metrics = {.shares = std::vector(5, 0.96)}};
  evidence.settled[1] = {.sms = 1, .samples_s = {1.05, 1.06, 1.07}, .metrics = {.shares = {0.94}}};
  EXPECT_EQ(evidence.bracket(0.95).least, 1);
  EXPECT_EQ(evidence.bracket(0.95).enough, 2);
}

TEST(Evidence, ASlowHostDoesNotHideWhatItNeedsAtItsBest) {
  const auto point = [](int sms, double p2_s) {
    Measurement result{.sms = sms, .samples_s = {2, 2.5, 3, 2, 2.5}};
    result.metrics = {.timed_runs = 100, .p2_s = p2_s, .shares = {1, 1, 1, 1, 1}};
    return result;
  };
  const Evidence evidence{132,
                          {{16, point(16, 1.58)}, {24, point(24, 1.42)}, {132, point(132, 1.34)}}};
  EXPECT_EQ(evidence.bracket(0.95).least, 16);
  EXPECT_EQ(evidence.bracket(0.95).enough, 24);
}

TEST(Evidence, InWildNoiseALuckyCountOfAFunctionIsNotEnough) {
  const auto point = [](int sms, std::size_t visits, double share) {
    return Measurement{.sms = sms,
                       .samples_s = {2, 2.5, 3, 2, 2.5},
                       .metrics = {.sampled = "call", .shares = std::vector(visits, share)}};
  };
  const auto enough_with = [&](const Measurement& own, const Measurement& above,
                               double share = 0.95) {
    const Evidence evidence{132, {{32, own}, {64, above}, {132, point(132, 5, 1)}}};
    return evidence.bracket(share).enough;
  };
  EXPECT_EQ(enough_with(point(32, 8, 0.96), point(64, 9, 1)), 32);
  EXPECT_EQ(enough_with(point(32, 5, 0.96), point(64, 9, 1)), 64);
  EXPECT_EQ(enough_with(point(32, 8, 0.96), point(64, 9, 0.94)), 132);
  EXPECT_EQ(enough_with(point(32, 8, 0.96), point(64, 3, 0.8)), 132);
  EXPECT_EQ(enough_with(point(32, 5, 0.7), point(64, 9, 1), 0.5), 32);
}

}  // namespace
}  // namespace smscale
