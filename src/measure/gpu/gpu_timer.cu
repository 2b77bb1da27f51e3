#include <algorithm>
#include <array>
#include <memory>

#include <smscale/kernel_facts.hpp>
#include <smscale/ptx.cuh>

#include "measure/gpu/gpu_timer.hpp"

namespace smscale {
namespace {

__global__ void gate_kernel(volatile GpuTimer::Signals* signals, std::uint64_t timeout_ns) {
  if (!spin_until([&] { return signals->open != 0; }, timeout_ns)) signals->expired = 1;
}

struct Tick {
  std::uint64_t time_ns;
  long long cycle;
};

/// Waits for the shared clock to step past `time_ns`. Both ends of an interval lie on such a step,
/// so its coarseness cancels.
__device__ Tick tick_after(std::uint64_t time_ns) {
  constexpr long long most_cycles = 1 << 20;
  const long long start = clock64();
  Tick tick;
  do {
    tick = {global_time_ns(), clock64()};
  } while (tick.time_ns <= time_ns && tick.cycle - start < most_cycles);
  return tick;
}

__global__ void clock_kernel(volatile GpuTimer::Signals* signals) {
  constexpr std::uint64_t window_ns = 20'000;
  // One loop for both ends, with a pass before them, so that no end waits for an instruction fetch.
  Tick first{};
  Tick last{global_time_ns(), 0};
#pragma unroll 1
  for (int pass = 0; pass < 3; ++pass) {
    first = last;
    last = tick_after(first.time_ns + (pass == 2 ? window_ns : 1'000));
  }
  const std::uint64_t elapsed_ns = last.time_ns - first.time_ns;
  signals->clock_mhz = elapsed_ns == 0 ? 0 : 1e3F * (last.cycle - first.cycle) / elapsed_ns;
}

__global__ void empty_kernel() {}

__global__ void rest_kernel(std::uint64_t duration_ns) { linger(duration_ns); }

__global__ void tick_kernel(volatile GpuTimer::Signals* signals) {
  // A reading can miss a step, but cannot see a smaller one.
  std::uint64_t least_ns = 0;
  std::uint64_t last_ns = global_time_ns();
  for (int step = 0; step < 64; ++step) {
    const std::uint64_t now_ns = tick_after(last_ns).time_ns;
    if (now_ns > last_ns && (least_ns == 0 || now_ns - last_ns < least_ns)) {
      least_ns = now_ns - last_ns;
    }
    last_ns = now_ns;
  }
  signals->tick_ns = least_ns;
}

}  // namespace

GpuTimer::GpuTimer() {
  prepare_kernel(reinterpret_cast<const void*>(gate_kernel), {.threads = 1});
  prepare_kernel(reinterpret_cast<const void*>(clock_kernel), {.threads = 1});
  prepare_kernel(reinterpret_cast<const void*>(rest_kernel), {.threads = 1});
}

void GpuTimer::enqueue_gate(cudaStream_t stream, Seconds timeout) {
  signals_->open = 0;
  signals_->expired = 0;
  if (timeout != no_gate) gate_kernel<<<1, 1, 0, stream>>>(signals_.get(), timeout.count() * 1e9);
  cuda_check(cudaGetLastError(), "launching the gate");
}

void GpuTimer::close_gate(cudaStream_t stream, Seconds timeout) {
  enqueue_gate(stream, timeout);
  start_.record(stream);
}

void GpuTimer::open_gate(cudaStream_t stream) {
  stop_.record(stream);
  submit(stream);
  signals_->open = 1;
}

Seconds GpuTimer::measure_overhead(cudaStream_t stream) {
  prepare_kernel(reinterpret_cast<const void*>(empty_kernel), {.threads = 1});
  const auto fastest_of = [&](int kernels) {
    std::array<Seconds, 5> times{};
    for (Seconds& time : times) {
      enqueue(stream, std::chrono::seconds{1}, [&] {
        for (int i = 0; i < kernels; ++i) empty_kernel<<<1, 1, 0, stream>>>();
      });
      cuda_check(cudaStreamSynchronize(stream), "running on the GPU");
      time = sample().time;
    }
    return std::ranges::min(times);
  };
  constexpr int more = 8;
  const Seconds one = fastest_of(1);
  return std::max(one - ((fastest_of(1 + more) - one) / more), Seconds{});
}

void GpuTimer::enqueue(cudaStream_t stream, Seconds timeout, const std::function<void()>& work) {
  const auto open = [](volatile Signals* signals) { signals->open = 1; };
  const std::unique_ptr<Signals, decltype(open)> opens_on_every_way_out{signals_.get(), open};

  enqueue_gate(stream, timeout);
  gate_ran_alone_ = !gate_held();
  enqueue_bare(stream, work);
  clock_kernel<<<1, 1, 0, stream>>>(signals_.get());
  cuda_check(cudaGetLastError(), "launching the clock probe");
  if (timeout != no_gate) submit(stream);  // all of it must be behind the gate when that opens
}

void GpuTimer::enqueue_bare(cudaStream_t stream, const std::function<void()>& work) {
  start_.record(stream);
  const auto before = Clock::now();
  work();
  enqueue_time_ = Clock::now() - before;
  stop_.record(stream);
}

void GpuTimer::enqueue_rest(cudaStream_t stream, Seconds duration) {
  if (duration > Seconds::zero()) rest_kernel<<<1, 1, 0, stream>>>(duration.count() * 1e9);
  clock_kernel<<<1, 1, 0, stream>>>(signals_.get());
  cuda_check(cudaGetLastError(), "launching the clock probe");
}

Seconds GpuTimer::measure_tick(cudaStream_t stream) {
  tick_kernel<<<1, 1, 0, stream>>>(signals_.get());
  cuda_check(cudaGetLastError(), "launching the timer probe");
  cuda_check(cudaStreamSynchronize(stream), "running on the GPU");
  return std::chrono::nanoseconds{signals_->tick_ns};
}

std::string GpuTimer::built_for() {
  cudaFuncAttributes gate{};
  cuda_check(cudaFuncGetAttributes(&gate, gate_kernel), "loading a kernel");
  // The two differ where the code was made from the PTX of an older GPU.
  return (gate.ptxVersion == gate.binaryVersion ? "sm_" : "compute_") +
         std::to_string(gate.ptxVersion);
}

}  // namespace smscale
