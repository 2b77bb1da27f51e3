#include "trace/call_sequence.hpp"

#include <rapidcheck.h>

#include "helpers/testing.hpp"

namespace smscale {
namespace {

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
