#include "helpers/sample_profile.hpp"
#include "report/answer_testing.hpp"
#include "report/figure_testing.hpp"

namespace smscale {
namespace {

double area_of(const Series& series) {
  double twice = 0;
  for (std::size_t i = 0; i < series.dots.size(); ++i) {
    const Dot& next = series.dots[(i + 1) % series.dots.size()];
    twice += (series.dots[i].x * next.y) - (next.x * series.dots[i].y);
  }
  return std::abs(twice) / 2;
}

Results with_many_kernels() {
  Results results = sample_results(sample_gpu(128));
  for (int i = 1; i <= 60; ++i) {
    add_kernel(results, "k" + std::to_string(i), 1, [=](int sms) { return i * 1e-3 / sms; });
  }
  return results;
}

TEST(ProfileFigures, TheStackReachesTheProgramsTime) {
  const Figure figure = figure_named(sample_profile(), "overview");
  const std::vector<Series> areas = series_in(figure.panels.at(0), Look::Kind::area);
  EXPECT_THAT(each(areas, &Series::name), ElementsAre("gemm", "copy"));
  EXPECT_THAT(areas[0].dots.front().y, near(48));
  EXPECT_THAT(areas[1].dots.front().y, near(52));
  EXPECT_THAT(series_in(figure.panels.at(1), Look::Kind::area)[1].dots.front().y, near(100));
}

TEST(ProfileFigures, TheSkyIsTheSpareShare) {
  Results results = sample_profile();
  results.info.profile = {.kernels = {{"copy", "copy", "", "", 2}, {"gemm", "gemm", "", "", 4}},
                          .sequence = {{0, 1}, {1, 4}, {0, 1}}};
  const Panel panel = figure_named(results, "skyline").panels.at(0);
  const std::vector<Series> areas = series_in(panel, Look::Kind::area);
  EXPECT_THAT(areas.at(0).dots.front().x, near(0.5));
  EXPECT_THAT(1 - ((area_of(areas[0]) + area_of(areas.at(1))) / (128 * panel.x.high)),
              near(0.1875));
  EXPECT_THAT(panel.title, HasSubstr("18.8%"));
}

/// Two shapes of a copy around a gemm, in `layers` layers.
Results layered(int layers) {
  Results results = sample_profile();
  add_kernel(results, "copy 2", 2, [](int) { return 3e-3; });
  ProfileInfo& profile = results.info.profile;
  profile.kernels = {{"copy", "void copy<4>(float*)", "", "", 2},
                     {"gemm", "gemm", "", "", 4},
                     {"copy 2", "void copy<4>(float*)", "", "", 2}};
  for (int i = 0; i < layers; ++i)
    profile.sequence.insert(profile.sequence.end(), {{0, 1}, {1, 2}, {2, 1}});
  return results;
}

TEST(ProfileFigures, GroupKernelsByName) {
  const Figure figure = figure_named(layered(1), "overview");
  const std::vector<Series> areas = series_in(figure.panels.at(0), Look::Kind::area);
  EXPECT_THAT(each(areas, &Series::name), ElementsAre("copy<4> (2 kernels)", "gemm"));
  EXPECT_THAT(areas[0].dots.front().y, near(7));
}

TEST(ProfileFigures, TheSkylineOfALongPassIsSortedAndHasOneRepeat) {
  EXPECT_EQ(figure_named(layered(2), "skyline").panels.size(), 1);
  const Figure figure = figure_named(layered(50), "skyline");
  EXPECT_THAT(figure.panels.at(0).x.high, near(7));
  EXPECT_THAT(figure.panels.at(1).x.title, HasSubstr("one of 50 repeats"));
  EXPECT_THAT(figure.panels[1].x.high, near(0.5 + 1.5 + 1.5));
}

TEST(ProfileAnswers, EveryCappedListTakesTheLongestKernels) {
  const Results results = with_many_kernels();
  for (const Figure& figure : figures_of(results)) {
    EXPECT_THAT(figure.legend.at(0).text, testing::StartsWith("k60"));
  }
  EXPECT_THAT(each(figure_named(results, "overview").legend, &LegendEntry::text),
              Contains("54 other names"));
  EXPECT_THAT(summary_of(results), AllOf(HasSubstr("k49 "), Not(HasSubstr("k48 ")),
                                         HasSubstr("(48 more)"), HasSubstr("One at a time")));
  EXPECT_THAT(findings_text(analyze(results)),
              AllOf(HasSubstr("\nk1 "), HasSubstr("leaves out overlap")));
}

TEST(ProfileAnswers, SayWhatWasLeftUnconfinedAndWhy) {
  Results results = sample_profile();
  EXPECT_THAT(notes_in(results), IsEmpty());
  add_kernel(results, "conv", 1, [](int sms) { return sms < 32 ? 0 : 1e-3; });
  results.records.front().result.metrics.calls = 3;
  results.records.erase(results.records.begin() + 1);
  EXPECT_THAT(notes_in(results),
              testing::UnorderedElementsAre(is_note("unmeasured_share", "24 SMs"),
                                            is_note("not_launched", "whole curve: \"copy\""),
                                            AllOf(is_note("skipped", "8, 16, 24 SMs for \"conv\""),
                                                  is_note("skipped", "its clusters are too large")),
                                            is_note("calls_differ", "copy")));
}

TEST(ProfileAnswers, AComparisonListsOnlyTheKernelsThatChanged) {
  const Results before = sample_profile();
  const Results after = sample_profile(1.5);
  EXPECT_THAT(comparison_text(compare(before, after, 0.03), View::all),
              AllOf(HasSubstr("regression: \"copy\" takes 50.0% more time"), HasSubstr("+12.5%"),
                    Not(HasSubstr("gemm"))));
}

}  // namespace
}  // namespace smscale
