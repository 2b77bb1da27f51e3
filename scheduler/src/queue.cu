#include <stdexcept>
#include <string>

#include <smscale/queue.hpp>

namespace smscale {
namespace {

__global__ void set_counter_kernel(unsigned long long* counter, std::uint64_t value) {
  *counter = value;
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

  // Each worker is dealt its first ticket, so the counter starts past those.
  set_counter_kernel<<<1, 1, 0, stream>>>(next_tile_.data(), std::uint64_t{batch} * workers);
  cuda_check(cudaGetLastError(), "resetting the queue");

  // Nothing but a grid that fills the GPU is sure to reach every chosen SM.
  const int grid = facts.resident_blocks * device_attribute(cudaDevAttrMultiProcessorCount);
  return {.grid = static_cast<unsigned>(grid),
          .block = options.block,
          .queue = {options.tiling, tiles, batch, next_tile_.data()},
          .roster = roster_.open(quota, options.patience, stream),
          .stream = stream};
}

}  // namespace smscale
