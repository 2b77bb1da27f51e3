#include <algorithm>
#include <numeric>
#include <random>

#include <smscale/stream.hpp>
#include <smscale/tile_kernels.cuh>

#include "helpers/gpu.hpp"

namespace smscale {
namespace {

using GpuQueue = GpuTest;

/// Counts the visits to each item, and to each SM by its own reading of %smid. It also passes a
/// value through shared memory, which racecheck faults unless a barrier separates the tiles.
struct Visit {
  unsigned* visits;
  unsigned* blocks_on_sm;
  bool has_worked = false;

  __device__ void operator()(Tile tile) {
    __shared__ std::uint64_t begin;
    if (threadIdx.x == 0) begin = tile.begin;
    __syncthreads();
    for (unsigned i = threadIdx.x; i < tile.size; i += blockDim.x) atomicAdd(&visits[begin + i], 1);
    has_worked = true;
  }

  __device__ void finish() const {
    if (threadIdx.x == 0 && has_worked) atomicAdd(&blocks_on_sm[this_sm()], 1);
  }
};

struct Outcome {
  std::uint64_t items_visited_once;
  std::map<SmId, unsigned> blocks_by_sm;
  RosterReport report;
};

Outcome visit_all(const SmSet& sms, const QueueOptions& options) {
  const Stream stream;
  const Queue queue{sms};
  const DeviceArray<unsigned> visits{options.tiling.items};
  const DeviceArray<unsigned> blocks_on_sm{sm_id_limit};
  visits.zero(stream);
  blocks_on_sm.zero(stream);
  run_tiles(queue, Visit{visits.data(), blocks_on_sm.data()}, options, stream);

  const std::vector<unsigned> counts = visits.download(stream);
  Outcome outcome{static_cast<std::uint64_t>(std::count(counts.begin(), counts.end(), 1U)),
                  {},
                  queue.report(stream)};
  const std::vector<unsigned> blocks = blocks_on_sm.download(stream);
  for (SmId id = 0; id < sm_id_limit; ++id) {
    if (blocks[id] != 0) outcome.blocks_by_sm[id] = blocks[id];
  }
  return outcome;
}

template <class Map>
std::vector<SmId> keys_of(const Map& map) {
  std::vector<SmId> ids;
  for (const auto& entry : map) ids.push_back(entry.first);
  return ids;
}

std::uint64_t tiles_in(const RosterReport& report) {
  std::uint64_t tiles = 0;
  for (const auto& entry : report.tiles_by_sm) tiles += entry.second;
  return tiles;
}

TEST_F(GpuQueue, DiscoveryFindsEverySmAndTheSameGroupsEachTime) {
  const Topology topology = Topology::discover();
  EXPECT_EQ(topology.all().size(), device_attribute(cudaDevAttrMultiProcessorCount));
  for (int i = 0; i < 10; ++i) EXPECT_EQ(Topology::discover().gpcs(), topology.gpcs());
}

TEST_F(GpuQueue, ExactlyTheChosenSmsWorkAtEveryCount) {
  const Topology topology = Topology::discover();
  for (const Placement placement : {Placement::spread, Placement::packed}) {
    for (int count = 1; count <= topology.all().size(); ++count) {
      const SmSet sms = topology.pick(count, placement);
      const unsigned quota = 1 + count % 4;
      const QueueOptions options{
          .tiling = {100'003, 100}, .block = {64}, .blocks_per_sm = static_cast<int>(quota)};
      const Outcome outcome = visit_all(sms, options);
      ASSERT_TRUE(outcome.report.fully_staffed);
      ASSERT_EQ(outcome.items_visited_once, options.tiling.items);
      ASSERT_EQ(keys_of(outcome.blocks_by_sm), sms.ids());
      ASSERT_EQ(keys_of(outcome.report.tiles_by_sm), sms.ids());
      for (const auto& [id, blocks] : outcome.blocks_by_sm) ASSERT_EQ(blocks, quota);
    }
  }
}

TEST_F(GpuQueue, EachTileRunsOnceAtOddSizes) {
  const Topology topology = Topology::discover();
  std::mt19937 random{1};
  for (const int threads : {1, 2, 31, 32, 33, 100, 257, 1023, 1024}) {
    for (const std::uint64_t items : {1, 7, 4099, 50'021}) {
      const int count = 1 + static_cast<int>(random() % topology.all().size());
      const Tiling tiling{items, static_cast<std::uint32_t>(threads + random() % 50)};
      const Outcome outcome =
          visit_all(topology.pick(count, Placement::spread),
                    {.tiling = tiling, .block = {threads}, .tile_cost = {4096}});
      SCOPED_TRACE(testing::Message{} << items << " items, " << threads << " threads, " << count);
      ASSERT_TRUE(outcome.report.fully_staffed);
      ASSERT_EQ(outcome.items_visited_once, items);
      ASSERT_EQ(tiles_in(outcome.report), tiling.tiles());
      ASSERT_EQ(outcome.report.tiles_by_sm.size(), std::min<std::uint64_t>(count, tiling.tiles()));
    }
  }
}

/// Sets each item's bit, and counts the items whose bit was not set before.
struct Mark {
  unsigned* bits;
  unsigned long long* fresh_items;
  unsigned long long* visits;
  std::uint64_t fresh = 0;
  std::uint64_t seen = 0;

  __device__ void operator()(Tile tile) {
    for (auto item = tile.begin + threadIdx.x; item < tile.end(); item += blockDim.x) {
      const unsigned bit = 1U << item % 32;
      fresh += (atomicOr(&bits[item / 32], bit) & bit) == 0;
      ++seen;
    }
  }

  __device__ void finish() const {
    atomicAdd(fresh_items, fresh);
    atomicAdd(visits, seen);
  }
};

TEST_F(GpuQueue, MoreThanTwoToThe32ItemsAndTiles) {
  constexpr std::uint64_t items = (std::uint64_t{1} << 32) + 1'000'003;
  const Stream stream;
  const Queue queue{Topology::discover().all()};
  const DeviceArray<unsigned> bits{items / 32 + 1};
  const DeviceArray<unsigned long long> counts{2};
  const Mark mark{bits.data(), counts.data(), counts.data() + 1};
  const auto expect_each_item_once = [&](auto launch) {
    bits.zero(stream);
    counts.zero(stream);
    launch();
    EXPECT_EQ(counts.download(stream), std::vector<unsigned long long>(2, items));
  };

  for (const int threads : {1, 333}) {
    const Tiling tiling{items, static_cast<std::uint32_t>(threads)};
    expect_each_item_once([&] { run_tiles(queue, mark, {tiling, {threads}}, stream); });
    EXPECT_EQ(tiles_in(queue.report(stream)), tiling.tiles());
  }
  expect_each_item_once([&] { launch_block_per_tile(mark, {items, 65'537}, {333}, stream); });
}

TEST_F(GpuQueue, BlocksThatNeverArriveEndInAReportNotAHang) {
  const SmSet no_such_sm{{sm_id_limit - 1}};
  const Outcome outcome =
      visit_all(no_such_sm, {.tiling = {1000, 10}, .patience = std::chrono::milliseconds{20}});
  EXPECT_FALSE(outcome.report.fully_staffed);
  EXPECT_EQ(outcome.items_visited_once, 0U);
}

TEST_F(GpuQueue, RefusesBlocksThatDoNotFit) {
  const SmSet all = Topology::discover().all();
  EXPECT_THROW(visit_all(all, {.tiling = {10, 1}, .block = {1025}}), std::invalid_argument);
  EXPECT_THROW(visit_all(all, {.tiling = {10, 1}, .block = {1024}, .blocks_per_sm = 3}),
               std::invalid_argument);
}

}  // namespace
}  // namespace smscale
