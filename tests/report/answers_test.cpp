// What `analyze` and `compare` print and draw.

#include <algorithm>

#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"
#include "report/answer_testing.hpp"
#include "report/figures/figure_set.hpp"

namespace smscale {
namespace {

using testing::ContainsRegex;

double levels_off(int sms) { return std::min(100.0 * sms, 4050.0); }

TEST(Answers, TheTableIsFollowedByEvidenceAndEachBlockSize) {
  Results results = sample_results();
  results.info.devices[0].green_counts = {32, 40, 48};
  add_curve(results, sample_setup("copy", 64), [](int sms) { return 20.0 * sms; });
  add_curve(results, sample_setup("copy", 256), levels_off);
  const std::string text = findings_text(analyze(results, Seconds{0.0021}));
  EXPECT_THAT(text, ContainsRegex("\ncopy +4.05 TB/s +247 µs +100 GB/s +4.05 TB/s +37 +39 +41 +5 "
                                  "+\\+0.0% on 66 +memory\n"));
  EXPECT_THAT(text,
              HasSubstr("95% of its best rate needs 39 SMs with 256 threads per block (a green "
                        "context rounds up to 40); limiter queue, placement spread, burst load."));
  EXPECT_THAT(text, HasSubstr("A deadline of 2.1 ms needs 5 SMs"));
  EXPECT_THAT(text, HasSubstr("or one within 1% of it, is 256 on 1 to 132 SMs."));
  EXPECT_THAT(text,
              ContainsRegex("copy, 64 threads +2.64 TB/s +379 µs +20.0 GB/s +- +119 .* per-sm\n"));
}

TEST(Answers, TheSummaryAndTheOverviewAgreeWhereASlowClimberEndsHighest) {
  Results results = sample_results();
  add_curve(results, sample_setup("copy", 64),
            [](int sms) { return std::min(40.0 * sms, 4051.0); });
  add_curve(results, sample_setup("copy", 256), levels_off);
  EXPECT_THAT(summary_of(results), ContainsRegex("copy +4.05 TB/s +247 µs +39 +memory\n"));
  EXPECT_THAT(figures_of(results).at(0).legend.at(0).text, HasSubstr("95% on 39 SMs"));
}

TEST(Answers, BlockSizesThatDifferOnlyByNoiseHaveNoBest) {
  Results results = sample_results();
  add_curve(results, sample_setup("copy", 64), [](int sms) { return 1.005 * levels_off(sms); });
  add_curve(results, sample_setup("copy", 256), levels_off);
  EXPECT_THAT(findings_text(analyze(results)),
              AllOf(HasSubstr("block sizes differ only by noise"), Not(HasSubstr("best block"))));
}

TEST(Answers, BothRatesOfAComparisonHaveOneUnit) {
  Results before = sample_results();
  Results after = before;
  add_curve(before, sample_setup(), [](int) { return 900; }, {132});
  add_curve(after, sample_setup(), [](int) { return 1200; }, {132});
  EXPECT_THAT(comparison_text(compare(before, after, 0.03), View::all),
              ContainsRegex("0.900 TB/s +1.20 TB/s"));
}

TEST(Answers, AComparisonNamesWhatRegressedAndDrawsItFirst) {
  Results before = sample_results();
  add_curve(before, sample_setup("copy"), levels_off);
  Results after = before;
  after.records[2].result = after.records[3].result = without_result(Status::wrong, "NaN");
  add_curve(before, sample_setup("fill"), levels_off);
  add_curve(after, sample_setup("fill"), [](int sms) { return levels_off(sms) / 1.25; });
  add_curve(after, sample_setup("triad"), levels_off, {132});
  EXPECT_THAT(
      comparison_text(compare(before, after, 0.03), View::all),
      AllOf(ContainsRegex("fill +4.05 TB/s +3.24 TB/s +-20.0% +247 µs +309 µs +39 +39 +slower\n"),
            HasSubstr("regression: \"fill\" takes 25.0% more time on 1 to 132 SMs\n"),
            HasSubstr("regression: \"copy\" was ok and is now wrong on 3-4 SMs: NaN\n"),
            HasSubstr("\n\"triad\" is new on 132 SMs\n"), HasSubstr(" 132 or fewer  new\n"),
            HasSubstr("2 of 3 curves regressed, at a tolerance of 3%.")));

  std::copy_n(before.records.begin(), 4, after.records.begin());
  const std::vector<Figure> figures = comparison_figures(compare(before, after, 0.03));
  ASSERT_EQ(figures.size(), 2);
  EXPECT_EQ(figures[0].name, "fill-comparison");
  const std::vector<Series>& rates = figures[0].panels.at(0).series;
  EXPECT_DOUBLE_EQ(rates.at(0).dots.back().y, 4.05);
  EXPECT_DOUBLE_EQ(rates.at(1).dots.back().y, 3.24);
  EXPECT_DOUBLE_EQ(figures[0].panels.at(1).series.at(1).dots.back().y, 80);
}

}  // namespace
}  // namespace smscale
