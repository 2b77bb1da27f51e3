#pragma once

#include <algorithm>

#include <smscale/pressure.hpp>

namespace smscale {

/// Reads one block's slice of a Pressure, round and round. It lives in shared memory. Slices do not
/// overlap, or a block that lags would find another's lines in L2.
class Reader {
 public:
  /// How many warps read on each of `held_sms`. Memory serves SMs by the loads that they have in
  /// flight, so each has as many as a streaming kernel: more would starve other work as no real
  /// kernel does. Fewer SMs than half the GPU have more each, and together as many as that half.
  static unsigned warps_per_sm(unsigned held_sms, unsigned all_sms) {
    constexpr unsigned streaming_warps = 48 * 1024 / (piece_words * sizeof(uint4));
    return std::max(streaming_warps, streaming_warps * all_sms / 2 / std::max(held_sms, 1U));
  }

  __device__ void start(Pressure::View pressure, unsigned block, unsigned blocks) {
    const unsigned all_pieces = pressure.size / piece_words;
    const unsigned most_pieces = pressure.most_slice / piece_words;
    pieces_ = max(min(all_pieces / blocks, most_pieces), 1U);
    slice_ = pressure.words + std::uint64_t{block * pieces_ % all_pieces} * piece_words;
    bytes_read_ = pressure.bytes_read;
    tickets_ = 0;
    is_stopped_ = false;
  }

  __device__ void stop() { is_stopped_ = true; }

  /// For whole warps. Returns after `stop`.
  __device__ void read() {
    constexpr unsigned all_lanes = ~0U;
    const unsigned lane = threadIdx.x % lanes;
    unsigned bits = 0;
    while (!__any_sync(all_lanes, is_stopped_)) {
      const unsigned ticket = __shfl_sync(all_lanes, lane == 0 ? draw_ticket() : 0, 0);
      const uint4* const piece = slice_ + std::uint64_t{ticket % pieces_} * piece_words;
      uint4 words[loads_in_flight];
#pragma unroll
      for (unsigned i = 0; i < loads_in_flight; ++i) words[i] = __ldcg(piece + i * lanes + lane);
#pragma unroll
      for (const uint4 word : words) bits ^= word.x ^ word.y ^ word.z ^ word.w;
    }
    sink_ = bits;
  }

 private:
  static constexpr unsigned lanes = 32;
  static constexpr unsigned loads_in_flight = 4;
  static constexpr unsigned piece_words = lanes * loads_in_flight;

  __device__ unsigned draw_ticket() {
    // All SMs add to one count, which could not take an addition for every piece.
    constexpr unsigned pieces_per_count = 32;
    const unsigned ticket = atomicAdd(&tickets_, 1);
    if ((ticket + 1) % pieces_per_count == 0) {
      atomicAdd(bytes_read_, pieces_per_count * piece_words * sizeof(uint4));
    }
    return ticket;
  }

  const uint4* slice_;
  unsigned long long* bytes_read_;
  unsigned pieces_;
  unsigned tickets_;
  volatile bool is_stopped_;
  volatile unsigned sink_;  ///< so that the compiler must keep the loads
};

}  // namespace smscale
