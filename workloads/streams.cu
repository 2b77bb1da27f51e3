#include <algorithm>
#include <array>
#include <chrono>
#include <climits>
#include <cmath>
#include <vector>

#include <smscale/ptx.cuh>
#include <smscale/stream.hpp>
#include <smscale/workload.cuh>

namespace {
using namespace smscale;

constexpr int threads = 256;
constexpr int steps = 16384;

struct Chain {
  __host__ __device__ float operator()(std::uint64_t item) const {
    float x = RandomFloat{0}(item);
#ifdef __CUDA_ARCH__
#pragma unroll 128
#endif
    for (int i = 0; i < steps; ++i) x = fmaf(x, 1 - 1.0F / 32768, 1.0F / 4096);
    return x;
  }
};

/// When a kernel's first block ran.
struct Span {
  std::uint64_t start_ns;
  std::uint64_t end_ns;
};

__global__ void chain_kernel(float* out, std::uint64_t begin, std::uint64_t end, Span* span) {
  const std::uint64_t item = begin + std::uint64_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (item == begin) span->start_ns = global_time_ns();
  if (item < end) out[item] = Chain{}(item);
  __syncthreads();
  if (item == begin) span->end_ns = global_time_ns();
}

double most_at_once(const std::vector<Span>& spans) {
  std::ptrdiff_t most = 1;
  for (const Span& span : spans) {
    const auto runs_at_its_start = [&](const Span& other) {
      return other.start_ns <= span.start_ns && span.start_ns < other.end_ns;
    };
    most = std::max(most, std::count_if(spans.begin(), spans.end(), runs_at_its_start));
  }
  return static_cast<double>(most);
}

/// The median, on the host's clock. All are kept to the end, so that none is a recycled one.
double seconds_to_create_a_stream() {
  std::array<double, 15> seconds{};
  std::vector<Stream> made;
  made.reserve(seconds.size());
  for (double& time : seconds) {
    const auto start = std::chrono::steady_clock::now();
    made.emplace_back();
    time = std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
  }
  std::sort(seconds.begin(), seconds.end());
  return seconds[seconds.size() / 2];
}

struct IsExpected {
  const float* out;
  const float* expected;
  __host__ __device__ bool operator()(std::uint64_t i) const { return out[i] == expected[i]; }
};

struct Streams {
  static Description describe() {
    // The limits keep a run within the driver's queues while the timer's gate is shut.
    return {.name = "streams",
            .summary = "fixed work, cut into kernels that are dealt out to streams",
            .parameters = {parameter::count("kernels", 128, "that share the work").between(1, 256),
                           parameter::count("streams", 8, "that take them in turn").between(1, 64),
                           parameter::count("items", 1 << 17, "results, of 16,384 multiply-adds")
                               .between(1, INT_MAX)},
            .takes_block_size = false};
  }

  std::uint64_t items;
  std::uint64_t kernels;
  const float* expected;
  float* out;
  Span* spans;
  std::vector<cudaStream_t> streams;  ///< the first is the timed one
  Event forked, joined;
  double create_stream_s = seconds_to_create_a_stream();

  explicit Streams(Context& context)
      : items{context.count("items")},
        kernels{context.count("kernels")},
        expected{generate<float>(context, items, Chain{})},
        out{context.output<float>(items)},
        spans{context.output<Span>(kernels)},
        streams(context.count("streams")) {
    if (kernels > items) throw Unsupported{"there are more kernels than items"};
  }

  Work work() const { return {.bytes = sizeof(float) * items, .flops = 2 * steps * items}; }

  KernelFacts prepare(const Launch& launch) {
    streams[0] = launch.stream;
    for (std::size_t i = 1; i < streams.size(); ++i) streams[i] = launch.make_stream();
    return prepare_kernel(reinterpret_cast<const void*>(chain_kernel), {threads});
  }

  void launch(const Launch& launch) const {
    const std::size_t used = std::min(streams.size(), kernels);
    if (used > 1) forked.record(launch.stream);
    for (std::size_t i = 1; i < used; ++i) forked.block(streams[i]);
    for (std::uint64_t kernel = 0; kernel < kernels; ++kernel) {
      const std::uint64_t begin = items * kernel / kernels;
      const std::uint64_t end = items * (kernel + 1) / kernels;
      const auto blocks = static_cast<unsigned>((end - begin + threads - 1) / threads);
      chain_kernel<<<blocks, threads, 0, streams[kernel % used]>>>(out, begin, end, spans + kernel);
    }
    for (std::size_t i = 1; i < used; ++i) {
      joined.record(streams[i]);
      joined.block(launch.stream);
    }
  }

  /// Reads the stamps of the last sample: without its gate, the host's pace would limit the count.
  OwnMetrics own_metrics(const Launch& launch) const {
    std::vector<Span> last(kernels);
    cuda_check(cudaMemcpyAsync(last.data(), spans, sizeof(Span) * kernels, cudaMemcpyDeviceToHost,
                               launch.stream),
               "reading time stamps");
    cuda_check(cudaStreamSynchronize(launch.stream), "reading time stamps");
    return {{"kernels_at_once", most_at_once(last)}, {"create_stream_s", create_stream_s}};
  }

  Fault check(const Context& context) const {
    return check_each(context, items, IsExpected{out, expected});
  }
};

}  // namespace

SMSCALE_WORKLOAD(Streams);
