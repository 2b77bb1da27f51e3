#include "report/figures/figure_set.hpp"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "helpers/sample_results.hpp"
#include "report/figure_testing.hpp"
#include "report/figures/layout.hpp"

namespace smscale {
namespace {

double copy_rate(int sms) { return std::min(100.0 * sms, 4000.0); }
double half_rate(int sms) { return copy_rate(sms) / 2; }

TEST(FigureSet, HasAHeatMapOnlyForSeveralBlockSizes) {
  Results results = sample_results();
  add_curve(results, sample_setup("Copy, 1 GiB", 64), half_rate);
  add_curve(results, sample_setup("Copy, 1 GiB", 256), copy_rate);
  add_curve(results, sample_setup("fill"), copy_rate);
  const std::vector<Figure> figures = figures_of(results);
  EXPECT_THAT(each(figures, &Figure::name),
              ElementsAre("overview", "copy-1-gib-throughput", "copy-1-gib-time",
                          "copy-1-gib-speedup", "copy-1-gib-efficiency", "copy-1-gib-heatmap",
                          "fill-throughput", "fill-time", "fill-speedup", "fill-efficiency"));
  EXPECT_THAT(each(figures, &Figure::subtitle), Each(HasSubstr("Sample GPU, 132 SMs")));
}

TEST(FigureSet, BlockSizesShareOneNamedBaseline) {
  Results results = sample_results();
  add_curve(results, sample_setup("copy", 64), half_rate, {2, 8, 80});
  add_curve(results, sample_setup("copy", 256), copy_rate, {2, 8, 80});

  const Figure speedup = figure_named(results, "copy-speedup");
  const std::vector<Series> lines = series_in(speedup.panels[0]);
  EXPECT_THAT(each(lines.at(0).dots, &Dot::y), ElementsAre(near(0.5), near(2), near(10)));
  EXPECT_THAT(each(lines.at(1).dots, &Dot::y), ElementsAre(near(1), near(4), near(20)));
  EXPECT_THAT(lines[1].dots[0].low, near(1 / 1.002));
  EXPECT_THAT(lines[1].dots[0].high, near(1 / 0.998));
  EXPECT_THAT(speedup.notes, Contains(HasSubstr("Baseline: 200 GB/s on 2 SMs, with 256 threads")));
  const Dot ideal = series_in(speedup.panels[0], Look::Kind::ideal).at(0).dots.back();
  EXPECT_THAT(ideal.y, near(ideal.x / 2));

  const Figure efficiency = figure_named(results, "copy-efficiency");
  EXPECT_THAT(each(series_in(efficiency.panels[0]).at(0).dots, &Dot::y),
              ElementsAre(near(50), near(50), near(25)));
}

TEST(FigureSet, OtherWorkHasItsOwnBaseline) {
  Results results = sample_results();
  smscale::Setup small = sample_setup();
  small.params["size"] = std::int64_t{1000};
  add_curve(results, small, half_rate, {1, 4});
  add_curve(results, sample_setup(), copy_rate, {1, 4});
  const Figure figure = figure_named(results, "copy-speedup");
  for (const std::size_t i : {0, 1}) {
    EXPECT_THAT(each(series_in(figure.panels[0]).at(i).dots, &Dot::y),
                ElementsAre(near(1), near(4)));
  }
  EXPECT_THAT(figure.notes, Contains("Baseline: each set of parameters on 1 SM."));
}

TEST(FigureSet, CurvesThatStartOnDifferentCountsShareOneIdealLine) {
  Results results = sample_results();
  add_curve(results, sample_setup("copy"), copy_rate, {1, 2, 8});
  add_curve(results, sample_setup("gemm"), copy_rate, {2, 8, 80});
  for (Record& record : std::span{results.records}.subspan(3))
    record.result.flops = 1'000'000'000'000;
  const Figure figure = figure_named(results, "overview");
  const Panel& panel = figure.panels.at(0);
  const std::vector<Series> ideal = series_in(panel, Look::Kind::ideal);
  ASSERT_EQ(ideal.size(), 1);
  EXPECT_THAT(ideal[0].dots.back().y, near(ideal[0].dots.back().x));
  EXPECT_THAT(each(series_in(panel).at(1).dots, &Dot::y), ElementsAre(near(2), near(8), near(40)));
  EXPECT_EQ(panel.y.title, "Speed-up over 1 SM");
  EXPECT_THAT(figure.notes, Contains(HasSubstr("assumed to scale ideally")));
}

TEST(FigureSet, ACurveThatStartsPastItsKneeGetsNoSpeedUpForFree) {
  Results results = sample_results();
  add_curve(results, sample_setup("copy"), copy_rate, {1, 2, 8});
  add_curve(results, sample_setup("gemm"), copy_rate, {64, 132});
  for (Record& record : std::span{results.records}.subspan(3))
    record.result.flops = 1'000'000'000'000;
  const Figure figure = figure_named(results, "overview");
  const Panel& panel = figure.panels.at(0);
  EXPECT_THAT(each(series_in(panel).at(1).dots, &Dot::y), ElementsAre(near(1), near(1)));
  EXPECT_EQ(series_in(panel, Look::Kind::ideal).size(), 2);
  EXPECT_THAT(figure.notes, Contains(HasSubstr("on 1 or 64 SMs")));
}

TEST(FigureSet, OverviewShowsTheBestBlockSizeAndItsBudget) {
  Results results = sample_results();
  add_curve(results, sample_setup("copy", 64), half_rate);
  add_curve(results, sample_setup("copy", 256),
            [](int sms) { return std::min(100.0 * sms, 4050.0); });
  add_curve(results, sample_setup("fill", 32), copy_rate, {1, 32, 48, 132});
  const Figure figure = figure_named(results, "overview");
  EXPECT_EQ(figure.legend.at(0).text, "copy: 4.05 TB/s, 95% on 39 SMs at 256 threads");
  EXPECT_EQ(figure.legend.at(1).text, "fill, 32 threads: 4.00 TB/s, 95% on 48 SMs (32 is too few)");
  EXPECT_THAT(each(series_in(figure.panels.at(1), Look::Kind::ring).at(0).dots, &Dot::x),
              ElementsAre(39, 48));
  EXPECT_THAT(each(series_in(figure.panels[1]).at(1).dots, &Dot::y),
              ElementsAre(near(2.5), near(80), near(100), near(100)));
}

TEST(FigureSet, OverviewColoursByLabelAndDashesByTheRest) {
  Results results = sample_results();
  for (const char* label : {"copy", "fill"}) {
    smscale::Setup setup = sample_setup(label);
    add_curve(results, setup, copy_rate);
    setup.limiter = LimiterKind::none;
    add_curve(results, setup, copy_rate, {132});
  }
  const std::vector<Series> lines = series_in(figure_named(results, "overview").panels[0]);
  EXPECT_THAT(each(each(lines, &Series::look), &Look::colour), ElementsAre(0, 0, 1, 1));
  EXPECT_THAT(each(each(lines, &Series::look), &Look::dash), ElementsAre(0, 1, 0, 1));
  EXPECT_EQ(lines.at(1).name, "copy, no limiter");
  EXPECT_THAT(each(lines[1].dots, &Dot::y), ElementsAre(near(4)));
}

TEST(FigureSet, MarksWhatAReaderMustDoubt) {
  Results results = sample_results();
  add_curve(results, sample_setup(), copy_rate, {1, 2, 3, 4, 5, 132});
  results.records[1].result.metrics.clock_mhz = 1500;
  results.records[2].result.status = Status::wrong;
  results.records[4].result.metrics.working_set_bytes = 1000;
  results.records[5].point.role = Role::reference;
  for (const Figure& figure : figures_of(results)) {
    const std::vector<Dot> dots = series_in(figure.panels[0]).at(0).dots;
    EXPECT_THAT(each(dots, &Dot::x), ElementsAre(1, 2, 4, 5, 132));
    EXPECT_THAT(each(dots, &Dot::joined), ElementsAre(true, true, false, true, false));
    EXPECT_THAT(each(series_in(figure.panels[0], Look::Kind::cross).at(0).dots, &Dot::x),
                ElementsAre(2));
    EXPECT_THAT(figure.legend.at(0).text, HasSubstr("(cached)"));
    EXPECT_THAT(figure.notes,
                AllOf(Contains(HasSubstr("1 wrong")), Contains(HasSubstr("not measured"))));
  }
}

TEST(FigureSet, HeatMapHasAColumnForEachCountAndHoles) {
  Results results = sample_results();
  add_curve(results, sample_setup("copy", 64), half_rate, {1, 2, 132});
  add_curve(results, sample_setup("copy", 256), copy_rate, {1, 128, 132});
  const Panel panel = figure_named(results, "copy-heatmap").panels.at(0);
  EXPECT_THAT(each(panel.x.ticks, &Tick::text), ElementsAre("1", "2", "128", "132"));
  EXPECT_THAT(each(panel.y.ticks, &Tick::text), ElementsAre("64 threads", "256 threads"));
  EXPECT_THAT(panel.heat_map.value_or(HeatMap{}).rows.at(0),
              ElementsAre(testing::Optional(near(0.05)), testing::Optional(near(0.1)), std::nullopt,
                          testing::Optional(near(2))));
  EXPECT_EQ(panel.heat_map.value_or(HeatMap{}).scale.title, "Throughput (TB/s)");
}

TEST(FigureSet, TwoCoresGetWholeTicks) {
  Results results = sample_results({.is_cpu = true, .name = "Sample CPU", .sms = 2});
  add_curve(results, sample_setup("copy", 0), copy_rate);
  for (const Figure& figure : figures_of(results)) {
    EXPECT_THAT(each(figure.panels[0].x.ticks, &Tick::text), ElementsAre("1", "2"));
    EXPECT_EQ(figure.panels[0].x.title, "Number of cores");
  }
}

TEST(FigureSet, ManyCurvesAreCappedAndCounted) {
  Results results = sample_results();
  for (std::int64_t size = 1; size <= 125; ++size) {
    for (const int threads : {32, 64, 128, 256, 512, 1024}) {
      smscale::Setup setup = sample_setup("copy", threads);
      setup.params["size"] = size;
      add_curve(results, setup, copy_rate, {1, 2});
    }
  }
  EXPECT_EQ(figures_of(results).size(), 1 + (8 * 4) + 1);
  EXPECT_THAT(figure_named(results, "overview").notes, Contains(HasSubstr("109 of 125 curves")));
  EXPECT_THAT(figure_named(results, "copy-speedup-8").notes, Contains(HasSubstr("702 of 750")));
  EXPECT_THAT(figure_named(results, "copy-heatmap").notes, Contains(HasSubstr("714 of 750")));
}

TEST(FigureSet, ManyLabelsAreCapped) {
  Results results = sample_results();
  for (int i = 0; i < 40; ++i)
    add_curve(results, sample_setup(std::to_string(i)), copy_rate, {1, 2});
  const std::vector<Figure> figures = figures_of(results);
  EXPECT_EQ(figures.size(), 1 + (32 * 4));
  EXPECT_THAT(figures[0].notes, Contains(HasSubstr("first 32 of 40 workloads")));
  EXPECT_EQ(series_in(figures[0].panels[0]).size(), 16);
}

RC_GTEST_PROP(FileStems, AreSafeAndDistinct, (std::set<std::string> labels)) {
  labels.insert({"a b", "a_b", "a-b", "A-B", "复制", "копия", "../a b", std::string(300, 'x')});
  const std::vector<std::string> stems = file_stems(std::vector(labels.begin(), labels.end()));
  RC_ASSERT(std::set(stems.begin(), stems.end()).size() == labels.size());
  for (const std::string& stem : stems) {
    RC_ASSERT(testing::Value(stem, testing::MatchesRegex("[a-z0-9][a-z0-9_-]{0,63}")));
  }
}

TEST(FigureText, WrapsAtSpacesAndBetweenCharacters) {
  EXPECT_THAT(wrapped("aaa bbb ccc", 10, 50, 5), ElementsAre("aaa bbb", "ccc"));
  EXPECT_THAT(wrapped("复制复制复", 10, 25, 5), ElementsAre("复制", "复制", "复"));
  EXPECT_THAT(wrapped("复制复制复", 10, 25, 1), ElementsAre("复制…"));
}

}  // namespace
}  // namespace smscale
