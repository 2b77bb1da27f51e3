// Work with the habits of real kernels gets a true number, or none and the cause.

#include <nlohmann/json.hpp>

#include "cli/sources.hpp"

namespace smscale {
namespace {

using testing::Contains;
using testing::Each;

std::string habit(const std::string& name, const std::string& keys = "") {
  return fmt::format("[[workload]]\nsource = '" SOURCE_DIR
                     "/tests/cli/sources/habits.cu'\n"
                     "name = '{}'\n{}\n",
                     name, keys);
}

/// Labelled with how it launches.
std::string negate(const std::string& how, const std::string& keys = "") {
  return habit("negate", fmt::format("label = '{0}'\nhow = '{0}'\n{1}", how, keys));
}

const std::string nested =
    "[[workload]]\nsource = '" SOURCE_DIR
    "/tests/cli/sources/nested.cu'\n"
    "kernel = 'nested'\nnvcc_flags = '-rdc=true'\ngrid = 1\nblock = 1\nsms = 'max'\n"
    "args = [{ type = 'float32', count = 256, output = true }]\n";

/// Each side alone on the whole GPU, in two streams and with a priority; and alone and beside the
/// other at each split.
constexpr std::size_t points_of_a_corun(std::size_t splits) { return 2 * (3 + (2 * splits)); }

TEST_F(Sources, TheHabitsCompileWithoutAGpu) {
  const Outcome outcome = compile(negate("forked") + nested);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
}

class GpuHabits : public GpuSources {
 protected:
  /// One compile serves all of these tests.
  GpuHabits() {
    conditions_.environment["XDG_CACHE_HOME"] =
        std::filesystem::temp_directory_path() / "smscale-test-cache";
  }

  /// With the default settings, but for those of `text`. Returns the exit status.
  [[nodiscard]] int run_file(const std::string& text) {
    write_file(folder_ / "x.toml", text);
    outcome_ = smscale({"run", "x.toml", "-o", "out"});
    return outcome_.status;
  }

  [[nodiscard]] std::vector<double> numbers_of(const std::string& label,
                                               const std::string& heading) const {
    std::vector<double> numbers;
    for (const std::string& cell : cells_of(label, heading)) numbers.push_back(std::stod(cell));
    return numbers;
  }

  [[nodiscard]] nlohmann::json analysis() const {
    return nlohmann::json::parse(smscale({"analyze", "out", "--json"}).out);
  }

  [[nodiscard]] bool has_clusters() const {
    return smscale({"device"}).out.find("group of") != std::string::npos;
  }

  Outcome outcome_{};
};

TEST_F(GpuHabits, WorkOutsideAGreenContextIsWrong) {
  EXPECT_EQ(
      run_file("[sweep]\nsms = [8, '75%', 'max']\nlimiter = 'green'\n" + negate("forked") +
               negate("early-graph") + negate("forked-inside") + negate("cooperatively-inside")),
      1);
  for (const char* escapes : {"forked", "early-graph"}) {
    EXPECT_THAT(cells_of(escapes, "status"), ElementsAre("wrong", "wrong", "ok")) << outcome_.err;
    EXPECT_THAT(cells_of(escapes, "reason"), Contains(HasSubstr("make_stream")));
  }
  for (const char* stays : {"forked-inside", "cooperatively-inside"}) {
    EXPECT_THAT(cells_of(stays, "status"), ElementsAre("ok", "ok", "ok")) << outcome_.err;
  }
}

TEST_F(GpuHabits, ANeighbourOutsideItsGreenContextSpoilsTheCorun) {
  EXPECT_EQ(run_file(negate("forked") + negate("plainly") +
                     "[[corun]]\nworkloads = ['forked', 'plainly']\nsplits = '50%'\n"),
            1);
  EXPECT_THAT(cells_of("plainly", "corun_arrangement"),
              ElementsAre("shared", "", "shared", "priority", ""));
  EXPECT_THAT(cells_of("plainly", "neighbour"),
              ElementsAre("idle", "idle", "running", "running", "running"));
  EXPECT_THAT(cells_of("forked", "status"), ElementsAre("ok", "wrong", "ok", "ok", "wrong"))
      << outcome_.err;
  EXPECT_THAT(cells_of("plainly", "status"), ElementsAre("ok", "ok", "ok", "ok", "wrong"));
}

TEST_F(GpuHabits, ANeighbourKeepsRunningWhateverTheTwoLengths) {
  conditions_.cores = 3;
  ASSERT_EQ(run_file("[measure]\nprecision = '10%'\n" + small_copy("label = 'short'\n") +
                     "[[workload]]\nname = 'fma'\n[[workload]]\nname = 'empty'\n"
                     "[[corun]]\nworkloads = ['fma', 'empty']\nsplits = ['25%', '75%']\n"
                     "[[corun]]\nworkloads = ['fma', 'short']\nsplits = ['25%', '75%']\n"),
            0)
      << outcome_.err;
  EXPECT_THAT(cells("status"), AllOf(testing::SizeIs(2 * points_of_a_corun(2)), Each("ok")));
}

TEST_F(GpuHabits, PressureLeavesTheProofAsItIsAndHasItsRate) {
  ASSERT_EQ(run_file(small_copy("sms = 8\npressure = ['memory', 'cache']")), 0) << outcome_.err;
  EXPECT_THAT(cells("status"), AllOf(testing::SizeIs(4), Each("ok")));
  EXPECT_THAT(cells("sms"), ElementsAre("8", Not("8"), "8", Not("8")));
  EXPECT_THAT(cells("pressure_gb_per_s"), ElementsAre(Not(""), "", Not(""), ""));
}

TEST_F(GpuHabits, ACorunOfShortRunsIsNotLimitedByTheHost) {
  conditions_.cores = 3;  // for each side, and for the thread that watches them
  if (cores_at_hand() < conditions_.cores) GTEST_SKIP() << "too few cores";
  ASSERT_EQ(run_file("[measure]\nprecision = '10%'\n" + small_copy("") +
                     "[[workload]]\nname = 'empty'\n[[corun]]\nworkloads = ['copy', 'empty']\n"
                     "splits = '50%'\nlimiter = 'green'\n"),
            0)
      << outcome_.err;
  EXPECT_THAT(cells("reason"),
              AllOf(testing::SizeIs(points_of_a_corun(1)), Each(Not(HasSubstr("host")))));
}

TEST_F(GpuHabits, ACorunHasBothSides) {
  ASSERT_EQ(
      run_file(
          "[measure]\nprecision = '10%'\n" + small_copy("") +
          "[[workload]]\nname = 'fma'\n[[corun]]\nworkloads = ['copy', 'fma']\nsplits = '50%'\n"),
      0)
      << outcome_.err;
  EXPECT_THAT(cells("status"), AllOf(testing::SizeIs(points_of_a_corun(1)), Each("ok")));
  EXPECT_THAT(cells("load"), Each("sustained"));
}

TEST_F(GpuHabits, ABurstOfTensorWorkHasNoThrottledPoint) {
  ASSERT_EQ(run_file("[[workload]]\nname = 'gemm'\nm = 8192\nn = 8192\nk = 8192\n"
                     "sms = '90%..max'\n"),
            0)
      << outcome_.err;
  EXPECT_THAT(cells("throttled"), Each("false"));
  EXPECT_THAT(cells("load"), Each("burst"));
}

TEST_F(GpuHabits, ASustainedPointHasItsClockAndItsWatts) {
  ASSERT_EQ(run_file("[measure]\nload = 'sustained'\n[plot]\nx = 'load'\n[[workload]]\n"
                     "name = 'fma'\nsms = '50%'\nlimiter = ['queue', 'hold', 'green']\n"),
            0)
      << outcome_.err;
  EXPECT_THAT(cells("cache"), ElementsAre("warm", "warm", "warm"));
  EXPECT_THAT(numbers_of("fma", "clock_mhz"), Each(testing::Gt(100)));
  EXPECT_THAT(numbers_of("fma", "watts"), Each(testing::Gt(5)));
}

TEST_F(GpuHabits, ARunsEnergyIsItsPowerOverItsTime) {
  ASSERT_EQ(
      run_file("[measure]\nenergy = true\n[[workload]]\nname = 'fma'\nsms = ['12.5%', 'max']\n"), 0)
      << outcome_.err;
  const std::vector<double> watts = numbers_of("fma", "watts");
  ASSERT_EQ(watts.size(), 2);
  EXPECT_GT(watts[1], watts[0]);
  for (const std::size_t i : {0, 1}) {
    const double joules = watts[i] * numbers_of("fma", "time_ms")[i] / 1e3;
    EXPECT_NEAR(numbers_of("fma", "joules")[i] / joules, 1, 0.2);
  }
}

TEST_F(GpuHabits, OneBlockNeedsOneSm) {
  ASSERT_EQ(run_file("[measure]\nsamples = 101\n[sweep]\nsms = [1, '50%', 'max']\n" +
                     negate("plainly", "items = 256")),
            0);
  EXPECT_EQ(analysis()["curves"][0]["sms_for"]["99"], 1);
  EXPECT_GT(read_results(folder_ / "out").info.devices[0].timer_tick_s, 0);
}

TEST_F(GpuHabits, WhatOneWorkloadSetsAsideIsGoneForTheNext) {
  ASSERT_EQ(run_file("[sweep]\nsms = 'max'\n" + negate("plainly") + negate("sets-l2-aside") +
                     negate("forked")),
            0);
  const double before = numbers_of("plainly", "set_aside").at(0);
  if (numbers_of("sets-l2-aside", "set_aside").at(0) == before) GTEST_SKIP() << "nothing to set";
  EXPECT_THAT(numbers_of("forked", "set_aside"), ElementsAre(before));
}

TEST_F(GpuHabits, AKernelThatLaunchesKernelsLeavesTheNextAlone) {
  ASSERT_EQ(
      run_file(nested +
               "[[workload]]\nname = 'fma'\nsms = [16, 'max']\nlimiter = ['queue', 'green']\n"),
      0)
      << outcome_.err;
  EXPECT_THAT(cells("status"), AllOf(testing::SizeIs(5), Each("ok")));
}

TEST_F(GpuHabits, PinnedLinesDoNotSurviveTheFlush) {
  if (!has_clusters()) GTEST_SKIP() << "this GPU may pin no lines";
  ASSERT_EQ(run_file("[measure]\ncache = ['cold', 'warm']\n[sweep]\nsms = 'max'\n" +
                     habit("chase", "label = 'free'") +
                     habit("chase", "label = 'pinned'\npinned = true") +
                     habit("chase", "label = 'hinted'\nhinted = true")),
            0);
  const std::vector<double> cold_and_warm = numbers_of("free", "time_ms");
  for (const char* label : {"pinned", "hinted"}) {
    EXPECT_GT(numbers_of(label, "time_ms").at(0), (cold_and_warm.at(0) + cold_and_warm.at(1)) / 2)
        << label;
  }
}

TEST_F(GpuHabits, RunsThatDoLessThanTheFirstAreWrong) {
  ASSERT_EQ(run_file("[sweep]\nsms = [8, 'max']\n" + habit("leftover") + habit("chase")), 1);
  EXPECT_THAT(cells_of("leftover", "status"), ElementsAre("wrong", "wrong"));
  EXPECT_THAT(cells_of("leftover", "reason"), Each(HasSubstr("the first run took")));
  EXPECT_THAT(cells_of("chase", "reason"), ElementsAre("", ""));
}

TEST_F(GpuHabits, ClustersGetAPlacementThatFits) {
  if (!has_clusters()) GTEST_SKIP() << "no clusters";
  const std::string clusters = "source = '" SOURCE_DIR
                               "/tests/cli/sources/habits.cu'\n"
                               "name = 'negate'\nhow = 'in-clusters'\nitems = 1_048_576\n";
  ASSERT_EQ(
      run_file("[sweep]\nsms = [4, 8, 16, 'max']\n[[workload]]\nlabel = 'default'\n" + clusters +
               "[[workload]]\nlabel = 'named'\nplacement = 'spread'\nsms = 16\n" + clusters +
               "[[workload]]\nlabel = 'fine'\nlimiter = 'green-fine'\nsms = 4\n" + clusters),
      0)
      << outcome_.err;
  EXPECT_THAT(cells_of("default", "status"), ElementsAre("skipped", "ok", "ok", "ok"));
  EXPECT_THAT(cells_of("default", "placement"), Each("spread:8"));
  EXPECT_THAT(cells_of("named", "reason"), ElementsAre(HasSubstr("spread:8"), ""));
  EXPECT_THAT(cells_of("fine", "status"), ElementsAre("skipped", "ok"));
}

TEST_F(GpuHabits, AStallNamesItsCause) {
  const std::string few = "items = 256\nsms = 'max'";
  EXPECT_EQ(run_file(negate("synchronizes", few) + negate("frees", few) + negate("floods", few) +
                     negate("cooperatively", "sms = 16") + negate("frees-in-metrics", "sms = 16")),
            1);
  EXPECT_THAT(cells_of("synchronizes", "reason"), ElementsAre(HasSubstr("it synchronizes")));
  EXPECT_THAT(cells_of("frees", "reason"), ElementsAre(HasSubstr("frees device memory")));
  EXPECT_THAT(cells_of("floods", "reason"), ElementsAre(HasSubstr("more launches than")));
  EXPECT_THAT(cells_of("cooperatively", "reason"), ElementsAre(HasSubstr("cooperative"), ""));
  EXPECT_THAT(cells_of("frees-in-metrics", "reason"), ElementsAre(HasSubstr("own_metrics"), ""));
}

TEST_F(GpuHabits, ClustersThatNoGpuCouldLaunchAreAFailure) {
  if (!has_clusters()) GTEST_SKIP() << "no clusters";
  EXPECT_EQ(run_file(negate("in-broken-clusters", "sms = 'max'")), 1);
  EXPECT_THAT(cells("status"), ElementsAre("crashed"));
}

}  // namespace
}  // namespace smscale
