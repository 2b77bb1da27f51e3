// Figures for a paper. tests/python/test_views.py measures the files.

#include "report/figures/print.hpp"

#include <set>

#include "report/figure_testing.hpp"
#include "report/figures/gnuplot.hpp"
#include "report/figures/layout.hpp"

namespace smscale {
namespace {

Figure overview_of(int workloads) {
  Results results = sample_results();
  results.info.title = "A `title`\nsystem";
  for (int i = 1; i <= workloads; ++i)
    add_curve(results, sample_setup("w" + std::to_string(i)),
              [=](int sms) { return 1.0 * i * sms; });
  return figure_named(results, "overview");
}

TEST(Print, PanelsGoBelowEachOtherWhereTheyWouldBeNarrow) {
  const std::vector<Box> column = layout_of(for_print(overview_of(2), 3.3)).panels;
  EXPECT_GT(column.at(1).top, column[0].top + column[0].height);
  const std::vector<Box> row = layout_of(for_print(overview_of(2), 7)).panels;
  EXPECT_GT(row.at(1).left, row[0].left + row[0].width);
}

TEST(Print, TitlesAndNotesAreOnlyCommentsOfTheScript) {
  const Figure figure = for_print(overview_of(2), 3.3);
  EXPECT_THAT(each(layout_of(figure).texts, &PlacedText::text),
              Each(Not(testing::ContainsRegex("title|Sample GPU|medians|How"))));
  EXPECT_THAT(
      gnuplot_script(figure, ImageFormat::pdf),
      AllOf(HasSubstr("\n# \"A \\140title\\140 system\"\n"), HasSubstr("# \"Points are medians")));
}

TEST(Print, TicksThatWouldTouchAreDroppedButNeverTheLast) {
  const PlotAxis axis = sm_axis("", 132);
  EXPECT_EQ(spaced_ticks(axis, 400).size(), axis.ticks.size());
  EXPECT_THAT(each(spaced_ticks(axis, 120), &Tick::text),
              ElementsAre("1", "32", "64", "96", "132"));
  EXPECT_THAT(each(spaced_ticks({.high = 175}, 180), &Tick::text),
              ElementsAre("0", "50", "100", "150"));
}

TEST(Print, NamesThatHaveNoRoomBecomeLettersWithAKey) {
  Results results = sample_results();
  for (const char* mode : {"a long name", "another one", "the third one", "the fourth one"}) {
    for (const int threads : {128, 256})
      add_curve(results, with("mode", std::string{mode}, sample_setup("copy", threads)),
                [](int sms) { return sms; }, {66, 132});
  }
  const Figure map = figure_named(results, "copy-heatmap");
  EXPECT_THAT(for_print(map, 7).notes, IsEmpty());
  const Figure narrow = for_print(map, 3.3);
  EXPECT_EQ(narrow.notes.at(7), "H: " + map.panels.at(0).y.ticks.at(7).text);
  EXPECT_GT(layout_of(narrow).panels.at(0).width, 150);

  results.info.axes.x = "mode";
  EXPECT_THAT(
      each(for_print(figure_named(results, "overview"), 2.5).panels.at(0).x.ticks, &Tick::text),
      ElementsAre("A", "B", "C", "D"));
}

TEST(Print, NoTwoLinesOrAreasAreAlikeInGrey) {
  std::set<std::string> strokes;
  for (const Series& series : series_in(overview_of(16).panels.at(0))) {
    const std::string style = gnuplot_line_style(series.look);
    strokes.insert(style.substr(style.find("dashtype")));
  }
  EXPECT_EQ(strokes.size(), 16);

  const auto grey_of = [](Look look) {
    const std::string style = gnuplot_line_style(look);
    const auto level = [&](std::size_t at) {
      return std::stoi(style.substr(style.find('#') + at, 2), nullptr, 16);
    };
    return (0.3 * level(1)) + (0.59 * level(3)) + (0.11 * level(5));
  };
  std::vector greys{grey_of({Look::Kind::rest}), 255.0};
  for (std::size_t i = 0; i < Look::distinct_fills; ++i)
    greys.push_back(grey_of({Look::Kind::area, i}));
  std::ranges::sort(greys);
  for (std::size_t i = 1; i < greys.size(); ++i) EXPECT_GT(greys[i] - greys[i - 1], 25) << i;
}

}  // namespace
}  // namespace smscale
