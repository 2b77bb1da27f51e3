// Another user of the GPU. `other_process BUSY_US REST_US` fills every SM for BUSY_US at a time,
// and rests in between; with a BUSY_US of 0 it only holds memory. It prints a line once it has
// begun, and ends with its standard input, or after five minutes.

#include <chrono>
#include <iostream>
#include <string>
#include <thread>

#include <poll.h>
#include <unistd.h>

#include <smscale/memory.hpp>
#include <smscale/ptx.cuh>

namespace {

__global__ void occupy(std::uint64_t duration_ns) { smscale::linger(duration_ns); }

bool has_input_ended() {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
  return poll(&input, 1, 0) != 0;
}

}  // namespace

int main(int /*argc*/, char** argv) {
  using namespace smscale;
  const std::uint64_t busy_ns = 1000 * std::stoull(argv[1]);
  const std::chrono::microseconds rest{std::stoll(argv[2])};
  const DeviceArray<char> memory{256 << 20};
  const int sms = device_attribute(cudaDevAttrMultiProcessorCount);
  std::cout << "begun" << std::endl;

  const auto end = std::chrono::steady_clock::now() + std::chrono::minutes{5};
  while (!has_input_ended() && std::chrono::steady_clock::now() < end) {
    if (busy_ns > 0) occupy<<<sms, 1024>>>(busy_ns);
    cuda_check(cudaDeviceSynchronize(), "running on the GPU");
    std::this_thread::sleep_for(rest);
  }
}
