// A program whose work CUPTI's records hide, count twice or slow down.
//
// Usage: hiding_program HABIT
// It runs 40 steps, each in a range with its number, and prints the seconds of the fastest.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <map>
#include <string>
#include <thread>

#include <nvtx3/nvToolsExt.h>

#include <smscale/ptx.cuh>
#include <smscale/stream.hpp>

namespace {

using smscale::cuda_check;
using smscale::Event;
using smscale::Stream;
using Step = std::function<void()>;

constexpr int blocks = 32768;
constexpr int threads = 1024;

__device__ void work() {
  if (threadIdx.x == 0) smscale::linger(10'000);
  __syncthreads();
}

__global__ void fill_the_gpu() { work(); }

__global__ void launch_children() {
  for (int child = 0; child < 2; ++child) {
    fill_the_gpu<<<blocks, threads, 0, cudaStreamFireAndForget>>>();
  }
}

__global__ void let_the_next_start() {
#if __CUDA_ARCH__ >= 900
  cudaTriggerProgrammaticLaunchCompletion();
#endif
  if (threadIdx.x == 0) smscale::linger(1'000'000);
  __syncthreads();
}

__global__ void wait_for_the_last() {
#if __CUDA_ARCH__ >= 900
  cudaGridDependencySynchronize();
#endif
}

__global__ void do_nothing() {}

__device__ int turns = 0;
__global__ void repeat_thrice(cudaGraphConditionalHandle loop) {
  cudaGraphSetConditional(loop, ++turns % 3 != 0);
}

Step replay(cudaGraph_t graph, cudaStream_t stream) {
  cudaGraphExec_t executable = nullptr;
  cuda_check(cudaGraphInstantiate(&executable, graph), "instantiating");
  return [=] { cuda_check(cudaGraphLaunch(executable, stream), "launching a graph"); };
}

void capture_into(cudaGraph_t graph, cudaStream_t stream, const Step& step) {
  cuda_check(cudaStreamBeginCaptureToGraph(stream, graph, nullptr, nullptr, 0,
                                           cudaStreamCaptureModeGlobal),
             "capturing");
  step();
  cuda_check(cudaStreamEndCapture(stream, &graph), "capturing");
}

cudaGraph_t new_graph() {
  cudaGraph_t graph = nullptr;
  cuda_check(cudaGraphCreate(&graph, 0), "making a graph");
  return graph;
}

Step as_graph(cudaStream_t stream, const Step& step) {
  const cudaGraph_t graph = new_graph();
  capture_into(graph, stream, step);
  return replay(graph, stream);
}

Step while_node(cudaStream_t stream) {
  const cudaGraph_t graph = new_graph();
  cudaGraphNodeParams loop{cudaGraphNodeTypeConditional};
  loop.conditional = {.type = cudaGraphCondTypeWhile, .size = 1};
  cuda_check(cudaGraphConditionalHandleCreate(&loop.conditional.handle, graph, 1,
                                              cudaGraphCondAssignDefault),
             "making a condition");
  cudaGraphNode_t node = nullptr;
#if CUDART_VERSION >= 13000
  cuda_check(cudaGraphAddNode(&node, graph, nullptr, nullptr, 0, &loop), "adding a loop");
#else
  cuda_check(cudaGraphAddNode(&node, graph, nullptr, 0, &loop), "adding a loop");
#endif
  capture_into(loop.conditional.phGraph_out[0], stream, [&] {
    fill_the_gpu<<<blocks, threads, 0, stream>>>();
    repeat_thrice<<<1, 1, 0, stream>>>(loop.conditional.handle);
  });
  return replay(graph, stream);
}

Step dependent_launch(cudaStream_t stream) {
  return as_graph(stream, [&] {
    let_the_next_start<<<128, threads, 0, stream>>>();
    cudaLaunchAttribute early{.id = cudaLaunchAttributeProgrammaticStreamSerialization};
    early.val.programmaticStreamSerializationAllowed = 1;
    const cudaLaunchConfig_t config{
        .gridDim = 1, .blockDim = 1, .stream = stream, .attrs = &early, .numAttrs = 1};
    cuda_check(cudaLaunchKernelEx(&config, wait_for_the_last), "launching early");
  });
}

Step two_branches(cudaStream_t stream) {
  const Stream other;
  const Event event;
  return as_graph(stream, [&] {
    event.record(stream);
    event.block(other);
    let_the_next_start<<<64, threads, 0, stream>>>();
    let_the_next_start<<<65, threads, 0, other>>>();
    event.record(other);
    event.block(stream);
  });
}

Step host_node(cudaStream_t stream) {
  const auto pause = [](void*) { std::this_thread::sleep_for(std::chrono::milliseconds{10}); };
  return as_graph(stream, [&] {
    fill_the_gpu<<<4 * blocks, threads, 0, stream>>>();
    cuda_check(cudaLaunchHostFunc(stream, pause, nullptr), "adding a host node");
  });
}

Step in_library_range(cudaStream_t stream) {
  return [stream, domain = nvtxDomainCreateA("CCCL")] {
    nvtxEventAttributes_t range{.version = NVTX_VERSION,
                                .size = NVTX_EVENT_ATTRIB_STRUCT_SIZE,
                                .messageType = NVTX_MESSAGE_TYPE_ASCII,
                                .message = {.ascii = "cub::DeviceFor"}};
    nvtxDomainRangePushEx(domain, &range);
    fill_the_gpu<<<blocks, threads, 0, stream>>>();
    nvtxDomainRangePop(domain);
  };
}

const std::map<std::string, std::function<Step(cudaStream_t)>> habits{
    {"loop", while_node},
    {"children",
     [](cudaStream_t stream) { return [=] { launch_children<<<1, 1, 0, stream>>>(); }; }},
    {"dependent", dependent_launch},
    {"branches", two_branches},
    {"host-node", host_node},
    {"brief-blocks",
     [](cudaStream_t stream) {
       return [=] { do_nothing<<<32 * blocks, threads, 0, stream>>>(); };
     }},
    {"library", in_library_range},
};

}  // namespace

int main(int /*count*/, char** words) try {
  const Stream stream;
  const Event start;
  const Event stop;
  const Step step = habits.at(words[1])(stream);
  double fastest_s = 1e9;
  for (int number = 0; number < 40; ++number) {
    nvtxRangePushA(("step " + std::to_string(number)).c_str());
    start.record(stream);
    step();
    stop.record(stream);
    stream.wait();
    nvtxRangePop();
    fastest_s = std::min(fastest_s, stop.since(start).count());
  }
  std::printf("%g\n", fastest_s);
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
