#include <thread>
#include <utility>

#include <smscale/kernel_facts.hpp>
#include <smscale/stream.hpp>

#include "measure/gpu/wait_watcher.hpp"

namespace smscale {
namespace {

__global__ void trial_kernel() {}

std::string cause_of_wait(cudaStream_t watched, cudaStream_t other, Seconds gate_timeout) {
  const auto blocks = [&](auto call) {
    const auto start = Clock::now();
    call();
    return Clock::now() - start > gate_timeout / 4;
  };
  std::this_thread::sleep_for(gate_timeout / 2);
  if (blocks([&] { cudaStreamQuery(watched); })) {
    return "a run has more launches than the driver can queue, about a thousand; capture it as a "
           "CUDA graph";
  }
  if (blocks([&] { trial_kernel<<<1, 1, 0, other>>>(); })) {
    return "a run frees device memory or loads a kernel, which waits for the whole GPU; do that "
           "outside the run";
  }
  return "a run synchronizes with the GPU, or reads a value back; take that out of the run";
}

}  // namespace

WaitWatcher watch_waits(int device, cudaStream_t watched) {
  prepare_kernel(reinterpret_cast<const void*>(trial_kernel), {.threads = 1});
  return [=, other = std::make_shared<Stream>()](Seconds gate_timeout) {
    std::promise<void> ready;
    const std::future<void> is_ready = ready.get_future();
    auto cause = std::async(std::launch::async, [=, ready = std::move(ready)]() mutable {
      cudaSetDevice(device);
      ready.set_value();
      return cause_of_wait(watched, *other, gate_timeout);
    });
    is_ready.wait();
    return cause;
  };
}

}  // namespace smscale
