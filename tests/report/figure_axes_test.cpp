// The units and ranges of axes.

#include <cmath>
#include <limits>

#include "report/figure_testing.hpp"

namespace smscale {
namespace {

std::vector<double> heights_in(const Panel& panel) {
  return each(series_in(panel).at(0).dots, &Dot::y);
}

Results ideal_copy(double gb_per_s_per_sm, std::vector<int> counts = {1, 4}) {
  Results results = sample_results();
  add_curve(
      results, sample_setup(), [&](int sms) { return gb_per_s_per_sm * sms; }, std::move(counts));
  return results;
}

TEST(TimeFigure, HasTheUnitThatSuitsItsLongestTime) {
  for (const auto& [gb_per_s, title] :
       {std::pair{0.125, "Time (s)"}, {125, "Time (ms)"}, {125'000, "Time (µs)"}}) {
    const Panel panel = figure_named(ideal_copy(gb_per_s), "copy-time").panels.at(0);
    EXPECT_EQ(panel.y.title, title);
    EXPECT_THAT(heights_in(panel), ElementsAre(near(8), near(2)));
    EXPECT_THAT(series_in(panel)[0].dots[0].high, near(8 * 1.002));
    EXPECT_FALSE(panel.y.logarithmic);
  }
  const PlotAxis wide = figure_named(ideal_copy(100, {1, 132}), "copy-time").panels.at(0).y;
  EXPECT_TRUE(wide.logarithmic);
  EXPECT_EQ(wide.ticks.at(0).text, "50");  // below the shortest time, 76 µs
  EXPECT_EQ(wide.title, "Time (µs)");
}

TEST(RateAxes, AndLegendsSayRatesAsPeopleDo) {
  Results results = ideal_copy(1, {1, 132});
  for (Record& record : results.records) record.result.flops = 5'504'590'909'091;
  const Panel panel = figure_named(results, "copy-throughput").panels.at(0);
  EXPECT_EQ(panel.y.title, "Throughput (TFLOP/s)");
  EXPECT_NEAR(heights_in(panel).back(), 726.606, 1e-3);
  EXPECT_EQ(figure_named(results, "overview").legend.at(0).text,
            "copy: 727 TFLOP/s, 95% on 132 SMs (1 is too few)");
  EXPECT_THAT(figure_named(results, "copy-speedup").notes,
              Contains("Baseline: 5.50 TFLOP/s on 1 SM."));

  for (Record& record : results.records) record.result.metrics.per_run["tokens"] = 1000;
  EXPECT_EQ(figure_named(results, "copy-throughput").panels.at(0).y.title,
            "Throughput (k tokens/s)");
}

TEST(RateAxes, OfMoreUnitsThanPanelsLeaveSomeOutAndSaySo) {
  Results results = sample_results();
  results.info.axes.x = "block_size";
  for (const char* things : {"tokens", "images", "rays", "rows"}) {
    results.records.push_back(sample_record(sample_setup(things), 132, 1));
    results.records.back().result.metrics.per_run[things] = 1;
  }
  const Figure overview = figure_named(results, "overview");
  EXPECT_EQ(overview.panels.size(), 3);
  EXPECT_THAT(overview.notes, Contains("Not shown here: rows."));
}

TEST(RateAxes, HaveAUnitOfWhichEveryCurveHasSome) {
  Results results = sample_results();
  for (const std::int64_t rounds : {0, 100}) {
    for (const int sms : {1, 132}) {
      results.records.push_back(sample_record(with("rounds", rounds), sms, sms));
      results.records.back().result.flops = rounds * 1'000'000'000;
    }
  }
  EXPECT_EQ(figure_named(results, "copy-throughput").panels.at(0).y.title, "Throughput (GB/s)");
  expect_gnuplot_to_draw(results);

  results.records.back().result.bytes = 0;
  EXPECT_EQ(figure_named(results, "copy-throughput").panels.at(0).y.title, "Throughput (runs/s)");
  expect_gnuplot_to_draw(results);
}

TEST(OtherAxes, PutNumbersThatNoAxisCanHoldAtEvenSteps) {
  constexpr double largest = std::numeric_limits<double>::max();
  constexpr std::int64_t large = std::int64_t{1} << 62;
  for (const std::vector<Value>& values :
       std::vector<std::vector<Value>>{{1e-300, 1e30},
                                       {-largest, largest},
                                       {0.0, 5e-324},
                                       {1.0, std::nextafter(1.0, 2)},
                                       {large, large + 1}}) {
    SCOPED_TRACE(to_text(values.back()));
    Results results = sample_results();
    results.info.axes.x = "a";
    for (const Value& value : values)
      results.records.push_back(sample_record(with("a", value), 132, 1));
    const Panel panel = figure_named(results, "overview").panels.at(0);
    EXPECT_THAT(each(series_in(panel).at(0).dots, &Dot::x), ElementsAre(0, 1));
    EXPECT_THAT(each(panel.x.ticks, &Tick::text),
                ElementsAre(to_text(values[0]), to_text(values[1])));
    EXPECT_EQ(panel.x.title, "a, not to scale");
    expect_gnuplot_to_draw(results);
  }
}

TEST(LogAxes, HaveAFewTicksWhateverTheirRange) {
  for (const auto& [low, high] : {std::pair{1e-300, 1e30}, {1e-9, 1e9}, {1, 3000}, {3, 3}}) {
    const PlotAxis axis = log_axis("", low, high);
    EXPECT_GT(axis.low, 0);
    EXPECT_TRUE(std::isfinite(axis.high) && axis.high > high);
    EXPECT_THAT(axis.ticks, testing::SizeIs(AllOf(testing::Gt(0), testing::Le(11)))) << high;
  }
}

}  // namespace
}  // namespace smscale
