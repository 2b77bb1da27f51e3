#include <vector>

#include <smscale/hold.hpp>
#include <smscale/kernel_facts.hpp>
#include <smscale/ptx.cuh>

#include "reader.cuh"

namespace smscale {
namespace {

constexpr std::chrono::milliseconds time_to_arrive{250};

struct HoldArguments {
  const volatile unsigned char* is_open;
  Holder::Counters* counters;
  volatile Holder::Signals* signals;
  unsigned leaving_blocks;
  Pressure::View pressure;
  unsigned reading_warps;  ///< of a block, at most
  std::uint64_t arrival_ns;
  std::uint64_t patience_ns;
};

constexpr int leaves = -1;

__device__ void expire(const HoldArguments& hold) {
  hold.signals->expired = 1;
  __threadfence_system();  // the host must know before any work can use this SM
  atomicExch(&hold.counters->over, 1);
}

/// Returns the block's place among those that stay, or `leaves`.
__device__ int arrive(const HoldArguments& hold) {
  volatile Holder::Counters& counters = *hold.counters;
  // The grid has exactly as many blocks as fit, so once all are here every SM is full. A block that
  // left earlier would let the rest drain through its place.
  atomicAdd(&hold.counters->arrived, 1);
  if (!spin_until([&] { return counters.arrived == gridDim.x || counters.over; },
                  hold.arrival_ns)) {
    expire(hold);
  }
  if (counters.over) return leaves;
  if (!hold.is_open[this_sm()]) return atomicAdd(&hold.counters->staying, 1);
  if (atomicAdd(&hold.counters->left, 1) + 1 == hold.leaving_blocks) hold.signals->ready = 1;
  return leaves;
}

/// Returns when the hold is over.
__device__ void stay(const HoldArguments& hold, int place) {
  // One block listens to the host, across the bus, and tells the others. A poll that is under
  // way delays the end of any kernel, by up to a microsecond, so polls are rare. A release takes
  // about three naps.
  constexpr unsigned nap_ns = 20'000;
  volatile unsigned& over = hold.counters->over;
  const volatile unsigned& signal = place == 0 ? hold.signals->release : over;
  // After a time slice of a display or another process, a block can resume on another SM.
  const unsigned own_sm = this_sm();
  const auto is_displaced = [&] { return this_sm() != own_sm && hold.is_open[this_sm()]; };
  const bool has_ended =
      spin_until([&] { return signal != 0 || is_displaced(); }, hold.patience_ns, nap_ns);
  if (hold.is_open[this_sm()]) {
    hold.signals->displaced = 1;
    expire(hold);
  } else if (!has_ended) {
    expire(hold);
  }
  if (place == 0) over = 1;
}

/// Its blocks take every thread slot. Taking only the shared memory would let kernels that need
/// none slip past, as the driver's own copy and fill kernels do.
__global__ void __maxnreg__(32) hold_kernel(HoldArguments hold) {
  if (threadIdx.x == 0) {
    if (const int place = arrive(hold); place != leaves) stay(hold, place);
  }
  __syncthreads();  // the other threads keep their slots here, at no cost
}

/// The same, but warps after the first read meanwhile.
__global__ void __maxnreg__(32) busy_hold_kernel(HoldArguments hold) {
  __shared__ int place;
  __shared__ Reader reader;
  if (threadIdx.x == 0) {
    place = arrive(hold);
    if (place != leaves) reader.start(hold.pressure, place, gridDim.x - hold.leaving_blocks);
  }
  __syncthreads();
  if (place == leaves) return;
  if (threadIdx.x == 0) {
    stay(hold, place);
    reader.stop();
  } else if (const unsigned warp = threadIdx.x / warpSize; warp > 0 && warp <= hold.reading_warps) {
    reader.read();
  }
  __syncthreads();
}

}  // namespace

Holder::Holder(const SmSet& open) { choose(open); }

void Holder::choose(const SmSet& open) {
  if (open.size() == 0) throw std::invalid_argument{"a hold must leave at least one SM open"};
  std::vector<unsigned char> is_open(sm_id_limit);
  for (const SmId id : open.ids()) is_open[id] = 1;
  is_open_.upload(is_open, stream_);
  open_sms_ = open.size();
}

bool Holder::take(std::chrono::duration<double> patience, const Pressure* pressure) {
  const auto kernel = pressure != nullptr ? busy_hold_kernel : hold_kernel;
  const int slots = device_attribute(cudaDevAttrMaxThreadsPerMultiProcessor);
  const auto [blocks_per_sm, threads] = FullSm{slots};
  const KernelFacts facts = prepare_kernel(reinterpret_cast<const void*>(kernel), {threads});
  if (facts.resident_blocks * threads != slots) return false;

  const int all_sms = device_attribute(cudaDevAttrMultiProcessorCount);
  *signals_.get() = {};
  counters_.zero(stream_);
  const HoldArguments arguments{
      .is_open = is_open_.data(),
      .counters = counters_.data(),
      .signals = signals_.get(),
      .leaving_blocks = static_cast<unsigned>(open_sms_ * blocks_per_sm),
      .pressure = pressure != nullptr ? pressure->view() : Pressure::View{},
      .reading_warps = Reader::warps_per_sm(all_sms - open_sms_, all_sms) / blocks_per_sm,
      .arrival_ns = static_cast<std::uint64_t>(std::chrono::nanoseconds{time_to_arrive}.count()),
      .patience_ns = static_cast<std::uint64_t>(patience.count() * 1e9)};
  kernel<<<blocks_per_sm * all_sms, threads, 0, stream_>>>(arguments);
  cuda_check(cudaGetLastError(), "launching the hold");
  submit(stream_);

  const auto deadline = std::chrono::steady_clock::now() + 2 * time_to_arrive;
  for (bool late = false; !late && signals_->ready == 0 && signals_->expired == 0;) {
    late = std::chrono::steady_clock::now() > deadline;
  }
  if (signals_->ready != 0 && signals_->expired == 0) return true;
  static_cast<void>(release());
  return false;
}

bool Holder::release() {
  let_go();
  stream_.wait();
  return signals_->expired == 0;
}

}  // namespace smscale
