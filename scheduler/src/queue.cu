#include <stdexcept>
#include <string>
#include <utility>

#include <smscale/ptx.cuh>
#include <smscale/queue.hpp>

namespace smscale {
namespace {

/// One block of `sm_id_limit` threads.
__global__ void arm_kernel(WorkQueue queue, Roster roster) {
  // Each worker is dealt its first ticket, so the counter starts past those.
  const std::uint64_t workers = roster.sm_count * roster.quota;
  if (threadIdx.x == 0) *queue.next_tile = workers * queue.batch;
  // Every block will wait for its SM's rank, which a flush has sent back to DRAM.
  prefetch_into_l2(&roster.rank_of_sm[threadIdx.x]);
}

}  // namespace

Queue::Queue(const SmSet& sms) : roster_{sms} {
  if (sms.size() == 0) throw std::invalid_argument{"a queue needs at least one SM"};
}

PersistentLaunch Queue::arm(const QueueOptions& options, const KernelFacts& facts,
                            cudaStream_t stream) const {
  const int quota = options.blocks_per_sm != 0 ? options.blocks_per_sm : facts.resident_blocks;
  if (quota < 1 || quota > facts.resident_blocks) {
    throw std::invalid_argument{"an SM has room for " + std::to_string(facts.resident_blocks) +
                                " blocks of " + std::to_string(options.block.threads) +
                                " threads of this kernel"};
  }
  if (options.tiling.items_per_tile == 0) throw std::invalid_argument{"a tile needs an item"};

  const int sms = roster_.chosen().size();
  const int workers = sms * quota;
  const std::uint64_t tiles = options.tiling.tiles();
  const std::uint32_t batch = choose_batch(options.tile_cost, tiles, sms, workers);

  const std::uint64_t dealt = std::uint64_t{batch} * workers;
  const bool all_dealt = dealt >= tiles;
  // Each worker's last draw lies past the end.
  const bool can_draw_ahead = !all_dealt && std::in_range<std::uint32_t>(tiles + batch + dealt);
  const WorkQueue queue{
      .tiling = options.tiling,
      .tiles = tiles,
      .batch = batch,
      .next_tile = next_tile_.data(),
      .all_dealt = all_dealt,
      .draws_ahead = can_draw_ahead && should_draw_ahead(options.tile_cost, sms, quota)};
  const Roster roster = roster_.open(quota, options.patience, stream);
  arm_kernel<<<1, sm_id_limit, 0, stream>>>(queue, roster);
  cuda_check(cudaGetLastError(), "resetting the queue");

  // Nothing but a grid that fills the GPU is sure to reach every chosen SM.
  const int grid = facts.resident_blocks * device_attribute(cudaDevAttrMultiProcessorCount);
  return {.grid = static_cast<unsigned>(grid),
          .block = options.block,
          .queue = queue,
          .roster = roster,
          .stream = stream};
}

}  // namespace smscale
