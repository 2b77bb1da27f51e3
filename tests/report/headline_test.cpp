// The top of the report: its answer, and its warnings.

#include "report/text/headline.hpp"

#include <algorithm>

#include "helpers/sample_corun.hpp"
#include "helpers/sample_pressure.hpp"
#include "helpers/sample_profile.hpp"
#include "helpers/testing.hpp"
#include "report/html/parts.hpp"
#include "report/text/findings.hpp"
#include "report/text/summary.hpp"

namespace smscale {
namespace {

double scales(int sms) { return 10.0 * sms; }

void add_level_curve(Results& results, const std::string& label, int knee) {
  add_curve(results, sample_setup(label), [=](int sms) { return 100.0 * std::min(sms, knee); });
}

std::string headline(const Results& results) { return headline_of(answers_of(results)); }

std::string warnings(const Results& results) {
  return warnings_section(results, answers_of(results));
}

const auto is_red = HasSubstr("class=\"warning\"");
const auto is_grey = AllOf(HasSubstr("class=\"note\""), Not(is_red));

TEST(Headline, GivesEachBudgetOfAFewAndTheRangeOfMany) {
  Results results = sample_results();
  add_level_curve(results, "a", 40);
  EXPECT_EQ(headline(results),
            "\"a\" needs 36 of 132 SMs to reach 90% of its best rate of 4.00 TB/s (250 µs "
            "per run).");
  add_level_curve(results, "b", 100);
  EXPECT_EQ(
      headline(results),
      R"(To reach 90% of its best rate, "a" needs 36 of 132 SMs and "b" needs 90 of 132 SMs.)");
  add_level_curve(results, "c", 10);
  add_level_curve(results, "d", 50);
  EXPECT_THAT(headline(results),
              HasSubstr(R"("c" needs 9 of 132 SMs and "b" needs 90 of 132 SMs; the other 2 )"));
}

TEST(Headline, ClaimsNoBudgetThatWasNotMeasured) {
  Results results = sample_results();
  EXPECT_THAT(headline(results), HasSubstr("no point has a result"));
  add_curve(results, sample_setup(), scales, {132});
  EXPECT_THAT(headline(results), AllOf(HasSubstr("reaches 1.32 TB/s"), Not(HasSubstr("90%"))));
}

TEST(Headline, AnswersForPressureAndForAProfile) {
  EXPECT_THAT(headline(copy_under_pressure()),
              AllOf(HasSubstr("needs 36 of 132 SMs to"), HasSubstr("takes 3.33 times as long")));
  EXPECT_THAT(headline(sample_profile()), testing::StartsWith("The program takes 4 ms on 128 SMs"));
}

TEST(Headline, NamesABestSplitOnlyIfSplitsDiffer) {
  Results results = sample_results();
  add_corun(results, "pair", {"a", scales, 1.25}, {"b", scales}, {12, 66, 120});
  EXPECT_THAT(headline(results), HasSubstr("best split is 12 + 120 SMs, where a takes 1.25 and b"));
  results.records.clear();
  add_corun(results, "pair", {"a", scales}, {"b", scales}, {12, 66, 120});
  EXPECT_THAT(headline(results), AllOf(HasSubstr("only by noise"), Not(HasSubstr("best"))));
  EXPECT_THAT(summary_table(results), HasSubstr("66 + 66 SMs (all tie)"));
}

TEST(Headline, NamesABestSettingOnlyIfSettingsDiffer) {
  Results results = sample_results();
  results.info.axes.x = "block_size";
  results.records = {sample_record(sample_setup("copy", 128), 132, 4000),
                     sample_record(sample_setup("copy", 256), 132, 4020)};
  EXPECT_EQ(headline(results), "The settings of block_size differ only by noise.");
  EXPECT_THAT(summary_table(results),
              testing::ContainsRegex("copy +132 +no difference +4.02 TB/s +249 µs +- +- +-\n"));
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
    EXPECT_THAT(summary_table(unsure),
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

TEST(Warnings, ADriftIsRedOnlyIfItIsLarge) {
  Results results = sample_results();
  add_curve(results, sample_setup(), scales, {66, 132});
  EXPECT_EQ(warnings(results), "");
  const auto drifted_by = [&](double drift) {
    Results drifted = results;
    Record& repeat = drifted.records.emplace_back(sample_record(sample_setup(), 66, 660 / drift));
    repeat.point.role = Role::repeat;
    return warnings(drifted);
  };
  EXPECT_THAT(drifted_by(1.023), AllOf(is_grey, HasSubstr("2.3% more time")));
  EXPECT_THAT(drifted_by(0.9), AllOf(is_red, HasSubstr("10.0% less time")));
}

TEST(Warnings, AFailureIsListedBeforeMildNotes) {
  Results results = sample_results();
  add_curve(results, sample_setup(), scales, {33, 66, 132});
  results.records[0].result.add_note(note::CacheNotCold{});
  results.records[2].result = without_result(Status::wrong, "it differs");
  EXPECT_THAT(caveats(results), testing::StartsWith("1 point of \"copy\" wrong"));
}

TEST(Warnings, ARunThatHasNotFinishedIsRed) {
  Results results = sample_results();
  add_curve(results, sample_setup(), scales, {66, 132});
  results.records[0].result.add_note(note::TooFewTiles{"SM"});
  EXPECT_EQ(warnings(results), "");
  results.info.unfinished = {"copy"};
  EXPECT_THAT(warnings(results), AllOf(is_red, HasSubstr("No answers")));
}

TEST(Warnings, AKernelWithoutAResultIsNotRed) {
  Results results = sample_profile();
  add_kernel(results, "conv", 1, [](int sms) { return sms < 32 ? 0 : 1e-3; });
  EXPECT_THAT(warnings(results), is_grey);
}

}  // namespace
}  // namespace smscale
