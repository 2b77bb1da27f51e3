// A results folder with other people's files, damage, upgrades and what killed runs leave.

#include <nlohmann/json.hpp>

#include "cli/trouble.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;
using testing::SizeIs;
using testing::StartsWith;

class FolderTrouble : public Trouble {
 protected:
  void replace_in(const std::string& file, const std::string& from, const std::string& to) const {
    std::string text = text_of(file);
    write(file, text.replace(text.find(from), from.size(), to));
  }

  template <class Edit>
  void edit_json(const std::string& file, Edit edit) const {
    Json json = Json::parse(text_of(file));
    edit(json);
    write(file, json.dump() + '\n');
  }

  const Words merge_{"merge", "out", "-o", "all"};
};

TEST_F(FolderTrouble, AUsersFileInAnotherFolderIsNotOverwritten) {
  for (const std::string name :
       {"report.html", "results.csv", "figures", "shard.json", "run.json"}) {
    make_folder(folder_ / "out");
    write("out/" + name, "mine");
    expect_refusal(run_words({"--replace"}), name);
    fs::remove_all(folder_ / "out");
  }
}

TEST_F(FolderTrouble, AUsersFileInAResultsFolderIsNotOverwritten) {
  ASSERT_EQ(run().status, 0);
  for (const std::string name : {"out/report.html", "out/results.csv"}) {
    write(name, "mine");
    expect_refusal(run_words({"--replace"}), name);
    expect_refusal({"report", "out"}, name);
    fs::remove(folder_ / name);
    ASSERT_EQ(run().status, 0);
  }
  for (const std::string name : {"out/figures/overview.gp", "out/figures/overview.svg"}) {
    write(name, "mine");
    expect_refusal({"plot", "out"}, name);
    EXPECT_THAT(run({"--replace"}).err, HasSubstr(name));
    EXPECT_EQ(text_of(name), "mine");
    EXPECT_THAT(text_of("out/report.html"), HasSubstr("which it did not write"));
    fs::remove(folder_ / name);
    ASSERT_EQ(run().status, 0);
  }
  write("out/figures/overview.png", "mine");
  expect_refusal({"plot", "out", "--format", "png"}, "overview.png");
  write("out/shard.json", "mine");
  expect_refusal(run_words(), "shard.json");
}

TEST_F(FolderTrouble, OwnFilesAreKnownWhenOldEmptiedOrUnlisted) {
  ASSERT_EQ(run().status, 0);
  replace_in("out/report.html", R"(<meta name="generator" content="smscale">)",
             R"(<a href="#map">Map</a>)");
  write("out/results.csv", "");
  fs::remove(folder_ / "out/figures/.written-by-smscale");
  EXPECT_EQ(run().status, 0);
  EXPECT_THAT(rows(), SizeIs(1));
}

TEST_F(FolderTrouble, BadLinesAreNamedAndStayInTheFile) {
  ASSERT_EQ(run().status, 0);
  const std::string good = text_of("out/points.jsonl");
  replace_in("out/points.jsonl", R"("status":"ok")", R"("status":"paused")");
  const std::string bad = text_of("out/points.jsonl") + good.substr(0, good.size() / 2) + '\n';
  write("out/points.jsonl", good + bad);

  for (const Words& words :
       {Words{"analyze", "out"}, {"report", "out"}, merge_, run_words({"--block-sizes", "64"})}) {
    const Outcome outcome = smscale(words);
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("points.jsonl:2 "), HasSubstr("paused"),
                                   HasSubstr("points.jsonl:3 ")));
  }
  EXPECT_THAT(cells("block_size"), ElementsAre("32", "64"));
  EXPECT_THAT(text_of("out/points.jsonl"), StartsWith(good + bad));

  write_experiment(small_copy("label = 'other'"));
  ASSERT_EQ(run({"--replace"}).status, 0);
  EXPECT_THAT(text_of("out/points.jsonl"), AllOf(HasSubstr(bad), Not(HasSubstr(good))));
}

TEST_F(FolderTrouble, AnUnreadLineIsNeverCreditedToAnotherDevice) {
  ASSERT_EQ(run().status, 0);
  replace_in("out/points.jsonl", R"("status":"ok")", R"("status":"paused")");
  const std::string line = text_of("out/points.jsonl");
  edit_json("out/run.json", [](Json& info) { info["devices"][0]["name"] = "Other"; });
  ASSERT_EQ(run().status, 0);
  EXPECT_THAT(text_of("out/points.jsonl"), StartsWith("# " + line));
}

TEST_F(FolderTrouble, ResumingKeepsWhatEarlierRunsWrote) {
  const Words shard{"--shard", "1/1"};
  ASSERT_EQ(run(shard).status, 0);
  edit_json("out/run.json", [](Json& info) {
    info["started"] = "2001-02-03T04:05:06Z";
    info["smscale"] = "0.0.9";
    info["command"] = {"long ago"};
    info["devices"][0]["max_clock_mhz"] = 1;
  });
  const std::string info = text_of("out/run.json");
  const std::string points = text_of("out/points.jsonl");

  ASSERT_EQ(run(shard).status, 0);
  EXPECT_EQ(text_of("out/run.json"), info);
  EXPECT_EQ(text_of("out/points.jsonl"), points);
  EXPECT_THAT(text_of("out/report.html"), HasSubstr("2001-02-03"));

  write_experiment(small_copy() + small_copy("label = 'added'"));
  ASSERT_EQ(run().status, 0);
  const Json later = Json::parse(text_of("out/run.json"));
  EXPECT_NE(later.at("smscale"), "0.0.9");

  write_experiment(small_copy());
  ASSERT_EQ(run({"--replace"}).status, 0);
  EXPECT_EQ(text_of("out/points.jsonl"), points);
}

TEST_F(FolderTrouble, OutdatedPointsAreBlamedOnWhatChanged) {
  ASSERT_EQ(run().status, 0);
  replace_in("x.toml", "samples = 3", "samples = 4");
  expect_refusal(run_words(), "another [measure] samples");
  write_experiment("[[workload]]\nname = 'copy'\nsize = 4096");
  expect_refusal(run_words(), "parameters that this experiment lacks");

  // Other code shows in a folder as another series.
  write_experiment(small_copy());
  fs::copy(folder_ / "out", folder_ / "new");
  edit_json("out/points.jsonl", [](Json& record) { record["series"] = "0123456789abcdef"; });
  expect_refusal(run_words(), "another build of smscale");
  edit_json("out/run.json", [](Json& info) { info["smscale"] = "0.0.9"; });
  expect_refusal(run_words(), "from smscale 0.0.9");
  expect_refusal({"merge", "new", "out", "-o", "all"}, "out is from smscale 0.0.9");
}

TEST_F(FolderTrouble, ACommentChangesNoBuiltInWorkloadsFingerprint) {
  write("hash.cmake", "include(\"" SOURCE_DIR
                      "/cmake/HashCode.cmake\")\n"
                      "smscale_hash_code(hash code.cu)\nmessage(${hash})\n");
  const auto hash_of = [&](const std::string& code) {
    write("code.cu", code);
    return Job{{.program = CMAKE_PROGRAM}, {"-P", "hash.cmake"}, folder_.path()}.wait().err;
  };
  const std::string plain = hash_of("f(int , \"a://b\");\n");
  EXPECT_EQ(hash_of("/// Why.\r\nf(int /*unused*/,\r\n  \"a://b\");  // \"so\"\r\n"), plain);
  EXPECT_NE(hash_of("f(int , \"a://c\");\n"), plain);
}

TEST_F(FolderTrouble, AMergeThatWasKilledAtAnyStepCanBeRunAgain) {
  ASSERT_EQ(run().status, 0);
  ASSERT_EQ(smscale(merge_).status, 0);
  const std::string csv = text_of("all/results.csv");
  const auto expect_rerun = [&] {
    EXPECT_EQ(smscale(merge_).status, 0);
    EXPECT_EQ(text_of("all/results.csv"), csv);
  };
  fs::rename(folder_ / "all/results.csv", folder_ / "all/results.csv.77.part");
  expect_rerun();

  for (const Words& left : {Words{"run.json.merging.77.part"},
                            {"run.json.merging", "points.jsonl.77.part"},
                            {"run.json.merging", "points.jsonl"}}) {
    fs::remove_all(folder_ / "all");
    make_folder(folder_ / "all");
    for (const std::string& name : left) write("all/" + name, "{");
    expect_rerun();
  }

  ASSERT_EQ(run({"--block-sizes", "64"}).status, 0);
  expect_refusal(merge_, "holds something already");
  fs::remove_all(folder_ / "all");
  make_folder(folder_ / "all");
  write("all/points.jsonl", "mine");
  expect_refusal(merge_, "holds something already");
}

TEST_F(FolderTrouble, ARunIsWholeWithItsStreamsClosedOrUnread) {
  conditions_.program = FAULTY_PROGRAM;
  write_experiment(faulty("prints"));
  for (const char* script : {R"("$@" 2>&-)", R"("$@" <&- >&- 2>&-)",
                             R"(mkfifo pipe; exec 4<>pipe 5>pipe 4<&-; "$@" >&5 2>&5)"}) {
    SCOPED_TRACE(script);
    fs::remove_all(folder_ / "out");
    EXPECT_EQ(in_shell(script, run_words()).status, 0);
    EXPECT_THAT(cells("status"), ElementsAre("ok", "ok", "ok"));
    EXPECT_THAT(text_of("out/report.html"), HasSubstr("<svg"));
    EXPECT_THAT(smscale({"analyze", "out"}).err, Not(HasSubstr("points.jsonl")));
  }
}

TEST_F(FolderTrouble, ShardsOfOneFileMergeHoweverItWasSaved) {
  ASSERT_EQ(run().status, 0);
  fs::rename(folder_ / "out", folder_ / "unix");
  std::string text = "\xEF\xBB\xBF";
  for (const char letter : text_of("x.toml")) text += letter == '\n' ? "\r\n" : std::string{letter};
  write("x.toml", text + "\r\n");
  ASSERT_EQ(run().status, 0);
  const Outcome outcome = smscale({"merge", "unix", "out", "-o", "all"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

}  // namespace
}  // namespace smscale
