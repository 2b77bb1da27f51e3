#include "trace/ranges.hpp"

#include <future>

#include "helpers/testing.hpp"

namespace smscale {
namespace {

template <class Work>
auto on_another_thread(Work work) {
  return std::async(std::launch::async, work).get();
}

TEST(Ranges, OnlyTheOutermostOfItsNameIsAPass) {
  Ranges ranges;
  std::string events;
  ranges.mark_passes("step", [&] { events += '('; }, [&] { events += ')'; });
  EXPECT_EQ(ranges.push("epoch"), 0);
  for (int step = 0; step < 2; ++step) {
    ranges.push("step");
    EXPECT_EQ(ranges.innermost(), "");
    ranges.push("step");
    EXPECT_EQ(ranges.pop(), 2);
    events += '.';
    ranges.pop();
  }
  EXPECT_EQ(events, "(.)(.)");
  EXPECT_EQ(ranges.pop(), 0);
  EXPECT_EQ(ranges.pop(), -1);
}

TEST(Ranges, AThreadWithoutOneWorksForTheLeader) {
  Ranges ranges;
  ranges.restart();
  ranges.push("backward");
  EXPECT_EQ(on_another_thread([&] { return ranges.innermost(); }), "backward");
  EXPECT_EQ(on_another_thread([&] {
              ranges.push("loader");
              return ranges.innermost();
            }),
            "loader");
  EXPECT_EQ(ranges.innermost(), "backward");
}

TEST(Ranges, DomainsHaveTheirOwnStacksAndAnyThreadEndsAStartedOne) {
  Ranges ranges;
  const int domain = 0;
  ranges.push("library", &domain);
  ranges.push("program");
  ranges.pop(&domain);
  EXPECT_EQ(ranges.innermost(), "program");

  const Ranges::Id id = ranges.start("request");
  EXPECT_EQ(ranges.innermost(), "request");
  on_another_thread([&] { ranges.end(id); });
  EXPECT_EQ(ranges.innermost(), "program");
}

}  // namespace
}  // namespace smscale
