// Which SMs the tracer gives a launch, and that it never hangs the program.

#include <future>
#include <latch>

#include "trace/tracer_fixture.hpp"

namespace smscale {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::DoubleNear;
using testing::Each;
using testing::SizeIs;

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

}  // namespace
}  // namespace smscale
