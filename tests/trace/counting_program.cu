// A program that knows nothing of smscale, and counts the SMs that its launches get.
//
// Usage: counting_program STEPS HABIT...
// Each step is an NVTX range "step", with a range for each habit. It prints a line of their counts.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <future>
#include <latch>
#include <map>
#include <string>
#include <thread>
#include <vector>

#include <cooperative_groups.h>
#include <nvtx3/nvToolsExt.h>
#include <sys/wait.h>
#include <unistd.h>

#include <smscale/memory.hpp>
#include <smscale/ptx.cuh>
#include <smscale/stream.hpp>

namespace {

using smscale::cuda_check;
using smscale::DeviceArray;
using smscale::Stream;

constexpr int blocks = 8192;
constexpr int threads = 256;

__device__ void visit(int* visited) {
  if (threadIdx.x == 0) {
    visited[smscale::this_sm()] = 1;
    smscale::linger(5'000);
  }
  // Were the other warps to leave, an SM would run 8 to 32 blocks at once, by chance.
  __syncthreads();
}

__global__ void visit_sms(int* visited) { visit(visited); }

__global__ void visit_sms_once(int* visited) { visit(visited); }

__global__ void visit_sms_with_stack(int* visited, int index) {
  volatile int large[1024];
  large[index] = 1;
  if (large[index] == 1) visit(visited);
}

__global__ void visit_sms_together(int* visited) {
  visit(visited);
  cooperative_groups::this_grid().sync();
}

/// Raises its own flag, and waits for the other one.
__global__ void shake_hands(volatile int* flags, int side) {
  flags[side] = 1;
  flags[2 + side] = smscale::spin_until([&] { return flags[1 - side] != 0; }, 30'000'000'000);
}

__global__ void do_nothing() {}

__global__ void take_time(std::uint64_t ns) { smscale::linger(ns); }

__global__ void write_to(int* address) { *address = 1; }

int count_sms(cudaStream_t stream, const std::function<void(int*)>& launch) {
  const DeviceArray<int> visited{1024};
  visited.zero(stream);
  launch(visited.data());
  cuda_check(cudaGetLastError(), "launching");
  const std::vector<int> marks = visited.download(stream);
  return static_cast<int>(std::ranges::count(marks, 1));
}

int in_stream(cudaStream_t stream) {
  return count_sms(stream,
                   [&](int* visited) { visit_sms<<<blocks, threads, 0, stream>>>(visited); });
}

/// 0 unless they agree.
int in_threads() {
  std::vector<std::future<int>> counts;
  counts.push_back(std::async(std::launch::async, in_stream, cudaStreamPerThread));
  for (int i = 0; i < 3; ++i) {
    counts.push_back(std::async(std::launch::async, [] { return in_stream(Stream{}); }));
  }
  int common = in_stream(nullptr);
  for (auto& count : counts) common = count.get() == common ? common : 0;
  return common;
}

int in_graph() {
  const Stream stream;
  cudaGraph_t graph = nullptr;
  cudaGraphExec_t executable = nullptr;
  const int count = count_sms(stream, [&](int* visited) {
    cuda_check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), "capturing");
    for (int node = 0; node < 3; ++node) visit_sms<<<blocks, threads, 0, stream>>>(visited);
    cuda_check(cudaStreamEndCapture(stream, &graph), "capturing");
    cuda_check(cudaGraphInstantiate(&executable, graph), "instantiating");
    cuda_check(cudaGraphLaunch(executable, stream), "launching a graph");
  });
  cudaGraphExecDestroy(executable);
  cudaGraphDestroy(graph);
  return count;
}

int between_frees() {
  return count_sms(nullptr, [](int* visited) {
    for (int i = 0; i < 4; ++i) {
      const DeviceArray<char> scratch{std::size_t{16} << 20};
      visit_sms<<<blocks, threads>>>(visited);
    }
  });
}

int in_many_streams() {
  const std::vector<Stream> streams(64);
  return count_sms(nullptr, [&](int* visited) {
    cuda_check(cudaDeviceSynchronize(), "waiting");
    for (const Stream& stream : streams) visit_sms<<<blocks / 8, threads, 0, stream>>>(visited);
    cuda_check(cudaDeviceSynchronize(), "waiting");
  });
}

int in_clusters() {
  return count_sms(nullptr, [](int* visited) {
    cudaLaunchAttribute cluster{.id = cudaLaunchAttributeClusterDimension};
    cluster.val.clusterDim = {8, 1, 1};
    const cudaLaunchConfig_t config{
        .gridDim = blocks, .blockDim = threads, .attrs = &cluster, .numAttrs = 1};
    cuda_check(cudaLaunchKernelEx(&config, visit_sms, visited), "launching clusters");
  });
}

/// Its grid is 40 SMs' worth.
int cooperatively() {
  return count_sms(nullptr, [](int* visited) {
    int per_sm = 0;
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&per_sm, visit_sms_together, threads, 0);
    void* arguments[]{&visited};
    cuda_check(cudaLaunchCooperativeKernel(visit_sms_together, 40 * per_sm, threads, arguments),
               "launching a cooperative grid");
  });
}

/// The kernels that met the other one.
int handshake(cudaStream_t first) {
  const Stream second;
  const DeviceArray<int> flags{4};
  flags.zero(first);
  cuda_check(cudaStreamSynchronize(first), "waiting");
  shake_hands<<<1, 1, 0, first>>>(flags.data(), 0);
  shake_hands<<<1, 1, 0, second>>>(flags.data(), 1);
  second.wait();
  const std::vector<int> met = flags.download(first);
  return met[2] + met[3];
}

/// Threads that make their first launches at the same moment.
int crowd() {
  constexpr int size = 8;
  std::latch start{size};
  std::vector<std::jthread> crowd;
  for (int i = 0; i < size; ++i) {
    crowd.emplace_back([&] {
      const Stream stream;
      start.arrive_and_wait();
      do_nothing<<<1, 1, 0, stream>>>();
    });
  }
  crowd.clear();
  return in_stream(nullptr);
}

/// In the fourth step, one launch takes far longer than it did before. It does not wait for its
/// work.
int hiccup() {
  static int steps = 0;
  take_time<<<1, 1>>>(++steps == 4 ? 600'000'000 : 1'000);
  for (int i = 0; i < 20; ++i) do_nothing<<<1, 1>>>();
  return steps;
}

int copy_and_fill() {
  const DeviceArray<char> from{std::size_t{64} << 20};
  const DeviceArray<char> to{from.size()};
  from.zero(nullptr);
  cuda_check(cudaMemcpy(to.data(), from.data(), to.size(), cudaMemcpyDeviceToDevice), "copying");
  return in_stream(nullptr);
}

int after_a_fork() {
  std::fflush(stdout);
  if (fork() == 0) std::exit(0);
  wait(nullptr);
  return in_stream(nullptr);
}

const std::map<std::string, std::function<int()>> habits{
    {"default", [] { return in_stream(nullptr); }},
    {"stream", [] { return in_stream(Stream{}); }},
    {"threads", in_threads},
    {"graph", in_graph},
    {"once",
     [] {
       return count_sms(nullptr,
                        [](int* visited) { visit_sms_once<<<blocks, threads>>>(visited); });
     }},
    {"stack",
     [] {
       return count_sms(
           nullptr, [](int* visited) { visit_sms_with_stack<<<blocks, threads>>>(visited, 7); });
     }},
    {"frees", between_frees},
    {"streams", in_many_streams},
    {"copies", copy_and_fill},
    {"fork", after_a_fork},
    {"reset",
     [] {
       cuda_check(cudaDeviceReset(), "destroying the context");
       return in_stream(nullptr);
     }},
    {"clusters", in_clusters},
    {"cooperative", cooperatively},
    {"handshake", [] { return handshake(Stream{}); }},
    {"thread-handshake", [] { return handshake(cudaStreamPerThread); }},
    {"crowd", crowd},
    {"hiccup", hiccup},
    {"flood",
     [] {
       for (int i = 0; i < 1'000'000; ++i) do_nothing<<<1 + (i % 3), 1>>>();
       return in_stream(nullptr);
     }},
    {"fault",
     [] {
       static int steps = 0;
       if (++steps == 5) write_to<<<1, 1>>>(nullptr);
       return in_stream(nullptr);
     }},
};

}  // namespace

int main(int count, char** words) try {
  for (int step = std::atoi(words[1]); step > 0; --step) {
    nvtxRangePushA("step");
    for (int i = 2; i < count; ++i) {
      nvtxRangePushA(words[i]);
      std::printf("%d ", habits.at(words[i])());
      nvtxRangePop();
    }
    nvtxRangePop();
    std::puts("");
    std::fflush(stdout);
  }
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
