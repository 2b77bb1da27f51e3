#include "trace/activity.hpp"

#include <numeric>

#include <rapidcheck.h>

#include "helpers/testing.hpp"
#include "trace/activity_collector.hpp"

namespace smscale {
namespace {

TEST(Activities, TheirSharesAddUpToTheTimeInWhichAnyRan) {
  EXPECT_TRUE(rc::check([] {
    std::vector<Activity> activities(*rc::gen::inRange(1, 12));
    std::set<std::uint64_t> busy_ns;
    for (Activity& activity : activities) {
      activity.start_ns = *rc::gen::inRange<std::uint64_t>(1, 100);
      activity.end_ns = activity.start_ns + *rc::gen::inRange<std::uint64_t>(0, 40);
      activity.stream = *rc::gen::inRange<std::uint32_t>(0, 3);
      for (auto ns = activity.start_ns; ns < activity.end_ns; ++ns) busy_ns.insert(ns);
    }
    remove_waits(activities);
    const std::vector<double> shares_s = shares_of_time_s(activities);
    const double sum_ns = 1e9 * std::reduce(shares_s.begin(), shares_s.end());
    RC_ASSERT(std::abs(sum_ns - static_cast<double>(busy_ns.size())) < 1e-6);
    for (std::size_t i = 0; i < shares_s.size(); ++i) {
      RC_ASSERT(shares_s[i] >= 0 && shares_s[i] <= activities[i].time_s() + 1e-15);
    }
  }));
}

TEST(ActivityCollector, KeepsOnlyWhatEndedOfThePassesOwnCalls) {
  ActivityCollector collector;
  const auto kept_of = [&](std::initializer_list<CallId> calls, std::uint64_t start_ns = 1) {
    for (const CallId call : calls) collector.receive({call, "k", {}, start_ns, 2});
    std::vector<CallId> kept;
    for (const Activity& activity : collector.take()) kept.push_back(activity.call);
    return kept;
  };
  constexpr CallId last = UINT32_MAX;
  EXPECT_THAT(kept_of({5}), IsEmpty());
  collector.open(last);
  collector.admit(last - 1);
  collector.ignore(1);
  EXPECT_THAT(kept_of({last - 2, last - 1, last, 0, 1}), ElementsAre(last - 1, last, 0));
  EXPECT_THAT(kept_of({1}), IsEmpty());
  EXPECT_THAT(kept_of({2}, 0), IsEmpty());
}

}  // namespace
}  // namespace smscale
