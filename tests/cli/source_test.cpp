#include <algorithm>
#include <set>

#include <boost/algorithm/string/replace.hpp>
#include <cuda_runtime_api.h>

#include "cli/sources.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;
using testing::Each;

TEST_F(Sources, TheShippedKernelCompilesWithoutAGpu) {
  const std::string file = SOURCE_DIR "/experiments/saxpy.toml";
  const Outcome outcome = smscale({"plan", file, "--compile", "--arch", "sm_90"});
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("blas::axpy<float>"), HasSubstr("hold")));
}

TEST_F(Sources, AreCompiledAgainOnlyWhenAnIncludedHeaderChanges) {
  const std::string tables = blur("'float'");
  const Outcome first = compile(tables);
  ASSERT_EQ(first.status, 0) << first.err;
  EXPECT_THAT(first.err, HasSubstr("compiling"));
  EXPECT_THAT(compile(tables).err, IsEmpty());

  write_file(folder_ / odd / "include/scale.h", "#define SCALE 2 +\n\nnot C++\n");
  const Outcome broken = compile(tables);
  EXPECT_EQ(broken.status, 2);
  EXPECT_THAT(broken.err,
              AllOf(HasSubstr("x.toml:"), HasSubstr(std::string{odd} + "/include/scale.h(3)")));
  for (const auto& entry : fs::recursive_directory_iterator{folder_.path()}) {
    EXPECT_NE(entry.path().filename(), "ran");
  }
}

TEST_F(Sources, AMisspeltKernelOrAWrongArgumentListNamesTheCause) {
  const auto expect_refused = [&](const std::string& tables, const auto& cause) {
    const Outcome outcome = compile(tables);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, cause);
  };
  expect_refused(one_output("writes_zeroes"), HasSubstr("\"writes_zeroes\" is undefined"));
  expect_refused(
      one_output("writes_zeros") + "symbols = [{ name = 'weights', type = 'int32', count = 3 }]",
      HasSubstr("the symbol has another type"));
  expect_refused(one_output("clears_its_input"), HasSubstr("one entry for each"));
  expect_refused(kernel("takes_a_struct",
                        "grid = 1\nargs = [{ type = 'int64', value = 1 }, "
                        "{ type = 'int32', count = 1, output = true }]"),
                 HasSubstr("a struct by value"));
  expect_refused(
      kernel("writes_zeros", "grid = 1\nargs = [{ type = 'int32', count = 1, output = true }]"),
      HasSubstr("Position=1"));
}

TEST_F(Sources, ANewWorkloadRunsAndIsNotResumedOnceEdited) {
  ASSERT_EQ(smscale({"new", "mine"}).status, 0);
  EXPECT_EQ(smscale({"new", "mine"}).status, 2);
  EXPECT_EQ(smscale({"new", "my\"name"}).status, 2);
  EXPECT_EQ(smscale({"plan", "mine.toml", "--sm-count", "4"}).status, 0);

  write_experiment("[[workload]]\nsource = 'mine.cu'\nsize = '1MiB'\nfactor = [2, 3]\n");
  const Outcome outcome = run();
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(cells("status"), ElementsAre("ok", "ok"));

  write_file(folder_ / "mine.cu", boost::replace_all_copy(text_of("mine.cu"), "\n", "\r\n"));
  EXPECT_THAT(run().err, AllOf(HasSubstr("compiling"), HasSubstr("stored already")));

  write_file(folder_ / "mine.cu", text_of("mine.cu") + "int edited;\n");
  EXPECT_THAT(run().err, AllOf(HasSubstr("its source"), HasSubstr("--replace")));
}

TEST_F(Sources, AreNotResumedOnceALibraryOfTheSystemHasChanged) {
  make_folder(folder_ / "system");
  conditions_.environment["LIBRARY_PATH"] = conditions_.environment["LD_LIBRARY_PATH"] =
      folder_ / "system";
  const auto install = [&](const std::string& name, const std::string& version) {
    write_file(folder_ / "v.cpp", "int version() { return " + version + "; }");
    const Words words{"-shared", "-fPIC", "v.cpp", "-o", "system/" + name};
    ASSERT_EQ(Job({.program = CXX_PROGRAM}, words, folder_.path()).wait().status, 0);
  };
  ASSERT_EQ(smscale({"new", "mine"}).status, 0);
  write_file(folder_ / "mine.cu", text_of("mine.cu") + "int version();\nint used = version();\n");
  const Words gemm{"run", "--workload", "gemm", "--device", "cpu", "-o", "gemm"};
  write_experiment("[[workload]]\nsource = 'mine.cu'\nsize = '1MiB'\nlibraries = 'blas9'\n");
  const std::string cublas = fmt::format("libcublas.so.{}", CUDART_VERSION / 1000);

  for (const auto& [library, words] :
       {std::pair{std::string{"libblas9.so"}, run_words()}, std::pair{cublas, gemm}}) {
    install(library, "1");
    ASSERT_EQ(smscale(words).status, 0);
    install(library, "1");
    EXPECT_THAT(smscale(words).err, HasSubstr("stored already"));
    install(library, "2");
    const Outcome outcome = smscale(words);
    EXPECT_EQ(outcome.status, 2) << library;
    EXPECT_THAT(outcome.err, HasSubstr("--replace"));
  }
}

TEST_F(Sources, EveryShippedExperimentPlans) {
  int files = 0;
  for (const auto& entry : fs::directory_iterator{SOURCE_DIR "/experiments"}) {
    if (entry.path().extension() != ".toml") continue;
    const Outcome outcome = smscale({"plan", entry.path(), "--sm-count", "132"});
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    ++files;
  }
  EXPECT_GT(files, 10);
}

TEST_F(GpuSources, AKernelWithAllThatRealOnesNeedRuns) {
  write_experiment(blur("['half', '__nv_bfloat16']") + "block_sizes = [64, 1024]\n" +
                   "limiter = ['hold', 'green', 'none']\n" + launch_workload("name = 'scopy'"));
  const Outcome outcome = run_on_gpu("1,7");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(cells("status"), AllOf(testing::SizeIs(27), Each("ok")));
  for (const Record& record : read_results(folder_ / "out").records) {
    EXPECT_EQ(record.result.check,
              record.point.setup.label == "scopy" ? Check::expected : Check::reference_launch);
  }
}

TEST_F(GpuSources, LessWorkNeverPassesForSpeed) {
  write_experiment(
      kernel("assumes_256",
             "grid = 99\nblock_sizes = [128, 512]\n"
             "args = [{ type = 'float32', count = '99 * 256', fill = 'random', output = true }]") +
      kernel("clears_its_input",
             "grid = 'blocks'\nparams = { blocks = [3, 4] }\nargs = [{ type = 'int32', count = "
             "1024, fill = 7 }, "
             "{ type = 'int32', count = 1024, output = true }]") +
      one_output("writes_nothing") + one_output("writes_zeros") + one_output("small_blocks", "32") +
      "block_sizes = [128, 256]\n" + launch_workload("name = 'misbehaving'\nhow = 'escapes'"));
  EXPECT_EQ(run_on_gpu("max").status, 1);
  EXPECT_THAT(cells_of("assumes_256", "status"), ElementsAre("wrong", "ok"));
  EXPECT_THAT(cells_of("clears_its_input", "status"), ElementsAre("wrong", "ok"));
  EXPECT_THAT(cells_of("writes_nothing", "reason"), ElementsAre(HasSubstr("unchanged")));
  EXPECT_THAT(cells_of("writes_zeros", "reason"), ElementsAre(HasSubstr("all zero")));
  EXPECT_THAT(cells_of("small_blocks", "status"), ElementsAre("ok", "skipped"));
  EXPECT_THAT(cells_of("misbehaving", "reason"), ElementsAre(HasSubstr("escapes the timer")));
}

TEST_F(GpuSources, EachFailureGetsItsStatusAndAGoodWorkloadItsWholeCurve) {
  write_experiment(one_output("faults") + one_output("takes_seconds") +
                       launch_workload("name = 'misbehaving'") +
                       "[[workload]]\nname = 'fill'\nsize = '64TiB'\n" + small_copy(),
                   "2s");
  EXPECT_EQ(run_on_gpu("1..max").status, 1);
  const auto whole_curve = [&](const char* status) {
    return AllOf(testing::SizeIs(read_results(folder_ / "out").info.devices[0].sms), Each(status));
  };
  EXPECT_THAT(cells_of("faults", "status"), whole_curve("crashed"));
  EXPECT_THAT(cells_of("takes_seconds", "status"), whole_curve("timeout"));
  EXPECT_THAT(cells_of("misbehaving", "status"), whole_curve("stalled"));
  EXPECT_THAT(cells_of("fill", "status"), whole_curve("skipped"));
  EXPECT_THAT(cells_of("copy", "status"), whole_curve("ok"));
}

TEST_F(GpuSources, TheSidesOfACorunNeverShareAnSm) {
  write_experiment(
      "[[workload]]\nname = 'copy'\n[[workload]]\nname = 'reduce'\n"
      "[[corun]]\nworkloads = ['copy', 'reduce']\nsplits = '25%'\n"
      "[[corun]]\nworkloads = ['copy', 'reduce']\nsplits = '25%'\nlimiter = "
      "'green'\nlabel = 'green'\n");
  const Outcome outcome = smscale({"run", "x.toml", "-o", "out"});
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  const Results results = read_results(folder_ / "out");
  std::map<std::string, std::multiset<int>> sms_by_corun;
  for (const Record& record : results.records) {
    const auto& setup = record.point.setup;
    if (!setup.has_neighbour() || setup.arrangement() != Arrangement::split) continue;
    if (record.point.role == Role::repeat) continue;
    const std::vector<int>& ids = record.result.proof.sm_ids;
    sms_by_corun[setup.outer_label()].insert(ids.begin(), ids.end());
  }
  ASSERT_EQ(sms_by_corun.size(), 2U);
  for (const auto& [corun, sms] : sms_by_corun) {
    EXPECT_EQ(std::ssize(sms), results.info.devices[0].sms);
    EXPECT_EQ(std::ranges::adjacent_find(sms), sms.end());
  }
}

TEST_F(GpuSources, WaitersAreExactOnlyWhereABlockFillsAnSm) {
  write_experiment(
      "[[workload]]\nname = 'copy'\nlimiter = 'waiters'\nshared_bytes = [0, '60KiB', '120KiB']\n");
  EXPECT_EQ(run_on_gpu("8").status, 0);
  std::map<int, int> sms_by_resident_blocks;
  for (const Record& record : read_results(folder_ / "out").records) {
    if (record.result.status != Status::ok || record.point.sms_requested != 8) continue;
    sms_by_resident_blocks[record.result.metrics.blocks_per_sm] = record.result.sms;
  }
  ASSERT_GE(sms_by_resident_blocks.size(), 2);
  EXPECT_THAT(*sms_by_resident_blocks.begin(), testing::Pair(1, 8));
  EXPECT_GT(sms_by_resident_blocks.rbegin()->second, 8);
}

TEST_F(GpuSources, SerialisedKernelsStallAndNameTheCause) {
  conditions_.environment["CUDA_LAUNCH_BLOCKING"] = "1";
  write_experiment(small_copy("limiter = ['queue', 'hold']\n"));
  EXPECT_EQ(run_on_gpu("1").status, 1);
  EXPECT_THAT(cells("status"), Each("stalled"));
  EXPECT_THAT(cells("reason"), Each(HasSubstr("CUDA_LAUNCH_BLOCKING")));
}

}  // namespace
}  // namespace smscale
