#include "helpers/testing.hpp"
#include "plan/plan.hpp"

namespace smscale {
namespace {

Plan plan_of(const std::string& text, const DeviceInfo& device = {.sms = 132}) {
  const Catalog catalog{{.name = "a", .parameters = {parameter::count("n", 1, "")}},
                        {.name = "b"},
                        {.name = "call", .takes_block_size = false, .shape = Shape::launch}};
  return make_plan(parse_experiment(text, "x.toml", catalog), device);
}

std::string error_in(const std::string& text) {
  return error_of([&] { plan_of(text); });
}

std::string pair(const std::string& keys_of_a, const std::string& second, const std::string& keys) {
  return fmt::format(
      "[[workload]]\nname = 'a'\n{0}\n[[workload]]\nname = '{1}'\n"
      "[[corun]]\nworkloads = ['a', '{1}']\n{2}\n",
      keys_of_a, second, keys);
}

TEST(Corun, EachSideIsMeasuredAloneAndBesideTheOther) {
  const Plan plan = plan_of(pair("", "b", "splits = [16, '50%', 'max']"));
  ASSERT_EQ(plan.curves.size(), 10U);
  EXPECT_THAT(plan.curves[0].counts, ElementsAre(16, 66));
  EXPECT_THAT(plan.curves[3].counts, ElementsAre(66, 116));
  EXPECT_FALSE(plan.curves[0].setup.has_neighbour());
  EXPECT_THAT(plan.curves[9].counts, ElementsAre(132));
  EXPECT_EQ(plan.curves[9].setup.corun, (CorunPart{"a beside b", NeighbourState::idle,
                                                   CorunSide::second, Arrangement::shared}));
  EXPECT_EQ(plan.curves[3].setup.corun,
            (CorunPart{"a beside b", NeighbourState::running, CorunSide::second}));
}

TEST(Corun, AChangeToOneSideOutdatesTheOthersPointsBesideIt) {
  const Plan before = plan_of(pair("n = 1", "b", ""));
  const Plan after = plan_of(pair("n = 2", "b", ""));
  EXPECT_EQ(before.curves[1].work_id, after.curves[1].work_id);
  EXPECT_NE(before.curves[3].work_id, after.curves[3].work_id);
}

TEST(Corun, ALibraryCallSplitsWhereGreenContextsCan) {
  const Plan plan =
      plan_of(pair("", "call", "splits = '1..max'"), {.sms = 20, .green_counts = {8, 16, 20}});
  EXPECT_EQ(plan.curves[0].setup.limiter, LimiterKind::green);
  EXPECT_THAT(plan.curves[1].counts, ElementsAre(4, 12));
}

TEST(Corun, OnlyAListHasSplitsThatLeaveTheRestNoGroupOfOneGpc) {
  const std::vector<int> gpc(10);
  const DeviceInfo device{.sms = 30, .gpcs = {gpc, gpc, gpc}, .green_counts = {8, 16, 24, 30}};
  for (const char* keys : {"", "splits = 'auto'"}) {
    EXPECT_THAT(plan_of(pair("", "call", keys), device).curves[0].counts, ElementsAre(8, 16));
  }
  EXPECT_THAT(plan_of(pair("", "call", "splits = 24"), device).curves[0].counts, ElementsAre(24));
}

TEST(Corun, ARequestRateOutdatesBothSidesAndADeadlineNeither) {
  const Plan plain = plan_of(pair("", "b", ""));
  const Plan paced = plan_of(pair("requests_per_s = 30.5", "b", ""));
  EXPECT_NE(plain.curves[3].work_id, paced.curves[3].work_id);
  smscale::Setup stored;
  stored.set_flat_params(paced.curves[4].setup.flat_params());
  EXPECT_EQ(stored.corun, (CorunPart{"a beside b", NeighbourState::running, CorunSide::first,
                                     Arrangement::priority, 30.5}));
  const Plan urgent = plan_of(pair("deadline = '1s'", "b", ""));
  EXPECT_EQ(plain.work_ids(), urgent.work_ids());
  EXPECT_EQ(urgent.curves[0].first_deadline, Seconds{1});
}

TEST(Corun, MistakesNameTheCause) {
  EXPECT_THAT(error_in(pair("requests_per_s = 0", "b", "")), HasSubstr("from 1 to"));
  for (const std::string key : {"requests_per_s = 5", "deadline = '1s'"}) {
    EXPECT_THAT(error_in("[[workload]]\nname = 'a'\n" + key), HasSubstr("no effect"));
  }
  EXPECT_THAT(error_in(pair("n = [1, 2]", "b", "")), HasSubstr("one value"));
  EXPECT_THAT(error_in(pair("sms = 4", "b", "")), HasSubstr("no effect"));
  EXPECT_THAT(error_in(pair("", "call", "limiter = 'queue'")), HasSubstr("two tile workloads"));
  EXPECT_THAT(error_in(pair("", "b", "splits = 'max'")), HasSubstr("no split"));
  EXPECT_THAT(error_in(pair("label = 'A'", "b", "")), HasSubstr("did you mean \"A\""));
}

TEST(OtherAxes, TheXAxisMustBeOneOfAWorkloadThatIsDrawnOverIt) {
  const std::string coruns = "[plot]\nx = 'n'\n" + pair("", "b", "");
  EXPECT_EQ(error_in(coruns), "x.toml:2:5: x: no effect: a co-run has a figure of its own");
  const std::string call = "[[workload]]\nname = 'call'";
  EXPECT_THAT(error_in(coruns + call), HasSubstr("choose from: cache, load, sms"));
  EXPECT_THAT(error_in("[plot]\nx = 'block_size'\n" + call),
              HasSubstr("choose from: cache, load, sms"));
}

TEST(OtherAxes, OccupancyKeysAreAxesWhereTheyApply) {
  const Plan plan = plan_of(
      "[sweep]\nsms = 8\nblocks_per_sm = [1, 2]\nshared_bytes = '1KiB'\n[plot]\nx = "
      "'blocks_per_sm'\n"
      "[[workload]]\nname = 'a'\n[[workload]]\nname = 'call'\n");
  ASSERT_EQ(plan.curves.size(), 3U);
  EXPECT_EQ(plan.curves[1].setup.count(blocks_per_sm_axis), 2);
  EXPECT_EQ(plan.curves[1].setup.count(shared_bytes_axis), 1024);
  EXPECT_THAT(plan.curves[1].counts, ElementsAre(8));
  EXPECT_FALSE(plan.curves[2].setup.params.contains(blocks_per_sm_axis));

  EXPECT_THAT(error_in("[[workload]]\nname = 'a'\nlimiter = 'hold'\nblocks_per_sm = 1"),
              HasSubstr("no effect"));
  EXPECT_THAT(error_in("[plot]\nx = 'block_sizes'\n[[workload]]\nname = 'a'"),
              HasSubstr("did you mean \"block_size\""));
}

}  // namespace
}  // namespace smscale
