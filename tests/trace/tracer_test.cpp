#include <deque>
#include <future>
#include <latch>

#include "helpers/fake_cuda.hpp"
#include "helpers/testing.hpp"

namespace smscale {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::DoubleNear;
using testing::Each;
using testing::Pair;
using testing::SizeIs;
using Record = FakeKernel::Record;

const FakeKernel usual;

class TracerTest : public testing::Test {
 protected:
  /// After one call on the whole GPU, each new site gets these counts.
  Pass dealt(std::vector<int> deck, const std::function<void()>& body) {
    return process_->pass({.deal = Deal{.deck = std::move(deck)}, .patience = 5s}, body);
  }

  /// The SMs of so many calls. The first has another launch before it, and so is a site of its own.
  std::vector<int> launch(const auto& work, int calls) {
    std::vector<int> sms(calls);
    std::ranges::generate(sms, [&] { return cuda().launch(work); });
    return sms;
  }

  FakeCuda& cuda() { return process_->cuda; }

  FakeProcess* process_ = &FakeProcess::start();
};

/// In microseconds, by the kernel's name.
std::map<std::string, double> times_of(const Pass& pass, const TracedCall& call) {
  std::map<std::string, double> times;
  for (const Portion& portion : call.portions) {
    const KernelId& id = pass.kernels.at(portion.kernel).id;
    times[id.name + (id.is_unrecorded ? "?" : "")] = std::round(1e6 * portion.time_s);
  }
  return times;
}

std::vector<std::optional<Unconfined>> failures_of(const Pass& pass) {
  std::vector<std::optional<Unconfined>> failures(pass.calls.size());
  std::ranges::transform(pass.calls, failures.begin(), &TracedCall::unconfined);
  return failures;
}

TEST_F(TracerTest, HoldsNothingOutsideAPassOrInAWarmUp) {
  cuda().launch(FakeKernel{"before"});
  const Pass pass = process_->pass({}, [&] { launch(usual, 3); });
  EXPECT_EQ(cuda().holds, 0);
  ASSERT_THAT(pass.kernels, SizeIs(1));
  EXPECT_NEAR(pass.time_s(), 300e-6, 1e-8);
  EXPECT_THAT(pass.sequence, ElementsAre(Calls{0, 3}));
}

TEST_F(TracerTest, GivesEachCallOfANewSiteItsOwnCount) {
  std::vector<int> got;
  const Pass pass = dealt({8, 16, 24, 32, 40, 48, 56}, [&] { got = launch(usual, 11); });
  EXPECT_THAT(got, ElementsAre(132, 132, 8, 16, 24, 32, 40, 48, 132, 56, 132));
  for (std::size_t i = 0; i < got.size(); ++i) {
    EXPECT_EQ(pass.calls.at(i).sms, got[i]);
    EXPECT_NEAR(pass.calls[i].time_s(), 100e-6 * 132 / got[i], 1e-8);
  }
  EXPECT_FALSE(cuda().is_held());
}

TEST_F(TracerTest, FollowsTheDealOfAKnownSiteAndTellsNeighbours) {
  std::vector<int> got;
  const auto body = [&] { got = {cuda().launch(FakeKernel{"a"}), cuda().launch(FakeKernel{"b"})}; };
  const Pass first = dealt({8}, body);
  EXPECT_THAT(first.facts,
              testing::UnorderedElementsAre(testing::Key(first.calls.at(0).after),
                                            testing::Key(first.calls.at(1).site.before)));
  const Deal deal{.by_site = {{first.calls[1].site, {{0, 24}}}}};
  process_->pass({.deal = deal, .patience = 5s, .facts = first.facts}, body);
  EXPECT_THAT(got, ElementsAre(132, 24));
  // Without the facts, it does not know what the launch needs.
  process_->pass({.deal = deal, .patience = 5s}, body);
  EXPECT_THAT(got, ElementsAre(132, 132));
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

TEST_F(TracerTest, FindsTheSmsThatServeTheDeviceRuntime) {
  for (const int needed : {124, 3}) {
    process_ = &FakeProcess::start();
    const FakeKernel parent{.hidden_s = scaling(1e-3),
                            .stalls = [=](const SmSet& open) { return !open.contains(needed); }};
    const Pass pass = dealt(std::vector(30, 8), [&] { launch(parent, 35); });
    const auto stalls = std::ranges::count(failures_of(pass), Unconfined::stalled);
    EXPECT_EQ(stalls == 0, needed == 124);
    EXPECT_EQ(pass.calls.back().unconfined, std::nullopt);
    EXPECT_THAT(pass.calls.back().first_sms, Contains(needed));
  }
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

TEST_F(TracerTest, WhatCannotFitIsNotTried) {
  std::vector<int> clusters;
  std::vector<int> grids;
  const Pass pass = dealt({4, 16, 48}, [&] {
    clusters = launch(FakeKernel{.name = "clusters", .cluster = 8}, 5);
    grids = launch(FakeKernel{.name = "grid", .blocks = 40, .is_cooperative = true}, 5);
  });
  EXPECT_THAT(clusters, ElementsAre(132, 132, 132, 16, 48));
  EXPECT_THAT(grids, ElementsAre(132, 132, 132, 132, 48));
  EXPECT_EQ(pass.calls.at(2).unconfined, Unconfined::cluster);
  EXPECT_EQ(pass.calls.at(3).group, 8);
  EXPECT_EQ(pass.calls.at(8).unconfined, Unconfined::cooperative);
  EXPECT_THAT(failures_of(pass), Not(Contains(Unconfined::stalled)));
}

TEST_F(TracerTest, ALaunchThatStallsTwiceOnACountIsLeftAloneThere) {
  const FakeKernel kernel{.stalls = [](const SmSet& open) { return open.size() == 8; }};
  std::vector<int> got;
  const Pass pass = dealt({8, 8, 8, 16}, [&] { got = launch(kernel, 6); });
  EXPECT_THAT(got, ElementsAre(132, 132, 8, 8, 132, 16));
  EXPECT_EQ(std::ranges::count(failures_of(pass), Unconfined::stalled), 3);
}

TEST_F(TracerTest, ALongLaunchGetsMoreTimeOnFewerSms) {
  const Pass pass = dealt({8}, [&] { launch(FakeKernel{.time_s = scaling(3)}, 3); });
  EXPECT_THAT(failures_of(pass), Each(std::nullopt));
  EXPECT_THAT(pass.calls.back().time_s(), DoubleNear(49.5, 1e-6));
}

TEST_F(TracerTest, NamesWhyACallWasNotHeld) {
  const Pass pass = dealt({8}, [&] {
    launch(FakeLaunch{.kernels = {{"green"}}, .is_in_green_context = true}, 1);
    cuda().call("cuStreamBeginRecaptureToGraph");
    launch(FakeKernel{"beside a capture"}, 1);
    cuda().call("cuStreamEndCapture");
    cuda().refuses_holds = true;
    launch(FakeKernel{"crowded"}, 3);
    launch(FakeLaunch{.kernels = {{"new"}}, .call = "cuSomethingNew"}, 1);
  });
  using enum Unconfined;
  EXPECT_THAT(failures_of(pass), ElementsAre(green_context, capture, std::nullopt, std::nullopt,
                                             not_held, unknown_call));
}

TEST_F(TracerTest, LeavesOutAFailedLaunchAndAnotherContext) {
  const Pass pass = dealt({8}, [&] {
    launch(usual, 2);
    launch(FakeLaunch{.kernels = {usual}, .result = CUDA_ERROR_INVALID_VALUE}, 1);
    EXPECT_FALSE(cuda().is_held());
    launch(FakeLaunch{.kernels = {{"other"}}, .context = 2}, 3);
  });
  EXPECT_THAT(pass.calls, SizeIs(2));
  EXPECT_EQ(pass.foreign_launches, 3);
}

TEST_F(TracerTest, GoesOnAfterTheDeviceIsReset) {
  const Pass pass = dealt({8, 16}, [&] {
    launch(usual, 3);
    cuda().reset_device();
    EXPECT_THAT(launch(usual, 1), ElementsAre(16));
  });
  EXPECT_THAT(pass.calls, SizeIs(4));
}

TEST_F(TracerTest, AHoldEndsBeforeACallThatWaitsAndWhenTheProgramPauses) {
  dealt({8, 8}, [&] {
    launch(usual, 3);
    cuda().call("cuMemFree_v2", 0, [&] { EXPECT_FALSE(cuda().is_held()); });
    EXPECT_THAT(launch(usual, 1), ElementsAre(8));
    for (const auto end = from_now(10s); cuda().is_held() && Clock::now() < end;) {
      std::this_thread::sleep_for(1ms);
    }
    EXPECT_FALSE(cuda().is_held());
  });
}

TEST_F(TracerTest, NoHoldIsTakenWhileAnotherThreadWaitsForTheGpu) {
  dealt({8}, [&] {
    launch(usual, 2);
    std::latch has_entered{1};
    const std::jthread other{[&] {
      cuda().call("cuCtxSynchronize", 0, [&] {
        has_entered.count_down();
        std::this_thread::sleep_for(50ms);
        EXPECT_EQ(cuda().holds, 0);
      });
    }};
    has_entered.wait();
    EXPECT_THAT(launch(usual, 1), ElementsAre(8));
  });
}

TEST_F(TracerTest, ThreadsTakeTurnsAndEachCallGetsWhatItIsSaidToHave) {
  constexpr int threads = 6;
  constexpr int calls = 50;
  std::latch start{threads};
  std::multiset<int> got;
  const Pass pass = dealt({8, 16, 24, 32, 40, 48, 56, 64}, [&] {
    std::vector<std::future<std::vector<int>>> all(threads);
    std::ranges::generate(all, [&] {
      return std::async(std::launch::async, [&] {
        start.arrive_and_wait();
        return launch(usual, calls);
      });
    });
    for (auto& one : all) std::ranges::copy(one.get(), std::inserter(got, got.end()));
  });
  std::multiset<int> said;
  for (const TracedCall& call : pass.calls) {
    for (std::uint64_t i = 0; i < call.repeats; ++i) said.insert(call.sms == 0 ? 132 : call.sms);
  }
  EXPECT_EQ(said, got);
  EXPECT_GE(got.count(64), 1);
  EXPECT_EQ(cuda().overlapping_launches, 0);
}

TEST_F(TracerTest, AGpuThatStaysBusyDelaysTheProgramButNeverHangsIt) {
  process_ = &FakeProcess::start({.earlier_work = 50ms, .least_launch = 10ms, .end_of_pass = 50ms});
  std::vector<int> got;
  const auto trace = [&] {
    dealt({8, 8, 8}, [&] {
      launch(usual, 1);
      cuda().is_stuck = true;
      cuda().call("cuMemAlloc_v2");
      got = launch(usual, 4);
    });
  };
  EXPECT_THAT(error_of<ProgramError>(trace), HasSubstr("still busy"));
  EXPECT_THAT(got, ElementsAre(132, 132, 132, 132));
  cuda().is_stuck = false;
}

TEST_F(TracerTest, AnErrorEndsThePassButNeverReachesTheProgram) {
  const auto trace = [&](std::atomic<bool>& trouble) {
    dealt({8, 8, 8}, [&] {
      launch(usual, 2);
      trouble = true;
      launch(usual, 1);
      EXPECT_THAT(launch(usual, 2), Each(132));
    });
  };
  EXPECT_THAT(error_of<ProgramError>([&] { trace(cuda().has_faulted); }), HasSubstr("illegal"));
  cuda().has_faulted = false;
  EXPECT_THAT(error_of<MachineError>([&] { trace(cuda().drops_records); }), HasSubstr("no room"));
  cuda().drops_records = false;
  EXPECT_THAT(dealt({}, [&] { launch(usual, 1); }).calls, SizeIs(1));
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
