#include <algorithm>
#include <cmath>

#include <smscale/work_queue.hpp>

namespace smscale {
namespace {

/// One counter serves a few hundred million tickets a second. Tickets of this much traffic stay
/// under half of that at the bandwidth of an H200, and larger ones scatter DRAM accesses.
constexpr double least_ticket_bytes = 32 << 10;

/// Up to this count, SMs of an H100 lose more to the wait for a ticket than to scattered accesses.
/// So their tickets are larger: two of the least here, and more in proportion below.
constexpr int few_sms = 32;

/// An SM does about this many operations in the time that it moves a byte.
constexpr double flops_per_byte = 4;

/// Tickets for each worker at the least, so that the last ones do not leave most SMs idle.
constexpr double least_tickets_per_worker = 16;

constexpr double largest_batch = 1 << 20;

/// Such tiles leave DRAM idle even on a whole GPU.
bool computes(TileCost cost) { return cost.flops > 16 * flops_per_byte * cost.bytes; }

double ticket_bytes(TileCost cost, int sms) {
  if (sms <= few_sms) return 2 * least_ticket_bytes * few_sms / sms;
  return computes(cost) ? 2 * least_ticket_bytes : least_ticket_bytes;
}

}  // namespace

std::uint32_t choose_batch(TileCost cost, std::uint64_t tiles, int sms, int workers) {
  const double tile_bytes = std::max({cost.bytes, cost.flops / flops_per_byte, 1.0});
  const double for_the_counter = std::round(ticket_bytes(cost, sms) / tile_bytes);
  const double for_balance = static_cast<double>(tiles) / (least_tickets_per_worker * workers);
  return static_cast<std::uint32_t>(
      std::clamp(std::min(for_the_counter, for_balance), 1.0, largest_batch));
}

bool should_draw_ahead(TileCost cost, int sms, int blocks_per_sm) {
  // Blocks fill one another's waits if they compute, or if DRAM is the limit. A ticket in hand
  // would then only keep a tile from a block that is free sooner.
  constexpr int blocks_to_fill_a_wait = 4;
  return blocks_per_sm < blocks_to_fill_a_wait || (sms <= few_sms && !computes(cost));
}

}  // namespace smscale
