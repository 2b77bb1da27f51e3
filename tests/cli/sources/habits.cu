// Workloads with the habits of real ones, each of which can make a number false.

#include <cooperative_groups.h>

#include <smscale/stream.hpp>
#include <smscale/workload.cuh>

namespace {
using namespace smscale;

constexpr unsigned threads = 256;

__device__ std::uint64_t this_item() { return std::uint64_t{blockIdx.x} * threads + threadIdx.x; }

__global__ void negate(const float* in, float* out) { out[this_item()] = -in[this_item()]; }

__global__ void negate_in_step(const float* in, float* out, std::uint64_t items) {
  cooperative_groups::this_grid().sync();
  for (auto i = this_item(); i < items; i += gridDim.x * threads) out[i] = -in[i];
}

/// Only its first run does the work.
__device__ bool is_done;
__global__ void negate_once(const float* in, float* out) {
  for (auto i = this_item(); !is_done && i < (1 << 22); i += gridDim.x * threads) out[i] = -in[i];
}
__global__ void mark_done() { is_done = true; }

__device__ float load_to_evict_last(const float* address) {
#if __CUDA_ARCH__ >= 800
  std::uint64_t policy;
  float value;
  asm("createpolicy.fractional.L2::evict_last.b64 %0;" : "=l"(policy));
  asm("ld.global.cg.L2::cache_hint.f32 %0, [%1], %2;" : "=f"(value) : "l"(address), "l"(policy));
  return value;
#else
  return __ldcg(address);
#endif
}

/// Each load waits for the one before, so that the time tells where the data was.
__global__ void chase(const float* in, float* out, std::uint64_t items, bool hinted) {
  float value = 0;
  for (std::uint64_t i = 0; i < items; i += 64) {
    const float* next = &in[i + (value > 2)];
    value = hinted ? load_to_evict_last(next) : __ldcg(next);
  }
  *out = value;
}

struct Negate {
  static Description describe() {
    return {
        .name = "negate",
        .parameters = {parameter::choice(
                           "how",
                           {"plainly", "forked", "forked-inside", "early-graph", "in-clusters",
                            "in-broken-clusters", "cooperatively", "cooperatively-inside",
                            "sets-l2-aside", "frees-in-metrics", "synchronizes", "frees", "floods"},
                           ""),
                       parameter::count("items", 1 << 24, "")},
        .takes_block_size = false};
  }

  static std::size_t l2_set_aside() {
    std::size_t bytes = 0;
    cudaDeviceGetLimit(&bytes, cudaLimitPersistingL2CacheSize);
    return bytes;
  }

  struct Host {
    std::string how;
    Stream own;
    Event forked;
    Event joined;
  };

  std::uint64_t items;
  const float* in;
  float* out;
  Host* host;  // a workload with `is_right` is copied to the device
  cudaStream_t side = nullptr;
  cudaGraphExec_t graph = nullptr;

  explicit Negate(Context& context)
      : items{context.count("items")},
        in{random_floats(context, items)},
        out{context.output<float>(items)},
        host{new Host{context.choice("how")}},
        side{host->own} {
    if (is("sets-l2-aside")) {
      cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize,
                         device_attribute(cudaDevAttrMaxPersistingL2CacheSize));
    }
    if (!is("early-graph")) return;
    cudaGraph_t captured = nullptr;
    cudaStreamBeginCapture(side, cudaStreamCaptureModeRelaxed);
    launch_into(side);
    cudaStreamEndCapture(side, &captured);
    cuda_check(cudaGraphInstantiate(&graph, captured, 0), "making a graph");
  }

  bool is(const char* how) const { return host->how == how; }
  Work work() const { return {.bytes = 8 * items}; }

  void prepare(const Launch& launch) {
    if (is("forked-inside")) side = launch.make_stream();
  }

  void launch_into(cudaStream_t stream) const {
    cudaLaunchAttribute cluster{.id = cudaLaunchAttributeClusterDimension};
    cluster.val.clusterDim = {is("in-broken-clusters") ? 3U : 8U, 1, 1};  // 3 divides no grid
    const cudaLaunchConfig_t config{
        static_cast<unsigned>(items / threads),       threads, 0, stream, &cluster,
        is("in-clusters") || is("in-broken-clusters")};
    cudaLaunchKernelEx(&config, negate, in, out);
  }

  void launch(const Launch& launch) {
    if (is("early-graph")) {
      cudaGraphLaunch(graph, launch.stream);
    } else if (is("forked") || is("forked-inside")) {
      host->forked.record(launch.stream);
      host->forked.block(side);
      launch_into(side);
      host->joined.record(side);
      host->joined.block(launch.stream);
    } else if (is("cooperatively") || is("cooperatively-inside")) {
      const int sms = is("cooperatively") ? launch.device_sms : launch.sms;
      void* arguments[] = {&in, &out, &items};
      cudaLaunchCooperativeKernel(negate_in_step, 4 * sms, threads, arguments, 0, launch.stream);
    } else {
      for (int i = 0; i < (is("floods") ? 3000 : 1); ++i) launch_into(launch.stream);
      if (is("synchronizes")) cudaStreamSynchronize(launch.stream);
      if (is("frees")) DeviceArray<char>{64 << 20};
    }
  }

  OwnMetrics own_metrics(const Launch&) const {
    if (is("frees-in-metrics")) DeviceArray<char>{64 << 20};
    return {{"set_aside", 1.0 * l2_set_aside()}};
  }

  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == -in[i]; }
};

/// Unchecked, as a kernel with `check = false` is.
struct Leftover {
  static Description describe() {
    return {.name = "leftover", .takes_block_size = false, .check = Check::none};
  }

  const float* in;
  float* out;

  explicit Leftover(Context& context)
      : in{random_floats(context, 1 << 22)}, out{context.output<float>(1 << 22)} {}

  Work work() const { return {}; }

  KernelFacts prepare(const Launch&) const {
    prepare_kernel(reinterpret_cast<const void*>(mark_done), {1});
    return prepare_kernel(reinterpret_cast<const void*>(negate_once), {threads});
  }

  void launch(const Launch& launch) const {
    negate_once<<<4, threads, 0, launch.stream>>>(in, out);
    mark_done<<<1, 1, 0, launch.stream>>>();
  }

  Fault check(const Context&) const { return {}; }
};

struct Chase {
  static Description describe() {
    return {.name = "chase",
            .parameters = {parameter::flag("pinned", "in a persisting window"),
                           parameter::flag("hinted", "with evict_last")},
            .takes_block_size = false,
            .check = Check::none};
  }

  static constexpr std::uint64_t items = 1 << 16;
  bool pinned;
  bool hinted;
  const float* in;
  float* out;

  explicit Chase(Context& context)
      : pinned{context.flag("pinned")},
        hinted{context.flag("hinted")},
        in{random_floats(context, items + 1)},
        out{context.output<float>(1)} {
    if (pinned || hinted) cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize, 4 << 20);
  }

  Work work() const { return {}; }

  void launch(const Launch& launch) const {
    cudaLaunchAttribute window{.id = cudaLaunchAttributeAccessPolicyWindow};
    window.val.accessPolicyWindow = {const_cast<float*>(in), sizeof(float) * items, 1,
                                     cudaAccessPropertyPersisting, cudaAccessPropertyNormal};
    const cudaLaunchConfig_t config{1, 1, 0, launch.stream, &window, pinned};
    cudaLaunchKernelEx(&config, chase, in, out, items, hinted);
  }

  Fault check(const Context&) const { return {}; }
};

}  // namespace

SMSCALE_WORKLOAD(Negate);
SMSCALE_WORKLOAD(Leftover);
SMSCALE_WORKLOAD(Chase);
