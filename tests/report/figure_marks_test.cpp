// How curves are told apart, what names their points, and what is called the best.

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <set>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "report/figure_testing.hpp"
#include "report/figures/gnuplot.hpp"
#include "report/figures/layout.hpp"

namespace smscale {
namespace {

/// A curve for each of `knees`, the count from which it is level.
Results curves_with_knees(const std::vector<int>& knees) {
  Results results = sample_results();
  for (std::size_t i = 0; const int knee : knees) {
    add_curve(results, sample_setup("k" + std::to_string(i++)),
              [&](int sms) { return 1.0 * std::min(sms, knee); });
  }
  return results;
}

RC_GTEST_PROP(Looks, DifferWithoutTheirColours, ()) {
  const auto pairs = *rc::gen::unique<std::vector<std::pair<int, int>>>(
      rc::gen::pair(rc::gen::inRange(0, 16), rc::gen::inRange(0, *rc::gen::inRange(1, 8))));
  RC_PRE(!pairs.empty());
  std::vector<std::string> labels;
  std::vector<std::string> variants;
  for (const auto& [label, variant] : pairs | std::views::take(most_overview_curves)) {
    labels.push_back(std::to_string(label));
    variants.push_back(std::to_string(variant));
  }
  std::set<std::string> styles;
  for (Look look : looks_for(labels, variants)) {
    look.colour = 0;
    styles.insert(gnuplot_line_style(look));
  }
  RC_ASSERT(styles.size() == labels.size());
}

TEST(Badges, StandOnEachOfFifteenCurvesAndInTheLegend) {
  std::vector<int> knees;
  for (int knee = 8; knee <= 120; knee += 8) knees.push_back(knee);
  const Results results = curves_with_knees(knees);
  const Figure figure = figure_named(results, "overview");
  const Layout layout = layout_of(figure);
  const Box& box = layout.panels.at(0);
  const Panel& panel = figure.panels[0];
  const std::vector<Badge> badges = annotations_of(panel, box, layout.badges).badges;
  ASSERT_EQ(badges.size(), 15);
  for (std::size_t i = 0; i < badges.size(); ++i) {
    EXPECT_EQ(badges[i].letter, "ABCDEFGHIJKLMNO"[i]);
    EXPECT_EQ(badges[i].look, figure.legend[i].look);
    // On its level stretch, where no other curve is.
    EXPECT_NEAR(panel.y.high * (1 - ((badges[i].centre.y - box.top) / box.height)), knees[i], 0.01);
  }
  EXPECT_THAT(gnuplot_script(figure, ImageFormat::svg), HasSubstr(R"(set label "O")"));
  expect_gnuplot_to_draw(results);

  knees.resize(Look::distinct_colours);
  EXPECT_THAT(layout_of(figure_named(curves_with_knees(knees), "overview")).badges, IsEmpty());
}

TEST(Badges, DoNotCoverABundleOfCurvesThatNeverPart) {
  const Figure figure = figure_named(curves_with_knees(std::vector(12, 40)), "overview");
  const Layout layout = layout_of(figure);
  ASSERT_EQ(layout.badges.size(), 12);
  EXPECT_THAT(annotations_of(figure.panels.at(0), layout.panels[0], layout.badges).badges,
              IsEmpty());
}

TEST(Badges, PointAtALonePointAndAtALineAlongTheAxisFromInsideThePanel) {
  Results results = curves_with_knees({20, 30, 40, 50, 60, 70, 80});
  add_curve(results, sample_setup("flat"), [](int) { return 0.01; });
  add_curve(results, sample_setup("lone"), [](int) { return 0.01; }, {1});
  const Figure figure = figure_named(results, "overview");
  const Layout layout = layout_of(figure);
  const Box& box = layout.panels.at(0);
  const std::vector<Badge> badges = annotations_of(figure.panels[0], box, layout.badges).badges;
  for (const Badge& badge : {badges.at(7), badges.at(8)}) {
    EXPECT_TRUE(badge.leader.has_value());
    EXPECT_GE(badge.centre.x - Badge::half_side, box.left);
    EXPECT_LE(badge.centre.y + Badge::half_side, box.top + box.height);
  }
}

TEST(Looks, OfACrowdedLabelHaveAColourForEachSizeAndADashForEachLimiter) {
  Results results = sample_results();
  add_curve(results, sample_setup("other"), [](int sms) { return sms; }, {1, 132});
  for (const std::int64_t size : {1, 2, 3, 4, 5, 6}) {
    for (const LimiterKind limiter : {LimiterKind::queue, LimiterKind::hold}) {
      auto setup = with("size", size);
      setup.limiter = limiter;
      add_curve(results, setup, [](int sms) { return sms; }, {1, 132});
    }
  }
  const auto looks = each(series_in(figure_named(results, "overview").panels.at(0)), &Series::look);
  EXPECT_THAT(each(looks, &Look::colour), ElementsAre(0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6));
  EXPECT_THAT(each(looks, &Look::dash), ElementsAre(0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1));
}

TEST(Legends, WidenTheirFigureRatherThanWrap) {
  Results results = sample_results();
  add_curve(results, sample_setup(std::string(90, 'k')), [](int sms) { return sms; }, {1, 132});
  EXPECT_THAT(each(layout_of(figures_of(results).at(1)).texts, &PlacedText::text),
              Contains(std::string(90, 'k')));
}

TEST(RingLabels, NeitherCollideNorVanishNorLeaveTheirPanel) {
  for (const int first_knee : {1, 40, 117}) {
    std::vector<int> knees(most_overview_curves);
    std::iota(knees.begin(), knees.end(), first_knee);
    const Figure figure = figure_named(curves_with_knees(knees), "overview");
    const Panel& panel = figure.panels.at(1);
    const Box box = layout_of(figure).panels.at(1);
    const std::vector<PlacedCallout> labels = annotations_of(panel, box, {}).callouts;

    std::set<std::string> counts;
    const Series rings = series_in(panel, Look::Kind::ring).at(0);
    for (const Dot& ring : rings.dots) counts.insert(std::to_string(std::lround(ring.x)));
    EXPECT_THAT(each(labels, &PlacedCallout::text), testing::UnorderedElementsAreArray(counts));
    for (const PlacedCallout& label : labels) {
      const double half_width = text_width(label.text, PlacedCallout::size) / 2;
      EXPECT_LE(std::abs(label.centre.x - box.left - (box.width / 2)),
                (box.width / 2) - half_width);
      EXPECT_GT(label.centre.y, box.top);
      for (const PlacedCallout& other : std::span{labels.data(), &label}) {
        EXPECT_TRUE(std::abs(label.centre.y - other.centre.y) > PlacedCallout::size ||
                    std::abs(label.centre.x - other.centre.x) >
                        text_width(label.text + other.text, PlacedCallout::size) / 2)
            << label.text << " and " << other.text;
      }
    }
    EXPECT_THAT(each(labels, &PlacedCallout::leader), Contains(testing::Optional(testing::_)));
  }
}

/// With these rates per SM at 64, 128, 256 and 512 threads, and level from 40 SMs.
Results block_sizes_at(const std::vector<double>& rates) {
  Results results = sample_results();
  for (int threads = 32; const double rate : rates) {
    add_curve(results, sample_setup("copy", threads *= 2),
              [&](int sms) { return rate * std::min(sms, 40); }, {1, 39, 40, 132});
  }
  return results;
}

TEST(Ties, OfBlockSizesAreNamedTogetherOrNotAtAll) {
  const auto legend_at = [](const std::vector<double>& rates) {
    return figure_named(block_sizes_at(rates), "overview").legend.at(0).text;
  };
  EXPECT_THAT(legend_at({100, 100.3, 99.9, 100.1}), testing::EndsWith("39 SMs (1 is too few)"));
  EXPECT_THAT(legend_at({50, 100.3, 99.9, 100.1}), testing::EndsWith("at 128-512 threads"));
  EXPECT_THAT(legend_at({100, 50, 100.3, 50}), testing::EndsWith("at 64 or 256 threads"));
  EXPECT_THAT(legend_at({50, 100, 90, 50}), testing::EndsWith("at 128 threads"));

  const Results tied = block_sizes_at({100, 100.3});
  EXPECT_THAT(figure_named(tied, "overview").subtitle,
              AllOf(HasSubstr("only by noise"), Not(HasSubstr("best"))));
  EXPECT_THAT(figure_named(tied, "copy-speedup").notes, Contains("Baseline: 100 GB/s on 1 SM."));
}

TEST(Ties, OfEnergyGoToTheFewestSms) {
  Results results = sample_results();
  for (const auto& [sms, joules] :
       {std::pair{8, 2.0}, {32, 1.01}, {64, 1.0}, {96, 1.015}, {132, 1.1}}) {
    results.records.emplace_back(sample_record(sample_setup(), sms, sms)).result.metrics.joules =
        joules;
  }
  const Figure figure = figure_named(results, "copy-energy");
  EXPECT_EQ(figure.legend.at(0).text, "copy: 1.01 J on 32 SMs");
  EXPECT_THAT(each(figure.panels.at(0).callouts, &Callout::text), ElementsAre("32"));
}

}  // namespace
}  // namespace smscale
