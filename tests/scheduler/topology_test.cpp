
#include <rapidcheck.h>

#include <smscale/topology.hpp>
#include <smscale/work_queue.hpp>

#include "helpers/testing.hpp"

namespace smscale {
namespace {

/// Ids with holes, GPCs of uneven size, and a TPC whose GPC is unknown.
Topology uneven() {
  return Topology{{SmSet{{2, 3, 8, 9}}, SmSet{{40, 41}}, SmSet{{0, 1, 6, 7, 12, 13}}}};
}

TEST(Topology, SpreadDealsWholeTpcsRoundRobin) {
  EXPECT_THAT(uneven().pick(3, Placement::spread).ids(), ElementsAre(0, 1, 2));
  EXPECT_THAT(uneven().pick(6, Placement::spread).ids(), ElementsAre(0, 1, 2, 3, 6, 7));
  EXPECT_FALSE(uneven().pick(10, Placement::spread).contains(40));
}

TEST(Topology, PackedFillsTheLargestGpcFirst) {
  EXPECT_THAT(uneven().pick(7, Placement::packed).ids(), ElementsAre(0, 1, 2, 6, 7, 12, 13));
}

TEST(Topology, WiderGroupsComeWholeBeforeWhatIsLeftOfAGpc) {
  EXPECT_THAT(uneven().pick(4, Placement::spread_4).ids(), ElementsAre(0, 1, 6, 7));
  EXPECT_THAT(uneven().pick(8, Placement::spread_4).ids(), ElementsAre(0, 1, 2, 3, 6, 7, 8, 9));
  EXPECT_FALSE(uneven().pick(10, Placement::spread_4).contains(40));
}

TEST(Topology, AClusterNeedsItsSmsInOneGpc) {
  EXPECT_EQ(uneven().largest_cluster(uneven().pick(4, Placement::spread)), 2);
  EXPECT_EQ(uneven().largest_cluster(uneven().pick(4, Placement::spread_4)), 4);
  EXPECT_EQ(uneven().largest_cluster(uneven().all()), 6);
}

TEST(Topology, RefusesWhatTheDeviceLacks) {
  EXPECT_THROW((void)uneven().pick(0, Placement::spread), std::out_of_range);
  EXPECT_THROW((void)uneven().pick(13, Placement::spread), std::out_of_range);
  EXPECT_THROW(SmSet{{sm_id_limit}}, std::out_of_range);
}

TEST(Topology, EachPickAddsOneSmToTheLast) {
  for (const Placement placement : {Placement::spread, Placement::packed, Placement::spread_4,
                                    Placement::spread_8, Placement::spread_16}) {
    SmSet last;
    for (int count = 1; count <= uneven().all().size(); ++count) {
      const SmSet pick = uneven().pick(count, placement);
      EXPECT_EQ(pick.size(), count);
      EXPECT_EQ(pick.without(last).size(), 1);
      last = pick;
    }
    EXPECT_EQ(last, uneven().all());
  }
}

TEST(Tiling, TilesCoverTheItemsEndToEnd) {
  EXPECT_TRUE(rc::check([] {
    const Tiling tiling{*rc::gen::inRange<std::uint64_t>(1, std::uint64_t{1} << 62),
                        *rc::gen::inRange<std::uint32_t>(1, 1 << 20)};
    const std::uint64_t index = *rc::gen::inRange<std::uint64_t>(0, tiling.tiles());
    const bool is_last = index + 1 == tiling.tiles();
    RC_ASSERT(tiling.tile(index).end() == (is_last ? tiling.items : tiling.tile(index + 1).begin));
    RC_ASSERT(tiling.tile(tiling.tiles() - 1).size > 0U);
    RC_ASSERT(tiling.tile(tiling.tiles() - 1).end() == tiling.items);
  }));
}

TEST(Batch, CheapTilesShareATicketUnlessTilesAreFew) {
  EXPECT_EQ(choose_batch({.bytes = 4096}, 1 << 24, 132, 1056), 8);
  EXPECT_EQ(choose_batch({.bytes = 4, .flops = 1e7}, 1 << 24, 132, 1056), 1);
  EXPECT_EQ(choose_batch({.bytes = 4}, 2000, 132, 1056), 1);
  EXPECT_EQ(choose_batch({}, 0, 1, 1), 1);
}

TEST(Batch, TicketsGrowWhereDramIsNotTheLimit) {
  EXPECT_EQ(choose_batch({.bytes = 32768}, 1 << 24, 33, 264), 1);
  EXPECT_EQ(choose_batch({.bytes = 32768}, 1 << 24, 32, 256), 2);
  EXPECT_EQ(choose_batch({.bytes = 32768}, 1 << 24, 4, 32), 16);
  EXPECT_EQ(choose_batch({.bytes = 1024, .flops = 131072}, 1 << 24, 132, 1056), 2);
}

TEST(Batch, OnlyBlocksWhoseWaitWouldShowDrawAhead) {
  EXPECT_TRUE(should_draw_ahead({.bytes = 32768}, 16, 8));
  EXPECT_TRUE(should_draw_ahead({}, 16, 8));
  EXPECT_TRUE(should_draw_ahead({.bytes = 1024, .flops = 1e6}, 132, 1));
  EXPECT_FALSE(should_draw_ahead({.bytes = 32768}, 132, 8));
  EXPECT_FALSE(should_draw_ahead({.bytes = 1024, .flops = 1e6}, 16, 8));
}

}  // namespace
}  // namespace smscale
