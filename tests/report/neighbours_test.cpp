#include <nlohmann/json.hpp>

#include "helpers/sample_corun.hpp"
#include "helpers/sample_pressure.hpp"
#include "report/answer_testing.hpp"
#include "report/export/export.hpp"
#include "report/figure_testing.hpp"

namespace smscale {
namespace {

TEST(PressureReport, TheFigureShadesTheBandBetweenTheTwoCurves) {
  const Figure figure = figure_named(copy_under_pressure(), "copy-pressure");
  const std::vector<Dot> band = series_in(figure.panels.at(0), Look::Kind::band).at(0).dots;
  ASSERT_EQ(band.size(), 2 * 132);
  EXPECT_THAT(band.front().y, near(0.1));
  EXPECT_THAT(band.back().y, near(0.03));
  EXPECT_THAT(series_in(figure.panels.at(1)).at(0).dots.front().y, near(100.0 / 30));
}

TEST(PressureReport, ABudgetThatDoesNotExistSaysSo) {
  const Results results = copy_under_pressure();
  const Analysis analysis = analyze(results);
  EXPECT_THAT(findings_text(analysis), AllOf(HasSubstr("over 131"), HasSubstr("3.33x on "),
                                             HasSubstr("without pressure, it needs 38")));
  const auto curve = nlohmann::json::parse(findings_json(analysis)).at("curves").at(1);
  EXPECT_EQ(curve.at("sms_for").at("95"), 127);
  EXPECT_TRUE(curve.at("sms_for").at("99").is_null());
  EXPECT_EQ(curve.at("pressure").at("quiet_sms_for").at("90"), 36);
}

TEST(CorunReport, TheFigureNamesSidesByLabelAndPointsBySplit) {
  Results results = sample_results();
  const auto scales = [](int sms) { return 10.0 * sms; };
  add_corun(results, "pair", {"prefill", scales}, {"decode", scales}, {32, 64, 65, 96});
  const Figure figure = figure_named(results, "pair-corun");
  EXPECT_EQ(figure.panels.at(0).x.title, "prefill (GB/s)");
  EXPECT_EQ(figure.panels.at(0).y.title, "decode: slowest run (ms)");
  EXPECT_THAT(each(figure.panels.at(0).callouts, &Callout::text),
              AllOf(testing::SizeIs(3), Contains("32 + 100"), Contains("96 + 36")));
}

TEST(CorunReport, TheDefaultKeepsItsNameRightBesideTheVerdict) {
  Results results = sample_results();
  const auto scales = [](int sms) { return 10.0 * sms; };
  add_corun(results, "pair", {"prefill", scales}, {"decode", scales}, {66});
  for (Record record : std::vector{results.records}) {
    if (!record.point.setup.corun) continue;
    record.point.setup.corun->arrangement = Arrangement::shared;
    record.point.sms_requested = 132;
    const double slowdown = record.point.setup.has_neighbour() ? 1.035 : 0.5;
    for (double& time_s : record.result.samples_s) time_s *= slowdown;
    results.records.push_back(record);
  }
  EXPECT_THAT(each(figure_named(results, "pair-corun").panels.at(0).callouts, &Callout::text),
              ElementsAre("66 + 66", "shared"));
}

}  // namespace
}  // namespace smscale
