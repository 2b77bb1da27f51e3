#include <smscale/kernel_facts.hpp>
#include <smscale/memory.hpp>
#include <smscale/ptx.cuh>
#include <smscale/stream.hpp>

#include "measure/gpu/gpu_pinger.hpp"

namespace smscale {
namespace {

/// Its blocks take every thread slot and wait for each other, so any other block delays its end.
__global__ void __maxnreg__(32) roll_call_kernel(unsigned long long* arrived) {
  constexpr std::uint64_t patience_ns = 300'000;
  if (threadIdx.x == 0) {
    const auto everyone = (atomicAdd(arrived, 1) / gridDim.x + 1) * gridDim.x;
    spin_until([&] { return *static_cast<volatile unsigned long long*>(arrived) >= everyone; },
               patience_ns);
  }
  __syncthreads();
}

class GpuPinger final : public Pinger {
 public:
  explicit GpuPinger(const DeviceInfo& device) : sms_{device.sms}, full_sm_{device.threads_per_sm} {
    prepare_kernel(reinterpret_cast<const void*>(roll_call_kernel), {full_sm_.threads});
    arrived_.zero(stream_);
  }

  Clock::time_point now() const override { return Clock::now(); }

  void send(Ping ping) override {
    if (ping == Ping::roll_call) {
      roll_call_kernel<<<sms_ * full_sm_.blocks, full_sm_.threads, 0, stream_>>>(arrived_.data());
      cuda_check(cudaGetLastError(), "looking for other processes");
    }
    // It must take a timestamp: without one, the driver answers for an idle stream by itself.
    event_.record(stream_);
  }

  bool has_returned() const override { return event_.has_happened(); }

 private:
  Stream stream_;
  Event event_;
  DeviceArray<unsigned long long> arrived_{1};
  int sms_;
  FullSm full_sm_;
};

}  // namespace

InterferenceProbe make_probe(const DeviceInfo& device) {
  return {std::make_unique<GpuPinger>(device), device.uses_mps};
}

}  // namespace smscale
