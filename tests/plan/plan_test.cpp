#include <algorithm>
#include <set>

#include <rapidcheck.h>

#include "sample_plan.hpp"

namespace smscale {
namespace {

std::vector<int> counts(std::string_view text, int max = 132) {
  Counts parsed;
  parsed.add(text);
  return parsed.resolve(max);
}

std::string work_id_of(const std::string& text) { return plan_of(text).curves.at(0).work_id; }

TEST(Counts, ARangeHasBothEndsAndAListIsSortedWithoutRepeats) {
  EXPECT_THAT(counts("1..max", 4), ElementsAre(1, 2, 3, 4));
  EXPECT_THAT(counts("8..max:8", 30), ElementsAre(8, 16, 24, 30));
  EXPECT_THAT(counts(" 16 .. MAX : x2 "), ElementsAre(16, 32, 64, 128, 132));
  EXPECT_THAT(counts("max, 50%, 0.1%, 66, 200"), ElementsAre(1, 66, 132, 200));
  EXPECT_THAT(counts("8..max", 4), ElementsAre(4, 8));
}

TEST(Counts, ASlipNamesItsCause) {
  const auto error = [](const char* text) { return error_of([&] { counts(text); }); };
  EXPECT_THAT(error("1-8"), HasSubstr("a range is written"));
  EXPECT_THAT(error("1...8"), HasSubstr("three dots"));
  for (const char* text : {"8..1", "max..8", "50%..8"}) {
    EXPECT_THAT(error(text), HasSubstr("backwards"));
  }
  EXPECT_THAT(error("1..8:0"), HasSubstr("1 or more"));
  EXPECT_THAT(error("1..8:x1"), HasSubstr("2 or more"));
  EXPECT_THAT(error("1,024"), HasSubstr("not thousands"));
  EXPECT_THAT(error("150%"), HasSubstr("100% at most"));
  EXPECT_THAT(error("-1"), HasSubstr("1 or more"));
  EXPECT_THAT(error("2.5"), HasSubstr("whole number"));
  EXPECT_THAT(error("1.."), HasSubstr("a number is missing"));
}

TEST(Counts, AListOfRangesIsTheUnionOfTheirMembers) {
  EXPECT_TRUE(rc::check([] {
    const int max = *rc::gen::inRange(1, 300);
    std::string text = "max";
    std::set expected{max};
    for (int ranges = *rc::gen::inRange(1, 5); ranges > 0; --ranges) {
      const int first = *rc::gen::inRange(1, 200);
      const int last = *rc::gen::inRange(first, 400);
      const int step = *rc::gen::inRange(1, 40);
      text += fmt::format(",{0}..{1}:{2}, {0}..{1}:x2", first, last, step);
      for (int count = first; count <= last; ++count) {
        const int ratio = count / first;
        const bool doubled = count % first == 0 && (ratio & (ratio - 1)) == 0;
        if (doubled || (count - first) % step == 0 || count == last) expected.insert(count);
      }
    }
    RC_ASSERT(std::ranges::equal(counts(text, max), expected));
  }));
}

TEST(Counts, AnyTextGivesAscendingCountsOrAnInputError) {
  const auto words = rc::gen::container<std::vector<std::string>>(
      rc::gen::element<std::string>("1", "8", "0", "max", "..", ".", ":", "x", "%", ",", "-"));
  EXPECT_TRUE(rc::check([&] {
    std::string text;
    for (const std::string& word : *rc::gen::scale(0.05, words)) text += word;
    try {
      const std::vector<int> found = counts(text);
      RC_ASSERT(found.at(0) >= 1);
      RC_ASSERT(std::ranges::adjacent_find(found, std::greater_equal{}) == found.end());
    } catch (const InputError& error) {
      RC_ASSERT(std::string{error.what()}.find('"') != std::string::npos);  // it quotes the slip
    }
  }));
}

TEST(Plan, EveryListIsAnAxis) {
  const Plan plan = plan_of(
      "[measure]\ncache = ['cold', 'warm']\n" +
      workload("copy",
               "size = [1, 2, 3]\nblock_sizes = [33, 64]\nplacement = ['spread', 'packed']\n"
               "limiter = ['queue', 'none']"));
  std::set<std::string> keys;
  for (const PlannedCurve& curve : plan.curves) {
    for (const int sms : curve.counts) keys.insert(key_of(curve.work_id, curve.point(sms)));
  }
  // Under "none" there is one point, and no placement.
  EXPECT_EQ(plan.points(), 2 * 3 * 2 * (8 + 8 + 1));
  EXPECT_EQ(keys.size(), plan.points());
  EXPECT_EQ(plan.curves.front().setup.cache(), Cache::cold);
  EXPECT_EQ(plan.curves.back().setup.cache(), Cache::warm);
}

TEST(Plan, ACurveThatMissesTheWholeDeviceGetsItAsAReference) {
  const PlannedCurve partial = plan_of(workload("copy", "sms = [1, 2, 132]")).curves.at(0);
  EXPECT_THAT(partial.counts, ElementsAre(1, 2, 8, 132));
  EXPECT_EQ(partial.point(8).role, Role::reference);
  EXPECT_EQ(partial.point(2).role, Role::sweep);
  EXPECT_EQ(plan_of(workload("copy")).curves.at(0).point(8).role, Role::sweep);
}

TEST(Plan, ListedSmsAreTheMostThatASweepCanTake) {
  const PlannedCurve curve = plan_of(workload("copy", "placement = [6, 0, 3]")).curves.at(0);
  EXPECT_THAT(curve.counts, ElementsAre(1, 2, 3, 8));
  EXPECT_EQ(curve.reference, 8);
  EXPECT_EQ(curve.setup.placement.text(), "ids 6 0 3");
  EXPECT_EQ(refusal_of(workload("copy", "placement = [6, 0]\nsms = 3")),
            "x.toml:1:1: 3 SMs are asked for, but the placement lists 2");
}

TEST(Plan, OnlyAHoldWhosePlacementIsNotNamedMayTakeAWiderGroup) {
  const auto curve = [](const std::string& keys) {
    return plan_of(workload("copy", keys)).curves.at(0);
  };
  EXPECT_TRUE(curve("limiter = 'hold'").may_regroup);
  EXPECT_FALSE(curve("limiter = 'queue'").may_regroup);
  EXPECT_FALSE(curve("limiter = 'hold'\nplacement = 'spread'").may_regroup);
  EXPECT_EQ(curve("placement = 'spread:8'").setup.placement.group, 8);
  EXPECT_THAT(refusal_of(workload("copy", "placement = 'spread:3'")), HasSubstr("spread:4"));
}

TEST(Plan, DefaultsFitTheDevice) {
  const auto fallback = [](const char* name, const char* key, const DeviceInfo& device) {
    return plan_of(workload(name), {}, device).curves.at(0).setup.params.at(key);
  };
  EXPECT_EQ(
      fallback("copy", "size", {.sms = 8, .cache_bytes = 50 << 20, .memory_bytes = 80ULL << 30}),
      Value{1 << 30});
  EXPECT_EQ(
      fallback("copy", "size", {.sms = 8, .cache_bytes = 200 << 20, .memory_bytes = 80ULL << 30}),
      Value{2L << 30});
  EXPECT_EQ(
      fallback("copy", "size", {.sms = 8, .cache_bytes = 1 << 20, .memory_bytes = 3ULL << 30}),
      Value{256 << 20});
  EXPECT_EQ(fallback("fma", "rounds", {.sms = 8}), Value{1000});
  EXPECT_EQ(fallback("fma", "rounds", {.is_cpu = true, .sms = 8}), Value{10});
}

TEST(Plan, CurvesThatCannotBeToldApartAreRefused) {
  const auto apart = HasSubstr("could not be told apart");
  EXPECT_THAT(refusal_of(workload("copy", "sms = 1") + workload("copy", "sms = 2")),
              AllOf(HasSubstr("x.toml:4:1:"), apart));
  EXPECT_THAT(refusal_of(workload("copy", "size = ['1KiB', 1024]")), apart);
  EXPECT_THAT(refusal_of(workload("copy") + workload("copy", "size = '1GiB'")), apart);
  EXPECT_THAT(refusal_of(workload("fma", "scale = [0.0, -0.0]")), apart);
  EXPECT_THAT(refusal_of(workload("copy", "limiter = ['queue', 'queue']")), apart);
  EXPECT_THAT(refusal_of(workload("copy") + workload("fma", "label = 'copy'")),
              HasSubstr("another workload has the label"));
  EXPECT_EQ(plan_of(workload("copy") + workload("copy", "label = 'again'")).curves.size(), 2);
}

TEST(Plan, ASweepPastTheLimitIsRefusedBeforeItIsExpanded) {
  const auto limit = HasSubstr("limit of 1000000");
  EXPECT_THAT(refusal_of(workload("copy", "sms = '1..4000000000'")), limit);
  EXPECT_THAT(refusal_of(workload("copy", "sms = [" + repeated("'1..1e6',", 5000) + ']')), limit);
  EXPECT_THAT(refusal_of(workload("copy", "sms = '1..1e6'\nblock_sizes = '1..1e6'")), limit);
  const std::string many = "[" + repeated("1,", 2000) + "]\n";
  EXPECT_THAT(refusal_of(workload("fma", "rounds = " + many + "scale = " + many + "fast = [" +
                                             repeated("true,", 2000) + ']')),
              limit);

  const std::string full = workload("copy", "sms = '1..1000'\nblock_sizes = '1..1000'");
  EXPECT_EQ(plan_of(full).points(), most_points);
  EXPECT_THAT(refusal_of(full + workload("gemm", "limiter = 'none'")), limit);
}

// Results folders hold these. If one changes, no stored run can be resumed.
TEST(Keys, NeverChange) {
  const PlannedCurve copy = plan_of(workload("copy", "size = '1GiB'")).curves.at(0);
  EXPECT_EQ(copy.work_id, "5ddb6db47d7b675c");
  EXPECT_EQ(key_of(copy.work_id, copy.point(4)), "efe01146547d69f4");
  EXPECT_EQ(key_of(copy.work_id, {copy.setup, 4, Role::reference}), "efe01146547d69f4");
  EXPECT_EQ(key_of(copy.work_id, {copy.setup, 4, Role::repeat}), "3e51924c9bfb230b");

  const PlannedCurve fma = plan_of("[measure]\nsamples = 7\nseed = 3\ncache = 'warm'\n" +
                                   workload("fma", "label = 'é'\nscale = 1e-7\nplacement = [2, 0]"))
                               .curves.at(0);
  EXPECT_EQ(fma.work_id, "39996fd0bd068819");
  EXPECT_EQ(key_of(fma.work_id, fma.point(2)), "eba1d2a7635d2fb4");
}

TEST(Keys, ASeriesChangesWithTheWorkAndNotWithItsLaunch) {
  const std::string plain = work_id_of(workload("copy"));
  for (const char* keys :
       {"size = 8", "label = 'b'", "[measure]\nseed = 2", "[measure]\nsamples = 5",
        "[measure]\nprecision = '1%'", "[measure]\ncache = 'warm'"}) {
    EXPECT_NE(work_id_of(workload("copy", keys)), plain) << keys;
  }
  for (const char* keys : {"size = '1024 MiB'", "sms = 2", "block_sizes = 32", "limiter = 'none'",
                           "placement = 'packed'", "[measure]\ntimeout = '1h'"}) {
    EXPECT_EQ(work_id_of(workload("copy", keys)), plain) << keys;
  }
  Catalog edited = sample_catalog();
  EXPECT_EQ(make_plan(default_experiment({"copy"}, edited), {.sms = 8}).curves.at(0).work_id,
            plain);
  edited[0].fingerprint = "code 2";
  EXPECT_NE(make_plan(default_experiment({"copy"}, edited), {.sms = 8}).curves.at(0).work_id,
            plain);
}

}  // namespace
}  // namespace smscale
