// Runs that ask for something else than a budget: co-runs, waiters, another x axis.

#include <algorithm>

#include <nlohmann/json.hpp>

#include "figure_testing.hpp"
#include "helpers/sample_corun.hpp"
#include "report/answer_testing.hpp"
#include "report/export/export.hpp"
#include "report/html/parts.hpp"

namespace smscale {
namespace {

using testing::ContainsRegex;

double levels_off(int sms) { return std::min(100.0 * sms, 4000.0); }
double scales(int sms) { return 10.0 * sms; }

Results copy_beside_fma() {
  Results results = sample_results();
  add_corun(results, "a<b", {"copy", levels_off, 1.25}, {"fma", scales}, {12, 40, 66});
  return results;
}

Results waiters(const std::vector<int>& observed) {
  Results results = sample_results();
  auto setup = sample_setup();
  setup.limiter = LimiterKind::waiters;
  add_curve(results, setup, levels_off, {8, 66, 100, 132});
  for (std::size_t i = 0; i < observed.size(); ++i) results.records[i].result.sms = observed[i];
  return results;
}

TEST(CorunAnswers, AreInTheSummaryTheAnalysisAndTheReportWithoutBudgets) {
  const Results results = copy_beside_fma();
  EXPECT_THAT(summary_of(results),
              AllOf(ContainsRegex("split 40 \\+ 92 +3.20 TB/s +0.920 TB/s +1.[01]. ms\n"),
                    Not(HasSubstr("95%"))));
  const Analysis analysis = analyze(results, Seconds{0.001});
  EXPECT_THAT(findings_text(analysis),
              testing::StartsWith(
                  "The best split that meets fma's deadline of 1 ms is the split 12 + 120"));
  EXPECT_THAT(answers_html(results),
              AllOf(HasSubstr("a&lt;b"), HasSubstr("40 + 92"), Not(HasSubstr("a<b"))));
  const auto json = nlohmann::json::parse(findings_json(analysis));
  EXPECT_TRUE(json.at("curves").empty());
  EXPECT_EQ(json.at("/coruns/0/best/second/sms"_json_pointer), 92);
  EXPECT_EQ(json.at("/coruns/0/deadline/split/first/sms"_json_pointer), 12);
  for (const char* unknown : {"verdict", "arrangements/0/gain", "arrangements/0/total_share"}) {
    EXPECT_TRUE(
        json.at(nlohmann::json::json_pointer{std::string{"/coruns/0/"} + unknown}).is_null());
  }
}

TEST(CorunAnswers, SayLoudlyIfTheSidesSharedAnSm) {
  Results results = copy_beside_fma();
  EXPECT_THAT(notes_in(results), IsEmpty());
  results.records[3].result.proof.sm_ids.front() = 0;
  EXPECT_THAT(notes_in(results), ElementsAre(is_note("not_disjoint", Severity::error)));
  EXPECT_THAT(summary_of(results), HasSubstr(" NOT DISJOINT\n"));
  EXPECT_THAT(each(figures_of(results), &Figure::title), Each(HasSubstr("NOT DISJOINT")));
}

TEST(CorunAnswers, NameTheirCardsIfThereAreSeveral) {
  Results results = copy_beside_fma();
  results.info.devices.push_back(sample_gpu());
  results.info.devices[1].uuid = "GPU-11111111-sample";
  for (Record& record : results.records) record.device = 1;
  add_corun(results, "other", {"copy", levels_off}, {"fma", scales}, {66});
  EXPECT_THAT(each(coruns_of(results), &CorunFindings::caption),
              ElementsAre("a<b, GPU-11111111", "other, GPU-00000000"));
}

TEST(CorunFigures, ShowRateAgainstLatencyWithTheDeadlineAndFillAnOverviewThatWouldBeEmpty) {
  Results results = copy_beside_fma();
  for (Record& record : results.records) record.result.metrics.deadline_s = 2e-3;
  EXPECT_THAT(each(figures_of(results), &Figure::name),
              ElementsAre("overview", "a-b-corun", "a-b-slowdown"));
  const Panel story = figure_named(results, "a-b-corun").panels.at(0);
  EXPECT_THAT(each(series_in(story).at(0).dots, &Dot::x),
              ElementsAre(near(0.96), near(3.2), near(3.2)));
  EXPECT_THAT(each(series_in(story, Look::Kind::threshold).at(0).dots, &Dot::y), Each(near(2)));
  const std::vector<Series> sides = series_in(figure_named(results, "a-b-slowdown").panels.at(0));
  EXPECT_THAT(each(sides.at(1).dots, &Dot::x), ElementsAre(12, 40, 66));
  EXPECT_THAT(each(sides.at(0).dots, &Dot::y), Each(near(1.25)));

  add_curve(results, sample_setup(), levels_off);
  EXPECT_EQ(series_in(figure_named(results, "overview").panels.at(0)).size(), 1);
  EXPECT_EQ(series_in(figure_named(results, "copy-throughput").panels.at(0)).size(), 1);
}

TEST(Waiters, ArePlottedOverTheCountAskedFor) {
  const Results results = waiters({20, 132, 132, 132});
  const Panel rates = figure_named(results, "copy-throughput").panels.at(0);
  EXPECT_EQ(rates.x.title, "Number of SMs asked for");
  EXPECT_THAT(each(series_in(rates).at(0).dots, &Dot::x), ElementsAre(8, 66, 100, 132));
  EXPECT_THAT(
      each(series_in(figure_named(results, "copy-worked").panels.at(0)).at(0).dots, &Dot::y),
      ElementsAre(20, 132, 132, 132));
}

TEST(Waiters, AreNoBaselineForCurvesWhoseCountsAreTrue) {
  Results results = waiters({20, 132, 132, 132});
  add_curve(results, sample_setup(), [](int sms) { return 1.0 * sms; }, {8, 132});
  const Panel speedups = figure_named(results, "copy-speedup").panels.at(0);
  EXPECT_DOUBLE_EQ(series_in(speedups).at(0).dots.at(0).y, 1);
}

TEST(Waiters, GiveBudgetsOnlyWhereEveryCountIsExact) {
  EXPECT_THAT(summary_of(waiters({8, 66, 100, 132})), HasSubstr("66 (8 is too few)"));
  const Results results = waiters({8, 67, 100, 132});
  EXPECT_THAT(summary_of(results), ContainsRegex("copy +4.00 TB/s +250 µs +- +unknown\n"));
  EXPECT_THAT(findings_text(analyze(results, Seconds{1})), Not(HasSubstr("needs")));
  EXPECT_THAT(series_in(figure_named(results, "overview").panels.at(1), Look::Kind::ring),
              IsEmpty());
}

TEST(AnotherAxis, GivesTheBestAndWorstOfEachLineAndNoBudget) {
  Results results = sample_results();
  results.info.axes.x = "block_size";
  for (const auto& [threads, rate] : {std::pair{32, 500}, {256, 4000}, {1024, 2000}}) {
    results.records.push_back(sample_record(sample_setup("copy", threads), 132, rate));
    results.records.push_back(sample_record(sample_setup("empty", threads), 132, rate));
    results.records.back().result.bytes = 0;
  }
  results.records.push_back(sample_record(sample_setup("library", 0), 132, 3000));
  EXPECT_THAT(summary_of(results),
              AllOf(ContainsRegex("copy +132 +256 +4.00 TB/s +250 µs +32 +0.500 TB/s\n"),
                    ContainsRegex("empty +132 +256 +4000 runs/s +250 µs +32 +500 runs/s\n"),
                    ContainsRegex("library +132 +- +3.00 TB/s"), Not(HasSubstr("95%"))));
  EXPECT_THAT(answers_html(results), AllOf(HasSubstr("best block_size"), Not(HasSubstr("95%"))));
  EXPECT_THAT(each(figures_of(results), &Figure::name),
              ElementsAre("overview", "copy-throughput", "empty-time"));
}

TEST(AnotherAxis, HasBudgetsInJsonOnlyWhereSmsWereSwept) {
  Results results = sample_results();
  results.info.axes.x = "size";
  add_curve(results, sample_setup("held"), levels_off, {132});
  add_curve(results, sample_setup("swept"), levels_off);
  const auto json = nlohmann::json::parse(findings_json(analyze(results)));
  for (const char* list : {"curves", "envelopes"}) {
    for (const char* key : {"sms_for", "budgets", "rate_per_sm", "ceiling", "halving", "model"}) {
      EXPECT_EQ(json.at(list).at(0).at(key), nullptr) << key;
    }
    EXPECT_EQ(json.at(list).at(1).at("sms_for").at("95"), 38);
  }
}

TEST(AShortCurve, HasNoBudgetAnywhere) {
  Results results = sample_results();
  add_curve(results, sample_setup(), scales, {1, 2, 4});
  EXPECT_THAT(summary_of(results), ContainsRegex(" - +unknown\n"));
  EXPECT_THAT(figures_of(results).at(0).legend.at(0).text, Not(HasSubstr("95%")));
  EXPECT_THAT(maps_html(analyze(results)), IsEmpty());
}

}  // namespace
}  // namespace smscale
