#include "report/text/screen.hpp"

#include <sstream>

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "helpers/sample_corun.hpp"
#include "helpers/sample_profile.hpp"
#include "helpers/testing.hpp"
#include "report/answer_testing.hpp"

namespace smscale {
namespace {

std::size_t widest_line(const std::string& text) {
  std::size_t widest = 0;
  std::istringstream lines{text};
  for (std::string line; std::getline(lines, line);) widest = std::max(widest, columns_of(line));
  return widest;
}

std::string made_of(const std::vector<std::string>& pieces) {
  return fmt::format(
      "{}",
      fmt::join(*rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)), ""));
}

RC_GTEST_PROP(Screen, AParagraphFitsAndLosesNoWord, ()) {
  const std::string text = 'a' + made_of({" word", " µs", " 漢字", " considerably", " 12"});
  std::string lines = paragraph(text);
  RC_ASSERT(widest_line(lines) <= screen_columns);
  std::ranges::replace(lines, '\n', ' ');
  RC_ASSERT(lines == text + ' ');
}

RC_GTEST_PROP(Screen, AnElidedNameFitsAndKeepsWholeCharacters, ()) {
  const std::string name = made_of({"a", "_", "µ", "漢"});
  const std::size_t columns = *rc::gen::inRange<std::size_t>(1, 60);
  const std::string text = elided(name, columns);
  RC_ASSERT(columns_of(text) <= columns);
  RC_ASSERT((text == name) == (columns_of(name) <= columns));
  RC_ASSERT(std::regex_match(text, std::regex{"(a|_|µ|漢|…)*"}));
}

TEST(Screen, ANumberStaysWithItsUnit) {
  EXPECT_THAT(paragraph(std::string(94, 'x') + " 6.67 ms"), testing::EndsWith("x\n6.67 ms\n"));
}

TEST(Screen, ALineToPasteStaysWhole) {
  const std::string text =
      fmt::format("Type\n    {}\n", fmt::join(std::vector<std::string>(40, "word"), " "));
  EXPECT_EQ(paragraph(text.substr(0, text.size() - 1)), text);
}

TEST(Screen, ATableDropsExtrasBeforeItShortensNames) {
  const auto summary = [](std::size_t letters) {
    return Table{{{"name"}, Table::extra("time"), Table::detail("calls"), {"bound"}},
                 {{std::string(letters, 'x'), "1 ms", "7", "memory"}}}
        .summary()
        .rows.at(0);
  };
  EXPECT_THAT(summary(86), ElementsAre(std::string(86, 'x'), "1 ms", "memory"));
  EXPECT_THAT(summary(92), ElementsAre(std::string(92, 'x'), "memory"));
  EXPECT_THAT(summary(93), ElementsAre(HasSubstr("x…x"), "memory"));
}

TEST(Screen, ALargeRunWithLongNamesAndManyNotesFitsAndSaysWhatIsLeftOut) {
  Results results = sample_results();
  const auto scales = [](int sms) { return 10.0 * sms; };
  for (int i = 0; i < 40; ++i) {
    add_curve(results, sample_setup(std::string(70, 'k') + std::to_string(i)), scales,
              {8, 66, 132});
    results.records.back().result.notes = {{"odd", Severity::warning, "it is odd"}};
    add_corun(results, "pair " + std::to_string(i), {"a", scales, 1.25}, {"b", scales},
              {12, 66, 120});
  }
  const auto [answers, notes] = terminal_text(analyze(results), View::summary);
  EXPECT_LE(lines_of(answers + notes), screen_lines - 4);
  EXPECT_LE(widest_line(answers + notes), screen_columns);
  EXPECT_THAT(answers,
              AllOf(testing::StartsWith("pair 0: The best"), HasSubstr("have no room here")));
  EXPECT_THAT(notes, AllOf(HasSubstr("odd\n"), HasSubstr("more notes: see")));
  EXPECT_EQ(lines_of(terminal_text(analyze(results), View::all).notes), 2 * 40);
}

TEST(Screen, ASummaryKeepsTheWarningsThatQualifyItsAnswer) {
  Results results = sample_results();
  for (const char* label : {"a", "b"})
    add_curve(results, sample_setup(label), [](int sms) { return 100.0 * sms; });
  add_curve(results, sample_setup("whole"), [](int sms) { return 100.0 * sms; }, {132});
  const std::string text = terminal_text(analyze(results, Seconds{1e-3}), View::summary).answers;
  EXPECT_THAT(text,
              HasSubstr(R"("a" (and 2 more): The 99th percentile comes from only 5 samples)"));
  EXPECT_THAT(text, Not(HasSubstr("\"whole\" needs"))) << "one point tells no need";
}

TEST(Screen, ALongFirstNoteTakesRowsAway) {
  Results results = sample_results();
  for (int i = 0; i < 40; ++i)
    add_curve(results, sample_setup(std::to_string(i)), [](int sms) { return sms; }, {66, 132});
  results.info.notes = {
      {"crashed", Severity::error, "its output:" + std::string(12, '\n') + "end"}};
  const auto [answers, notes] = terminal_text(analyze(results), View::summary);
  EXPECT_THAT(notes, testing::EndsWith("end\n"));
  EXPECT_EQ(lines_of(answers + notes), screen_lines - 4);
}

TEST(Screen, AComparisonStartsWithItsVerdictAndKeepsRegressionsInSight) {
  Results before = sample_results();
  Results after = before;
  for (int i = 0; i < 40; ++i) {
    const smscale::Setup setup = sample_setup("copy " + std::to_string(i));
    add_curve(before, setup, [](int sms) { return 10.0 * sms; }, {66, 132});
    add_curve(after, setup, [=](int sms) { return (i == 39 ? 5.0 : 20.0) * sms; }, {66, 132});
  }
  const std::string text = comparison_text(compare(before, after, 0.03), View::summary);
  EXPECT_LT(lines_of(text), screen_lines);
  EXPECT_THAT(text, AllOf(testing::StartsWith("1 of 40 curves regressed"), HasSubstr(" slower\n"),
                          HasSubstr("regression: \"copy 39\""), HasSubstr("compare --all")));
}

}  // namespace
}  // namespace smscale
