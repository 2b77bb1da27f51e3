// What a results folder holds stays until its whole replacement is on disk.

#include <csignal>
#include <set>

#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "store/replacement.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;
using Files = std::map<std::string, std::string>;
using testing::AnyOf;

class Keeping : public ProgramTest {
 protected:
  void copy_recorded(const std::string& name) const {
    fs::remove_all(folder_ / "out");
    fs::copy(SOURCE_DIR "/plots/" + name, folder_ / "out", fs::copy_options::recursive);
  }

  /// Without the lock, a replacement and drafts.
  [[nodiscard]] Files results() const {
    Files files = snapshot();
    std::erase_if(files, [&](const auto& file) {
      const std::string& path = file.first;
      return !path.starts_with((folder_ / "out/").string()) || path.ends_with(".lock") ||
             path.find(replacement_folder) != std::string::npos ||
             path.find(".part") != std::string::npos;
    });
    return files;
  }

  void keep_half_of_the_points() const {
    const std::string points = text_of("out/points.jsonl");
    write_file(folder_ / "out/points.jsonl", points.substr(0, points.size() / 2));
  }

  [[nodiscard]] nlohmann::json analysis() const {
    return nlohmann::json::parse(smscale({"analyze", "out", "--json", "--deadline=1s"}).out);
  }

  void expect_refusal(const Words& arguments, int status, const std::string& cause) const {
    SCOPED_TRACE(testing::PrintToString(arguments));
    const Files before = results();
    const Outcome outcome = smscale(arguments);
    EXPECT_EQ(outcome.status, status);
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_TRUE(results() == before);
  }

  static std::string two_curves(const std::string& label) {
    return fmt::format(
        "[[workload]]\nname = 'copy'\nlabel = '{}'\nsize = '1MiB'\nblock_sizes = [32, 64]\n",
        label);
  }
};

TEST_F(Keeping, NothingIsRebuiltFromPointsThatCannotBeRead) {
  copy_recorded("h100/energy");
  write_experiment(small_copy());
  std::string utf16 = "\xFF\xFE";
  for (const char letter : text_of("out/points.jsonl")) utf16 += {letter, '\0'};
  const Files causes{{"UTF-16", utf16},
                     {"Git LFS", "version https://git-lfs.github.com/spec/v1\nsize 12345\n"},
                     {"empty", ""},
                     {"missing", ""}};
  for (const auto& [cause, text] : causes) {
    write_file(folder_ / "out/points.jsonl", text);
    if (cause == "missing") fs::remove(folder_ / "out/points.jsonl");
    for (const Words& words : {Words{"report", "out"},
                               {"plot", "out"},
                               {"analyze", "out"},
                               {"merge", "out", "-o", "all"},
                               run_words({"--replace"})}) {
      expect_refusal(words, 2, cause);
    }
  }
}

TEST_F(Keeping, ACutFileGivesNoAnswerAndNoExportsUntilARunFillsIt) {
  write_experiment(two_curves("copy"));
  ASSERT_EQ(run().status, 0);
  ASSERT_FALSE(analysis()["curves"][0]["sms_for"].is_null());
  keep_half_of_the_points();
  for (const char* command : {"report", "plot"})
    expect_refusal({command, "out"}, 2, "lacks 1 point");
  EXPECT_TRUE(analysis()["curves"][0]["sms_for"].is_null());
  EXPECT_TRUE(analysis()["curves"][0]["deadline"].is_null());
  EXPECT_THAT(smscale({"analyze", "out"}).err, HasSubstr("No answers"));
  const std::string csv = text_of("out/results.csv");
  EXPECT_THAT(run({"--block-sizes", "32"}).err, HasSubstr("lacks 1 point"));
  EXPECT_EQ(text_of("out/results.csv"), csv);

  ASSERT_EQ(run().status, 0);
  EXPECT_FALSE(analysis()["curves"][0]["sms_for"].is_null());
  EXPECT_THAT(cells("status"), ElementsAre("ok", "ok"));
}

TEST_F(Keeping, WithoutItsCsvACutFolderIsExportedAsItIs) {
  write_experiment(two_curves("copy"));
  ASSERT_EQ(run().status, 0);
  keep_half_of_the_points();
  fs::remove(folder_ / "out/results.csv");
  for (const char* command : {"report", "plot"}) EXPECT_EQ(smscale({command, "out"}).status, 0);
  EXPECT_THAT(text_of("out/report.html"), HasSubstr("No answers"));
}

TEST_F(Keeping, AReleasesPointThatIsNowWrongIsNoLostPoint) {
  copy_recorded("h100/energy");
  std::string points = text_of("out/points.jsonl");
  const std::string no_reason = R"("reason":"")";
  points.replace(points.find(no_reason), no_reason.size(), R"("reason":"a run may skip work")");
  write_file(folder_ / "out/points.jsonl", points);
  EXPECT_EQ(smscale({"report", "out"}).status, 0);
  EXPECT_EQ(std::ranges::count(cells("status"), "wrong"), 1);
}

TEST_F(Keeping, AShardWithNothingToMeasureGivesUpItsOutdatedPoints) {
  write_experiment(two_curves("old"));
  ASSERT_EQ(run({"--shard", "2/2"}).status, 0);
  write_experiment(small_copy());
  EXPECT_EQ(run({"--shard", "2/2", "--replace"}).status, 0);
  EXPECT_THAT(rows(), IsEmpty());
}

TEST_F(Keeping, HalfOfAReleasesCorunOrProfileGivesNoAnswer) {
  for (const bool has_exports : {true, false}) {
    const auto halve = [&](const std::string& recorded) {
      copy_recorded(recorded);
      keep_half_of_the_points();
      if (!has_exports) fs::remove(folder_ / "out/results.csv");
    };
    halve("../tests/releases/0.2.0/results/corun");
    const nlohmann::json corun = analysis()["coruns"][0];
    EXPECT_FALSE(corun["splits"].empty());
    EXPECT_TRUE(corun["best"].is_null() && corun["deadline"].is_null()) << has_exports;

    halve("../tests/releases/0.2.0/results/profile");
    const Outcome outcome = smscale({"analyze", "out", "--json"});
    const nlohmann::json program = nlohmann::json::parse(outcome.out)["program"];
    EXPECT_FALSE(program["time_s"].empty());
    EXPECT_TRUE(program["spare_share"].is_null() && program["kernels_sms_for"].is_null())
        << has_exports;
    EXPECT_THAT(outcome.err, HasSubstr("cut short"));
  }
}

TEST_F(Keeping, ARunThatDiedGivesNoAnswerNorDoesItsMerge) {
  conditions_.program = FAULTY_PROGRAM;
  write_experiment(faulty("waits", "[32, 64]"));
  Job job = start(run_words());
  ASSERT_TRUE(workload_waits());
  job.signal_program(SIGKILL);
  job.wait();
  ASSERT_EQ(analysis()["curves"].size(), 1);
  EXPECT_TRUE(analysis()["curves"][0]["sms_for"].is_null());
  EXPECT_THAT(smscale({"merge", "out", "-o", "all"}).err, HasSubstr("No answers"));

  let_it_go();
  ASSERT_EQ(run().status, 0);
  EXPECT_FALSE(analysis()["curves"][0]["sms_for"].is_null());
}

TEST_F(Keeping, ARunWithoutNumbersReplacesNothing) {
  const Words gemm{"run", "--device", "cpu", "--workload", "gemm", "--replace", "-o", "out"};
  copy_recorded("h100/energy");
  expect_refusal(gemm, 1, "keeps its old results");
  copy_recorded("h200/profile-decode");
  expect_refusal(gemm, 2, "another kind of run");
}

TEST_F(Keeping, AWorkloadThatNowFailsKeepsItsOldNumbersBesideOneThatWorks) {
  conditions_.program = FAULTY_PROGRAM;
  const auto experiment = [&](const std::string& fault) {
    write_experiment(fmt::format(
        "[[workload]]\nname = 'faulty'\nlabel = 'a'\nblock_sizes = 64\nfault = '{}'\n{}", fault,
        faulty("none")));
  };
  experiment("none");
  ASSERT_EQ(run().status, 0);
  experiment("skips");
  expect_refusal(run_words({"--replace"}), 1, "keeps its old results");
}

TEST_F(Keeping, AnInterruptedReplacementGoesOnFromItsPoints) {
  conditions_.program = FAULTY_PROGRAM;
  write_experiment(faulty("none"));
  ASSERT_EQ(run().status, 0);
  const Files before = results();
  write_experiment(faulty("waits", "[32, 64]"));
  Job job = start(run_words({"--replace"}));
  ASSERT_TRUE(workload_waits());
  job.signal_group(SIGINT);
  EXPECT_EQ(job.wait().status, 130);
  EXPECT_TRUE(results() == before);

  const std::string first_point = text_of(fmt::format("out/{}/points.jsonl", replacement_folder));
  ASSERT_NE(first_point, "");
  let_it_go();
  ASSERT_EQ(run({"--replace"}).status, 0);
  EXPECT_THAT(text_of("out/points.jsonl"), testing::StartsWith(first_point));
  EXPECT_THAT(cells("label"), ElementsAre("waits", "waits"));
  EXPECT_FALSE(fs::exists(folder_ / "out" / replacement_folder));
}

TEST_F(Keeping, FiguresThatAreCutShortLeaveTheOldOnes) {
  copy_recorded("h100/energy");
  ASSERT_EQ(smscale({"report", "out"}).status, 0);
  conditions_.most_file_bytes = 12 << 10;
  for (const char* format : {"svg", "png", "pdf"}) {
    expect_refusal({"plot", "out", "--format", format}, 3, "cannot write");
  }
  expect_refusal({"report", "out"}, 3, "cannot write");

  const Files before = results();
  const Words words{"--default-signal=XFSZ", "sh", "-c", R"(ulimit -f 24; exec "$0" plot out)",
                    PROGRAM};
  EXPECT_EQ(Job({.program = "env"}, words, folder_.path()).wait().status, 3);
  EXPECT_TRUE(results() == before);
}

/// The parameter is a variable of failing_disk.cpp.
class KeepingAtEveryStep : public Keeping, public testing::WithParamInterface<std::string> {};

TEST_P(KeepingAtEveryStep, AReplacementLeavesTheOldResultsOrTheNewOnesWhole) {
  write_experiment(two_curves("old"));
  ASSERT_EQ(run().status, 0);
  fs::rename(folder_ / "out", folder_ / "old");
  write_experiment(two_curves("new"));

  std::set<std::string> seen;
  for (int step = 1;; ++step) {
    SCOPED_TRACE(step);
    fs::remove_all(folder_ / "out");
    fs::copy(folder_ / "old", folder_ / "out", fs::copy_options::recursive);
    const Files before = results();
    conditions_.environment = {{"LD_PRELOAD", FAILING_DISK},
                               {"ASAN_OPTIONS", "verify_asan_link_order=0"},
                               {GetParam(), std::to_string(step)}};
    const int status = run({"--replace"}).status;
    conditions_.environment = {};
    if (status == 0) break;
    ASSERT_EQ(status, GetParam() == "KILL_AT_RENAME" ? -SIGKILL : 3);

    const Results stored = read_results(folder_ / "out");
    const std::string label = stored.info.labels.at(0);
    seen.insert(label);
    EXPECT_THAT(stored.outer_labels(), ElementsAre(label));
    EXPECT_EQ(stored.count_ok_points(), 2);
    EXPECT_TRUE(stored.info.is_finished());
    if (label == "old") {
      EXPECT_TRUE(results() == before);
    }
    EXPECT_THAT(cells("label"), AnyOf(ElementsAre("old", "old"), ElementsAre("new", "new")));
    for (const auto& [path, text] : results()) {
      EXPECT_TRUE(!path.ends_with(".svg") || text.find("</svg>") != std::string::npos) << path;
    }

    ASSERT_EQ(run({"--replace"}).status, 0);
    EXPECT_THAT(cells("label"), ElementsAre("new", "new"));
    for (const auto& [path, text] : snapshot()) {
      EXPECT_THAT(path, Not(AnyOf(HasSubstr(replacement_folder), HasSubstr("committed"))));
    }
  }
  EXPECT_THAT(seen, ElementsAre("new", "old"));
}

INSTANTIATE_TEST_SUITE_P(KilledOrFull, KeepingAtEveryStep,
                         testing::Values("KILL_AT_RENAME", "FULL_AT_FSYNC"));

}  // namespace
}  // namespace smscale
