// Folders of earlier releases, in the cases that tests/releases does not hold.

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <rapidcheck/gtest.h>

#include "helpers/notes.hpp"
#include "helpers/sample_profile.hpp"
#include "helpers/testing.hpp"
#include "store/folder.hpp"
#include "store/json.hpp"

namespace smscale {
namespace {

Measurement stored_with(Status status, const std::string& reason) {
  Json json = sample_record(sample_setup(), 4, 100);
  json.update({{"status", name_of(status)}, {"reason", reason}});
  return json.get<Record>().result;
}

/// `edit` changes run.json.
Results read_as_an_old_folder(const Results& results, const std::function<void(Json&)>& edit = {}) {
  const ScratchFolder folder;
  Json run = results.info;
  run.erase("kind");
  if (edit) edit(run);
  write_file(folder / run_file, dump(run));
  std::string points;
  for (Record record : results.records) {
    record.key = std::to_string(points.size());
    points += dump(record) + '\n';
  }
  write_file(folder / points_file, points);
  return read_results(folder.path());
}

TEST(OldFolders, AReasonBecomesNotesWithCodes) {
  EXPECT_THAT(stored_with(Status::ok, "").notes, IsEmpty());
  EXPECT_THAT(
      stored_with(Status::ok,
                  "a run changes only 3% of an output; if it should change all, the grid is too "
                  "small; too few tiles to reach every SM")
          .notes,
      ElementsAre(is_note("output_mostly_unchanged", "too small"), is_note("too_few_tiles")));
  EXPECT_THAT(stored_with(Status::timeout, "it ran out of time; give it more").notes,
              ElementsAre(is_note("timeout", Severity::error, "give it more")));
  EXPECT_THAT(stored_with(Status::ok, "unheard of").notes, ElementsAre(is_note("other")));
}

RC_GTEST_PROP(OldFolders, AnyReasonKeepsItsText, ()) {
  const auto words = *rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
      "; ", ";", " ", "x", "too few tiles", "energy", "calls differ"));
  std::string reason = "x";
  for (const std::string& word : words) reason += word;
  RC_ASSERT(stored_with(*rc::gen::element(Status::ok, Status::wrong), reason).reason() == reason);
}

TEST(OldFolders, ATimeThatCouldNotBeTrueIsWrong) {
  for (const char* reason :
       {"impossible rate: more bytes per second than any cache can give; a run may skip work",
        "the first run took 1 ms, and later ones 2 µs: they may skip work; list what to reset"}) {
    const Measurement result = stored_with(Status::ok, reason);
    EXPECT_EQ(result.status, Status::wrong);
    EXPECT_THAT(result.samples_s, IsEmpty());
    EXPECT_THAT(result.notes, ElementsAre(is_note("may_skip_work", Severity::error)));
  }
}

TEST(OldFolders, GetTheirKindAndTheCodesOfTheirWarnings) {
  Results sweep = sample_results();
  sweep.records = {sample_record(sample_setup(), 4, 100)};
  EXPECT_EQ(read_as_an_old_folder(sweep).info.kind, RunKind::experiment);
  const RunInfo info = read_as_an_old_folder(sample_profile(), [](Json& run) {
                         run["profile"]["warnings"] = {
                             "Other processes of the command launched too, and ran untouched.",
                             "Counts past this GPU's 128 SMs were left out."};
                       }).info;
  EXPECT_EQ(info.kind, RunKind::profile);
  EXPECT_THAT(info.notes, ElementsAre(is_note("other_processes", Severity::error),
                                      is_note("counts_left_out", Severity::info)));
}

TEST(OldFolders, SayThatLongRunsIncludeADisplaysTimeSlices) {
  const auto notes_on = [](bool has_display, double time_s,
                           std::optional<std::size_t> ok_points = {}) {
    Results results = sample_results();
    results.info.devices[0].has_watchdog = has_display;
    results.info.ok_points = ok_points;
    results.records.emplace_back(sample_record(sample_setup(), 4, 100)).result.samples_s = {time_s};
    return read_as_an_old_folder(results).info.notes;
  };
  EXPECT_THAT(notes_on(true, 5e-3), ElementsAre(is_note("display", Severity::error)));
  EXPECT_THAT(notes_on(true, 1e-4), IsEmpty());
  EXPECT_THAT(notes_on(false, 5e-3), IsEmpty());
  EXPECT_THAT(notes_on(true, 5e-3, 1), IsEmpty()) << "a later release looked for such work";
}

}  // namespace
}  // namespace smscale
