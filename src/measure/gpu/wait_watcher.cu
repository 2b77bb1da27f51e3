#include <thread>
#include <utility>

#include <smscale/kernel_facts.hpp>

#include "measure/gpu/wait_watcher.hpp"

namespace smscale {
namespace {

__global__ void trial_kernel() {}

}  // namespace

WaitWatcher::WaitWatcher(cudaStream_t watched) : watched_{watched} {
  prepare_kernel(reinterpret_cast<const void*>(trial_kernel), {.threads = 1});
}

void WaitWatcher::start(std::chrono::duration<double> timeout) {
  int device = 0;
  cuda_check(cudaGetDevice(&device), "finding the current device");
  std::promise<void> joined;
  const std::future<void> has_joined = joined.get_future();
  cause_ = std::async(
      std::launch::async, [=, this, joined = std::move(joined)]() mutable -> std::string {
        cudaSetDevice(device);
        joined.set_value();
        const auto is_held_up = [&](auto call) {
          const auto start = std::chrono::steady_clock::now();
          call();
          return std::chrono::steady_clock::now() - start > timeout / 4;
        };
        std::this_thread::sleep_for(timeout / 2);

        if (is_held_up([&] { cudaStreamQuery(watched_); })) {
          return "a run has more launches than the driver can queue, about a thousand; capture it "
                 "as a "
                 "CUDA graph";
        }
        if (is_held_up([&] { trial_kernel<<<1, 1, 0, other_>>>(); })) {
          return "a run frees device memory or loads a kernel, which waits for the whole GPU; do "
                 "that "
                 "outside the run";
        }
        return "a run synchronizes with the GPU, or reads a value back; take that out of the run";
      });
  has_joined.wait();
}

}  // namespace smscale
