#include "trace/pass_log.hpp"

#include <rapidcheck.h>

#include "helpers/testing.hpp"

namespace smscale {
namespace {

using testing::DoubleNear;

Activity activity(CallId call, std::string_view name, std::uint64_t start_ns, std::uint64_t end_ns,
                  int blocks = 100) {
  return {call, name, {.grid = {blocks, 1, 1}, .block = {256, 1, 1}}, start_ns, end_ns};
}

TEST(PassLog, AKernelIsOneNameShapeAndRange) {
  PassLog log;
  for (const CallId call : {1, 2, 3, 4}) log.add(call, {});
  log.add(5, {.range = "mlp"});
  log.settle({activity(5, "a", 900, 910), activity(1, "a", 0, 100), activity(2, "b", 100, 150),
              activity(3, "a", 200, 500), activity(4, "a", 600, 620, 7)});
  const Pass pass = std::move(log).pass();

  ASSERT_EQ(pass.tallies.size(), 4);
  EXPECT_EQ(pass.tallies[0].calls, 2);
  EXPECT_THAT(pass.tallies[0].time_s, DoubleNear(400e-9, 1e-15));
  EXPECT_EQ(pass.tallies[2].kernel.shape.blocks(), 7);
  EXPECT_EQ(pass.tallies[3].kernel.range, "mlp");
  EXPECT_THAT(pass.sequence, ElementsAre(Calls{0}, Calls{1}, Calls{0}, Calls{2}, Calls{3}));
  EXPECT_THAT(pass.longest_launch_s, DoubleNear(300e-9, 1e-15));
}

TEST(PassLog, AGraphNeedsWhatItsNodesNeedAndTellsTheirOverlap) {
  Activity clustered = activity(1, "a", 0, 100);
  clustered.shape.cluster = 8;
  Activity cooperative = activity(1, "b", 60, 200, 90);
  cooperative.is_cooperative = true;
  cooperative.blocks_per_sm = 4;
  PassLog log;
  log.add(1, {.signature = 42});
  log.settle({cooperative, clustered});
  const Pass pass = std::move(log).pass();

  EXPECT_EQ(pass.launches, 1);
  EXPECT_EQ(pass.needs.at(42), (Needs{.cluster = 8, .sms = 23}));
  for (const Tally& tally : pass.tallies) EXPECT_THAT(tally.overlap_s, DoubleNear(40e-9, 1e-15));
}

TEST(PassLog, OneCallThatWasNotHeldSpoilsItsKernel) {
  PassLog log;
  log.add(1, {.unconfined = Unconfined::stalled});
  log.add(2, {});
  log.add(3, {.unconfined = Unconfined::busy, .is_kernel = true});
  log.add(4, {.unconfined = Unconfined::capture, .is_kernel = true});
  log.settle({activity(1, "a", 0, 9), activity(2, "a", 10, 19), activity(9, "unseen", 20, 29)});
  EXPECT_EQ(log.untimed_launches(), 1);
  const Pass pass = std::move(log).pass();
  EXPECT_EQ(pass.tallies.at(0).unconfined, Unconfined::stalled);
  EXPECT_EQ(pass.tallies.at(1).unconfined, Unconfined::unknown_call);
}

TEST(PassLog, RefusesTooManyKernels) {
  std::vector<Activity> all;
  for (CallId call = 1; call <= most_kernels + 1; ++call) {
    all.push_back(activity(call, "a", 0, 1, static_cast<int>(call)));
  }
  EXPECT_THAT(error_of<ProgramError>([&] { PassLog{}.settle(all); }), HasSubstr("limit of 20000"));
}

TEST(CallSequence, KeepsEveryCallOfALoopInBoundedRoom) {
  EXPECT_TRUE(rc::check([] {
    const auto period = *rc::gen::inRange<std::size_t>(1, 70);
    const auto calls = *rc::gen::element<std::size_t>(1, 300, 4001, 9000);
    CallSequence sequence;
    std::map<std::size_t, std::uint64_t> expected;
    for (std::size_t i = 0; i < calls; ++i) {
      sequence.add(i % period);
      ++expected[i % period];
    }
    std::map<std::size_t, std::uint64_t> found;
    for (const auto& [kernel, count] : sequence.calls()) found[kernel] += count;
    RC_ASSERT(found == expected);
    RC_ASSERT(sequence.calls().size() <= most_sequence_entries);
  }));
}

TEST(CallSequence, KeepsThePhasesOfALongPassInOrder) {
  CallSequence sequence;
  for (std::size_t i = 0; i < 200'000; ++i) sequence.add((i < 100'000 ? 2 : 0) + (i % 2));
  const std::vector<Calls> calls = sequence.calls();
  EXPECT_EQ(calls.front().kernel, 2);
  EXPECT_EQ(calls.back().kernel, 1);
}

}  // namespace
}  // namespace smscale
