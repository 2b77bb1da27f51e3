// The answer that the terminal and the report start with.

#include <algorithm>

#include "helpers/sample_corun.hpp"
#include "helpers/sample_pressure.hpp"
#include "helpers/sample_profile.hpp"
#include "helpers/testing.hpp"
#include "report/answer_testing.hpp"

namespace smscale {
namespace {

double scales(int sms) { return 10.0 * sms; }

void add_level_curve(Results& results, const std::string& label, int knee) {
  add_curve(results, sample_setup(label), [=](int sms) { return 100.0 * std::min(sms, knee); });
}

std::string headline(const Results& results) { return headline_of(analyze(results)); }

TEST(Headline, GivesEachBudgetOfAFewAndTheRangeOfMany) {
  Results results = sample_results();
  add_level_curve(results, "a", 40);
  EXPECT_EQ(headline(results), "\"a\" needs 38 of 132 SMs to reach 95% of its best rate.");
  add_level_curve(results, "b", 100);
  EXPECT_EQ(
      headline(results),
      R"(To reach 95% of its best rate, "a" needs 38 of 132 SMs and "b" needs 95 of 132 SMs.)");
  add_level_curve(results, "c", 10);
  add_level_curve(results, "d", 50);
  EXPECT_THAT(headline(results),
              HasSubstr(R"("c" needs 10 of 132 SMs and "b" needs 95 of 132 SMs; the other 2 )"));
}

TEST(Headline, ClaimsNoBudgetThatWasNotMeasured) {
  Results results = sample_results();
  EXPECT_THAT(headline(results), HasSubstr("no point has a result"));
  add_curve(results, sample_setup(), scales, {132});
  EXPECT_THAT(headline(results), AllOf(HasSubstr("reaches 1.32 TB/s"), Not(HasSubstr("95%"))));
}

TEST(Headline, AnswersForPressureAndForAProfile) {
  EXPECT_THAT(headline(copy_under_pressure()),
              AllOf(HasSubstr("needs 38 of 132 SMs to"), HasSubstr("3.33 times as long")));
  EXPECT_THAT(headline(sample_profile()),
              testing::StartsWith("The kernels alone need 120 of 128 SMs"));
}

TEST(Headline, NamesABestSplitOnlyIfSplitsDiffer) {
  Results results = sample_results();
  add_corun(results, "pair", {"a", scales, 1.25}, {"b", scales}, {12, 66, 120});
  EXPECT_THAT(headline(results), HasSubstr("best of the splits is the split 12 + 120."));
  results.records.clear();
  add_corun(results, "pair", {"a", scales}, {"b", scales}, {12, 66, 120});
  EXPECT_THAT(headline(results), AllOf(HasSubstr("tie"), Not(HasSubstr("best"))));
}

TEST(Headline, NamesABestSettingOnlyIfSettingsDiffer) {
  Results results = sample_results();
  results.info.axes.x = "block_size";
  results.records = {sample_record(sample_setup("copy", 128), 132, 4000),
                     sample_record(sample_setup("copy", 256), 132, 4020)};
  EXPECT_EQ(headline(results), "The settings of block_size differ only by noise.");
  EXPECT_THAT(summary_of(results),
              testing::ContainsRegex("copy +132 +no difference +4.02 TB/s +249 µs +- +-\n"));
  results.records.push_back(sample_record(sample_setup("copy", 32), 132, 2010));
  EXPECT_THAT(headline(results), AllOf(HasSubstr("fastest with block_size = 256 or 128"),
                                       HasSubstr("2.00 times its rate with 32")));
}

TEST(Headline, NeitherRanksNorEquatesSettingsThatTheSamplesCannotTellApart) {
  Results results = sample_results();
  results.info.axes.x = "block_size";
  results.records = {sample_record(sample_setup("copy", 128), 132, 2000),
                     sample_record(sample_setup("copy", 256), 132, 4000)};
  Results with_outlier = results;
  with_outlier.records[1].result.samples_s[0] *= 3;
  for (Record& record : results.records) record.result.samples_s.resize(1);
  for (const Results& unsure : {results, with_outlier}) {
    EXPECT_THAT(headline(unsure), HasSubstr("too few or too noisy"));
    EXPECT_THAT(summary_of(unsure),
                testing::ContainsRegex("too noisy to rank +4.00 TB/s .* 2.00 TB/s"));
  }
}

TEST(Headline, ClaimsNothingOfTheEnergyOnCountsThatWereNotMetered) {
  Results results = sample_results();
  add_curve(results, sample_setup(), scales, {132});
  results.records[0].result.metrics.joules = 2;
  EXPECT_THAT(findings_text(analyze(results, {})),
              AllOf(HasSubstr("A run takes 2.00 J"), Not(HasSubstr("save no"))));
}

}  // namespace
}  // namespace smscale
