#include "analysis/findings.hpp"
#include "helpers/sample_profile.hpp"
#include "helpers/testing.hpp"
#include "report/answer_testing.hpp"

namespace smscale {
namespace {

Results kernel_of(const std::function<int(int)>& blocks, const std::function<double(int)>& time_s) {
  Results results = sample_results();
  add_curve(results, sample_setup(), [&](int sms) { return 1 / time_s(sms); });
  for (Record& record : results.records) {
    record.result.proof = {};
    record.result.metrics.blocks = blocks(record.result.sms);
  }
  return results;
}

double level_with_a_step(int sms) { return sms > 120 ? 44e-6 : 46.8e-6 * std::ceil(4.0 / sms); }

TEST(Budgets, EndAtTheFirstCountThatHoldsAllBlocks) {
  const Results results = kernel_of([](int) { return 4; }, level_with_a_step);
  for (const double share : {0.9, 0.99, 1.0}) EXPECT_EQ(sms_for(results, share, {}), 4);
}

TEST(Budgets, GoOnIfTheGridGrowsOrMoreSmsClearlyHelp) {
  EXPECT_EQ(sms_for(kernel_of([](int sms) { return sms; }, level_with_a_step), 0.99, {}), 121);
  const auto in_many_streams = [](int sms) { return 0.1 / std::min(sms, 64); };
  EXPECT_EQ(sms_for(kernel_of([](int) { return 4; }, in_many_streams), 1, {}), 64);
}

TEST(Budgets, NameTheCountThatIsEnoughAndSayWhereTheCurveDipsAgain) {
  EXPECT_EQ((Budget{.sms = 31, .too_few = 30}.text()), "31");
  EXPECT_EQ((Budget{.sms = 132, .too_few = 128}.text()), "132 (128 is too few)");
  EXPECT_EQ((Budget{.sms = 8}.text("SM")), "8 SMs or fewer");

  Results results = sample_results();
  add_curve(results, sample_setup(),
            [](int sms) { return sms == 48 || sms == 88 ? 900 : 1000.0 * std::min(sms, 32) / 32; },
            {16, 32, 48, 64, 88, 132});
  EXPECT_THAT(summary_of(results),
              AllOf(HasSubstr("\"copy\" dips, and falls short again on 48 and 88 SMs."),
                    HasSubstr(" 32 (16 is too few; dips at 88) ")));
  EXPECT_THAT(budget_for(curves_of(results).at(0), 0.85).dips, IsEmpty());
  EXPECT_THAT(headline_of(analyze(results, Seconds{1.05e-3})),
              testing::StartsWith(
                  "\"copy\" needs 32 of 132 SMs to meet 1.05 ms (16 is too few). \"copy\" dips"));
  EXPECT_THAT(headline_of(analyze(results, Seconds{1e-4})),
              testing::StartsWith("No measured count meets 100 µs"));
}

TEST(Budgets, OfASumGainNothingFromSmsThatItsKernelsHaveNoBlocksFor) {
  Results results = sample_results(sample_gpu(128));
  add_kernel(results, "tiny", 200'000, [](int sms) { return sms < 128 ? 0.4 : 0.36; });
  for (Record& record : results.records) record.result.metrics.blocks = 1;
  add_kernel(results, "large", 1, [](int sms) { return 8e-3 / sms; });
  EXPECT_EQ(kernels_sms_for(results, 0.95), 8);
  EXPECT_NEAR(program_of(results).value_or(Program{}).whole.time_s(), 0.36, 1e-3)
      << "as it was measured";
}

TEST(Budgets, AreTheGpusAloneAndMeetNoDeadlineThatTheHostCannot) {
  Results results = sample_results();
  add_curve(results, {.label = "bert", .workload = std::string{callable_workload}},
            [](int sms) { return 14.0 * sms; });
  for (Record& record : results.records) record.result.metrics.enqueue_s = 5e-3;

  const Analysis analysis = analyze(results, Seconds{1e-3});
  const DeadlineBudget deadline = analysis.envelopes.at(0).deadline.value_or(DeadlineBudget{});
  EXPECT_FALSE(deadline.budget);
  EXPECT_EQ(deadline.p99_s, 5e-3);
  EXPECT_EQ(
      budget_for(analysis.by_block_size().at(0).curve, Seconds{6e-3}).budget.value_or(Budget{}).sms,
      12);
  EXPECT_THAT(findings_text(analysis), AllOf(HasSubstr("(a call: 5 ms)"),
                                             HasSubstr("119 (GPU only)"), HasSubstr("not met")));
  EXPECT_THAT(headline_of(analyze(results)), HasSubstr("host takes 5 ms"));
}

TEST(Rates, AreCachedAboveTheMemorysNominalBandwidth) {
  Results results = sample_results();
  results.info.devices.front().memory_bytes_per_s = 3350e9;
  add_curve(results, sample_setup(), [](int sms) { return 50.0 * sms; }, {66, 68});
  const Curve curve = curves_of(results).at(0);
  EXPECT_FALSE(curve.points.at(0).cached);
  EXPECT_TRUE(curve.points.at(1).cached);
}

TEST(Rates, AreCachedWhereOverFivePercentOfTheBytesCanBeWritesLeftInTheCache) {
  const auto is_cached = [](std::uint64_t mib, std::uint64_t writable_mib) {
    Results results = sample_results();
    Measurement& result = results.records.emplace_back(sample_record(sample_setup(), 8, 1)).result;
    result.bytes = result.metrics.working_set_bytes = mib << 20;
    result.metrics.writable_bytes = writable_mib << 20;
    return curves_of(results).at(0).points.at(0).cached;
  };
  EXPECT_TRUE(is_cached(200, 200)) << "a fill of four times the cache";
  EXPECT_TRUE(is_cached(990, 495));
  EXPECT_FALSE(is_cached(1010, 1010));
  EXPECT_FALSE(is_cached(200, 1)) << "a reduction";
}

}  // namespace
}  // namespace smscale
