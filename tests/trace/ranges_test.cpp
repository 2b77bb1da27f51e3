#include "trace/ranges.hpp"

#include <future>

#include "helpers/testing.hpp"

namespace smscale {
namespace {

template <class Work>
auto on_another_thread(Work work) {
  return std::async(std::launch::async, work).get();
}

TEST(Ranges, AStarMatchesAnyTextAndNothingElseIsSpecial) {
  const auto starts_a_pass = [](const std::string& pattern, const std::string& name) {
    Ranges ranges;
    bool has_started = false;
    ranges.mark_passes(pattern, [&] { has_started = true; }, [] {});
    ranges.push(name);
    return has_started;
  };
  for (const char* pattern : {"*", "step*", "*[12]", "s*p*1*]", "step [12]*"}) {
    EXPECT_TRUE(starts_a_pass(pattern, "step [12]")) << pattern;
  }
  for (const char* pattern : {"step", "tep*", "*[12", "step ?12]", "step [12]*]", "*2*1*"}) {
    EXPECT_FALSE(starts_a_pass(pattern, "step [12]")) << pattern;
  }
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
  const char* const domain = "mine";
  ranges.push("library", domain);
  ranges.push("program");
  ranges.pop(domain);
  EXPECT_EQ(ranges.innermost(), "program");

  const Ranges::Id id = ranges.start("request");
  EXPECT_EQ(ranges.innermost(), "request");
  on_another_thread([&] { ranges.end(id); });
  EXPECT_EQ(ranges.innermost(), "program");
}

TEST(Ranges, ThoseOfALibraryTakeNoKernelFromTheUsers) {
  Ranges ranges;
  ranges.push("sort", "mine");
  ranges.push("cub::DeviceRadixSort", "CCCL");
  EXPECT_EQ(ranges.innermost(), "sort");
}

TEST(Ranges, EachNumberInANameCanBeLeftOut) {
  EXPECT_EQ(without_numbers("aten::mm, seq = 120, op_id = 7"), "aten::mm, seq = *, op_id = *");
}

}  // namespace
}  // namespace smscale
