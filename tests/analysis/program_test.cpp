#include <rapidcheck.h>

#include "analysis/comparison.hpp"
#include "analysis/findings.hpp"
#include "helpers/sample_profile.hpp"
#include "helpers/testing.hpp"

namespace smscale {
namespace {

Program program_in(const Results& results) {
  std::optional<Program> program = program_of(results);
  if (!program) throw std::logic_error{"no profile"};
  return std::move(*program);
}

TEST(Program, IsTheSumOfItsKernelsTheLongestFirst) {
  const Results results = sample_profile();
  const Program program = program_in(results);
  EXPECT_DOUBLE_EQ(program.whole.time_s(), 4e-3);
  EXPECT_DOUBLE_EQ(program.whole.curve.time_near(16), 26e-3);
  EXPECT_EQ(program.whole.info.mean_calls, 6);
  EXPECT_EQ(kernels_sms_for(results, 0.95), 120);
  EXPECT_EQ(sms_for(results, 0.95, {}), std::nullopt);
  EXPECT_EQ(sms_for(results, 0.95, "copy"), 32);

  EXPECT_EQ(program.kernels.at(0).info.label, "gemm");
  EXPECT_DOUBLE_EQ(program.kernels[0].share, 0.75);
  EXPECT_EQ(program.kernels[0].diagnosis.bound, Bound::per_sm);
  EXPECT_EQ(program.kernels.at(1).diagnosis.bound, Bound::memory);
  EXPECT_DOUBLE_EQ(program.spare_share.value_or(0), 0.25 * 96 / 128);
  EXPECT_THAT(program.ranges, IsEmpty());
  EXPECT_FALSE(program_of(sample_results()));
}

TEST(Program, AKernelWithoutANumberEntersAtItsNextCountUpToFivePercent) {
  Results results = sample_profile();
  add_kernel(results, "clusters", 1, [](int sms) { return sms < 32 ? 0 : 1e-3; });
  const Program program = program_in(results);
  EXPECT_DOUBLE_EQ(program.whole.curve.time_near(16), 27e-3);
  EXPECT_DOUBLE_EQ(program.whole.unmeasured_shares.at(16), 1.0 / 27);
  EXPECT_GT(program.whole.unmeasured_shares.at(24), 0.05);
  EXPECT_EQ(std::ranges::count(program.whole.curve.points, 24, &CurvePoint::sms), 0);
  EXPECT_EQ(program.whole.unmeasured_shares.at(32), 0);
}

TEST(Program, AKernelThatWasNeverConfinedStillWeighs) {
  Results results = sample_profile();
  add_kernel(results, "spin", 1, [](int) { return 0; });
  results.records.back().result.metrics.unconfined_s = 4e-3;
  const Program program = program_in(results);
  EXPECT_EQ(program.kernels.at(0).info.label, "spin");
  EXPECT_DOUBLE_EQ(program.kernels[0].share, 0.5);
  EXPECT_THAT(program.whole.curve.points, IsEmpty());
  EXPECT_THAT(error_of([&] { kernels_sms_for(results, 0.95); }), HasSubstr("gives no budget"));
}

TEST(Program, CallsThatDifferDoNotBendACurve) {
  EXPECT_TRUE(rc::check([] {
    Results results = sample_results(sample_gpu(128));
    add_kernel(results, "loop", 1, [](int) { return 1e-3; });
    double calls = 0;
    for (Record& record : results.records) {
      const auto own = *rc::gen::inRange<std::uint64_t>(1, 50);
      record.result.metrics.calls = own;
      record.result.samples_s = {1e-3 * static_cast<double>(own)};
      calls += static_cast<double>(own) / 16;
    }
    const Program program = program_in(results);
    for (const CurvePoint& point : program.whole.curve.points) {
      RC_ASSERT(std::abs(point.time_s.median - (1e-3 * calls)) < 1e-12);
    }
    RC_ASSERT(program.kernels[0].sms_needed() == 8);
  }));
}

TEST(Program, AShortKernelIsJudgedByItsCall) {
  Results results = sample_profile();
  add_kernel(results, "tiny", 1000, [](int sms) { return sms == 128 ? 2e-3 : 2.3e-3; });
  const Program program = program_in(results);
  EXPECT_EQ(program.kernels.at(1).diagnosis.bound, Bound::overhead);
  EXPECT_EQ(program.kernels[1].sms_needed(), 8);
}

TEST(Program, ARangeIsTheSumOfItsOwnKernels) {
  Results results = sample_profile();
  add_kernel(results, "gelu", 1, [](int) { return 0.5e-3; });
  results.info.profile = {
      .kernels = {{"copy", "", "", "", 2}, {"gemm", "", "mlp", "", 4}, {"gelu", "", "mlp", "", 1}},
      .sequence = {{0, 2}, {1, 4}, {2, 1}}};
  const Program program = program_in(results);
  ASSERT_EQ(program.ranges.size(), 2);
  EXPECT_DOUBLE_EQ(program.ranges[0].time_s(), 3.5e-3);
  EXPECT_EQ(program.ranges[0].diagnosis.bound, Bound::per_sm);
  EXPECT_EQ(sms_for(results, 0.9, "mlp"), 120);
  EXPECT_THAT(program.sequence, ElementsAre(Calls{1, 2}, Calls{0, 4}, Calls{2, 1}));
  EXPECT_THAT(error_of([&] { sms_for(results, 0.9, "attention"); }),
              HasSubstr("no kernel or range"));
}

TEST(Program, SmallKernelsThatEachHaveOneCountLeaveTheSumItsCurve) {
  Results results = sample_profile();
  ProfileInfo profile;
  for (int seen_on = 8; seen_on <= 128; seen_on += 8) {
    const std::string label = "cat " + std::to_string(seen_on);
    add_kernel(results, label, 1, [](int sms) { return 12.8e-3 / sms; });
    std::erase_if(results.records, [&](const Record& record) {
      return record.point.setup.label == label && record.point.sms_requested != seen_on;
    });
    profile.kernels.push_back({.label = label, .name = "cat", .mean_calls = 1.0 / 16});
  }
  results.info.profile = profile;
  const Program program = program_in(results);
  EXPECT_NEAR(program.whole.time_s(), 4.1e-3, program.whole.unmeasured_shares.at(128) * 4.3e-3);
  EXPECT_EQ(program.whole.curve.points.size(), 16);
}

TEST(Program, ACoarseCurveIsUncertainOnlyWhereItCouldBend) {
  for (const int most_sms : {128, 32}) {
    Results results = sample_profile();
    add_kernel(results, "init", 1,
               [=](int sms) { return 4e-3 * most_sms / std::min(sms, most_sms); });
    std::erase_if(results.records, [](const Record& record) {
      return record.point.setup.label == "init" && record.point.sms_requested % 120 != 8;
    });
    const Program program = program_in(results);
    EXPECT_EQ(program.whole.unmeasured_shares.at(32) > most_unmeasured_share, most_sms == 32);
    EXPECT_EQ(program.whole.curve.points.size() == 16, most_sms == 128);
  }
}

TEST(Program, ACauseSpeaksOfOneCallAndBlamesNoOverheadForOneBlock) {
  Results results = sample_profile();
  add_kernel(results, "serial", 1, [](int) { return 8.7e-6; });
  for (Record& record : results.records) {
    if (record.point.setup.label == "serial") record.result.metrics.blocks = 1;
  }
  const Program program = program_in(results);
  EXPECT_THAT(program.kernels.at(1).diagnosis.evidence, HasSubstr("500 µs per call"));
  EXPECT_EQ(program.kernels.at(2).diagnosis.bound, Bound::parallelism);
}

TEST(Program, HasNoAnswerToADeadline) {
  EXPECT_THAT(error_of([] { analyze(sample_profile(), Seconds{1}); }), HasSubstr("host's gaps"));
}

std::vector<std::string> regressed_in(const Comparison& comparison) {
  std::vector<std::string> names;
  for (const CurveComparison& match : comparison.curves) {
    if (match.regressed()) names.push_back(match.caption);
  }
  return names;
}

TEST(ComparedProfiles, NameTheProgramAndTheKernelThatSlowedIt) {
  const Results before = sample_profile();
  Results after = sample_profile(1.5);
  for (Record& record : after.records) record.point.setup.block_size = 512;
  EXPECT_THAT(regressed_in(compare(before, after, 0.03)), ElementsAre("all kernels", "copy"));
  EXPECT_FALSE(compare(sample_profile(1.5), sample_profile(), 0.03).regressed());
}

TEST(ComparedProfiles, KernelsThatAreTinyOrGoneAreNoRegressions) {
  Results before = sample_profile();
  Results after = before;
  add_kernel(before, "tiny", 1, [](int) { return 2e-6; });
  add_kernel(after, "tiny", 1, [](int) { return 3e-6; });
  add_kernel(before, "fused away", 1, [](int) { return 1e-3; });
  const Comparison comparison = compare(before, after, 0.03);
  EXPECT_FALSE(comparison.regressed());
  EXPECT_TRUE(comparison.curves.back().is_slower());
}

TEST(ComparedProfiles, FollowAKernelWhoseLabelGainedItsShape) {
  Results before = sample_profile();
  before.info.profile = {.kernels = {{"copy", "copy()", "", "64", 2}}};
  Results after = sample_profile(1.5);
  after.info.profile = {.kernels = {{"copy [64]", "copy()", "", "64", 2}}};
  for (Record& record : after.records) {
    if (record.point.setup.label == "copy") record.point.setup.label = "copy [64]";
  }
  EXPECT_THAT(regressed_in(compare(before, after, 0.03)), ElementsAre("all kernels", "copy [64]"));
}

TEST(ComparedProfiles, FewerCountsChangeNoKernel) {
  const Results before = sample_profile();
  Results after = before;
  std::erase_if(after.records,
                [](const Record& record) { return record.point.sms_requested < 64; });
  const Comparison comparison = compare(before, after, 0.03);
  EXPECT_EQ(std::ranges::count_if(comparison.curves, &CurveComparison::has_changed), 1);
}

}  // namespace
}  // namespace smscale
