#include <nlohmann/json.hpp>

#include "helpers/sample_profile.hpp"
#include "helpers/testing.hpp"
#include "report/answer_testing.hpp"
#include "report/export/export.hpp"

namespace smscale {
namespace {

Results three_points() {
  Results results = sample_results();
  add_curve(results, sample_setup(), [](int sms) { return 10.0 * sms; }, {33, 66, 132});
  return results;
}

const Note mild{"made_up", Severity::info, "a < b"};

TEST(Notes, ADriftIsAnErrorOnlyIfItIsLarge) {
  EXPECT_THAT(notes_in(three_points()), IsEmpty());
  const auto drifted_by = [&](double drift) {
    Results drifted = three_points();
    Record& repeat = drifted.records.emplace_back(sample_record(sample_setup(), 66, 660 / drift));
    repeat.point.role = Role::repeat;
    return notes_in(drifted);
  };
  EXPECT_THAT(drifted_by(1.023), ElementsAre(is_note("drift", Severity::warning, "2.3% more")));
  EXPECT_THAT(drifted_by(0.9), ElementsAre(is_note("drift", Severity::error, "10.0% less")));
}

TEST(Notes, ComeGravestFirstAndOnceForLikePoints) {
  Results results = three_points();
  results.records[0].result.notes = results.records[1].result.notes = {mild};
  results.records[2].result = without_result(Status::wrong, "it differs");
  EXPECT_THAT(notes_in(results),
              ElementsAre(is_note("wrong", Severity::error, "1 point of \"copy\""),
                          is_note("made_up", Severity::info, "2 points of \"copy\"")));
}

TEST(Notes, TellOfAPointThatFailedWhenMeasuredAgain) {
  Results results = three_points();
  results.records.push_back({.point = {sample_setup(), 66, Role::repeat},
                             .result = without_result(Status::wrong, "it differs")});
  EXPECT_THAT(notes_in(results), ElementsAre(is_note("wrong", Severity::error, "it differs")));
}

TEST(Notes, ARunThatHasNotFinishedIsAnError) {
  Results sweep = three_points();
  sweep.info.unfinished = {"copy"};
  Results profile = sample_profile();
  profile.info.profile = {.passes = 2, .planned_passes = 3};
  for (const Results& results : {sweep, profile}) {
    EXPECT_THAT(notes_in(results), ElementsAre(is_note("unfinished", Severity::error)));
  }
}

TEST(Notes, AKernelWithoutAResultIsNoError) {
  Results results = sample_profile();
  add_kernel(results, "conv", 1, [](int sms) { return sms < 32 ? 0 : 1e-3; });
  EXPECT_THAT(notes_in(results), ElementsAre(is_note("unmeasured_share", Severity::warning),
                                             is_note("skipped", Severity::warning)));
}

TEST(Notes, ReachTheTerminalTheReportAndJsonAsTheyAre) {
  Results results = three_points();
  results.info.notes = {mild, {"grave", Severity::error, "take care"}};
  const std::vector<Note> notes = notes_in(results);
  EXPECT_EQ(notes_text(notes), "take care\na < b\n");
  EXPECT_EQ(html_of(notes), "<p class=\"warning\">take care</p>\n<p class=\"note\">a &lt; b</p>\n");
  EXPECT_EQ(nlohmann::json::parse(findings_json(analyze(results))).at("notes").at(1),
            R"({"code": "made_up", "severity": "info", "text": "a < b"})"_json);
}

TEST(Notes, PastAFewAreCountedOrFolded) {
  const std::vector notes(30, mild);
  EXPECT_THAT(notes_text(notes, 21), HasSubstr("a < b\nand 10 more"));
  EXPECT_THAT(html_of(notes), HasSubstr("<summary>26 more"));
}

}  // namespace
}  // namespace smscale
