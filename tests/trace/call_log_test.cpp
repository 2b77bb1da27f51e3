// What time the tracer gives a launch, and to which kernels.

#include <deque>

#include "trace/tracer_fixture.hpp"

namespace smscale {
namespace {

using namespace std::chrono_literals;
using testing::Pair;
using testing::SizeIs;
using Record = FakeKernel::Record;

/// In microseconds, by the kernel's name.
std::map<std::string, double> times_of(const Pass& pass, const TracedCall& call) {
  std::map<std::string, double> times;
  for (const Portion& portion : call.portions) {
    const KernelId& id = pass.kernels.at(portion.kernel).id;
    times[id.name + (id.is_unrecorded ? "?" : "")] = std::round(1e6 * portion.time_s);
  }
  return times;
}

TEST_F(TracerTest, TheClockTimesAKernelWhoseRecordIsLostLateOrWrong) {
  for (const Record record : {Record::lost, Record::late, Record::too_long}) {
    const Pass pass = dealt({66, 66}, [&] { launch(FakeKernel{.record = record}, 4); });
    EXPECT_THAT(pass.kernels, SizeIs(1));
    EXPECT_THAT(pass.calls, SizeIs(4));
    EXPECT_NEAR(pass.time_s(), 600e-6, 1e-8);
  }
}

TEST_F(TracerTest, AWarmUpWithoutAnyRecordNamesTheLikelyCause) {
  const auto trace = [&] {
    process_->pass({}, [&] { cuda().launch(FakeKernel{.record = Record::lost}); });
  };
  EXPECT_THAT(error_of<MachineError>(trace), HasSubstr("another profiler"));
}

TEST_F(TracerTest, WorkThatNoRecordCoversIsNamedAfterItsLaunch) {
  const FakeKernel parent{
      .name = "parent", .time_s = scaling(10e-6, 1), .blocks = 1, .hidden_s = scaling(1e-3)};
  const Pass pass = dealt({66}, [&] {
    launch(parent, 3);
    launch(FakeLaunch{.kernels = {{.record = Record::lost}}, .graph = 7}, 1);
  });
  EXPECT_THAT(times_of(pass, pass.calls.at(2)),
              ElementsAre(Pair("parent", 10), Pair("parent?", 2000)));
  EXPECT_THAT(times_of(pass, pass.calls.at(3)), ElementsAre(Pair("graph 1?", 100)));
}

TEST_F(TracerTest, AGraphsMomentsAreEachCountedOnce) {
  const FakeLaunch graph{
      .kernels = {{"producer"},
                  {.name = "waiter", .time_s = scaling(2e-6), .starts_early = true},
                  {"left", scaling(40e-6)},
                  {.name = "right", .time_s = scaling(60e-6), .stream = 1, .starts_early = true}},
      .graph = 7};
  const Pass pass = dealt({}, [&] { launch(graph, 1); });
  EXPECT_THAT(times_of(pass, pass.calls.at(0)),
              ElementsAre(Pair("graph 1?", 0), Pair("left", 20), Pair("producer", 100),
                          Pair("right", 40), Pair("waiter", 2)));
  std::deque<bool> overlaps(pass.kernels.size());
  std::ranges::transform(pass.kernels, overlaps.begin(), &TracedKernel::overlaps);
  EXPECT_THAT(overlaps, ElementsAre(false, false, true, true, false));
}

TEST_F(TracerTest, AGraphIsRecordedOnceOnEachCountAndAgainWhenItChanges) {
  for (const bool blocks_host : {false, true}) {
    process_ = &FakeProcess::start();
    const FakeLaunch graph{
        .kernels = {{.recorded_factor = 1.5}}, .graph = 7, .blocks_host = blocks_host};
    const Pass pass = dealt({}, [&] {
      launch(graph, 5);
      cuda().call("cuGraphExecUpdate_v2", 7);
      launch(graph, 2);
    });
    std::vector<double> times;
    for (const TracedCall& call : pass.calls) {
      if (!call.unconfined) times.push_back(times_of(pass, call).at("k"));
    }
    EXPECT_THAT(std::vector(times.end() - 3, times.end()), ElementsAre(100, 150, 100));
  }
}

TEST_F(TracerTest, AGraphKeepsItsNameUntilItIsDestroyed) {
  const Pass pass = dealt({}, [&] {
    for (const std::intptr_t graph : {7, 8, 7})
      launch(FakeLaunch{.kernels = {usual}, .graph = graph}, 1);
    cuda().call("cuGraphExecDestroy", 7);
    launch(FakeLaunch{.kernels = {usual}, .graph = 9}, 1);
  });
  EXPECT_NE(pass.calls.at(0).site.launch, pass.calls.at(1).site.launch);
  EXPECT_EQ(pass.calls[0].site.launch, pass.calls.at(2).site.launch);
  EXPECT_EQ(pass.calls[0].site.launch, pass.calls.at(3).site.launch);
}

TEST_F(TracerTest, AKernelOfBriefBlocksIsTimedWithoutCupti) {
  const FakeKernel brief{.blocks = 100'000, .recorded_factor = 1.07};
  const Pass warm_up = process_->pass({}, [&] { launch(brief, 1); });
  const Pass pass = process_->pass({.deal = Deal{}, .patience = 5s, .facts = warm_up.facts}, [&] {
    launch(brief, 1);
    cuda().launch(FakeKernel{.name = "next", .recorded_factor = 2});
  });
  EXPECT_THAT(times_of(pass, pass.calls.at(0)), ElementsAre(Pair("k", 100)));
  EXPECT_THAT(times_of(pass, pass.calls.at(1)), ElementsAre(Pair("next", 200)));
}

TEST_F(TracerTest, VeryManyCallsAreAllCountedInLittleRoom) {
  constexpr int calls = 40'000;
  const Pass pass = dealt({8}, [&] { launch(FakeKernel{.time_s = scaling(2e-6, 1)}, calls); });
  EXPECT_NEAR(pass.time_s(), calls * 2e-6, 1e-4);
  EXPECT_LT(pass.calls.size(), 1500);
  EXPECT_EQ(pass.calls.back().sms, 0);
}

TEST_F(TracerTest, CountersInRangesMakeNoKernelsPastALimit) {
  const Pass pass = process_->pass({}, [&] {
    for (int i = 0; i < 1000; ++i) {
      process_->ranges.push("op " + std::to_string(i));
      launch(usual, 1);
      process_->ranges.pop();
    }
  });
  EXPECT_THAT(pass.kernels, SizeIs(most_numbered_names + 1));
  EXPECT_EQ(pass.kernels.back().id.range, "op *");
}

TEST_F(TracerTest, RefusesTooManyKernels) {
  const auto trace = [&] {
    process_->pass({}, [&] {
      for (int blocks = 1; blocks <= static_cast<int>(most_kernels) + 1; ++blocks) {
        cuda().launch(FakeKernel{.blocks = blocks});
      }
    });
  };
  EXPECT_THAT(error_of<ProgramError>(trace), HasSubstr("limit of 20000"));
}

}  // namespace
}  // namespace smscale
