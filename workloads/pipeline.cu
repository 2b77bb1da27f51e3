#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include <smscale/stream.hpp>
#include <smscale/workload.cuh>

namespace {
using namespace smscale;

constexpr int threads = 256;
constexpr int steps = 256;

__host__ __device__ float transform(float x) {
#ifdef __CUDA_ARCH__
#pragma unroll
#endif
  for (int i = 0; i < steps; ++i) x = fmaf(x, 1 - 1.0F / 8192, 1.0F / 1024);
  return x;
}

__global__ void transform_kernel(const float* in, float* out, std::uint64_t items) {
  const std::uint64_t i = std::uint64_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < items) out[i] = transform(in[i]);
}

// Kernels can reach pinned memory, so they fill and check it.
struct Fill {
  float* in;
  RandomFloat values;
  __host__ __device__ int operator()(std::uint64_t i) const {
    in[i] = values(i);
    return 0;
  }
};

struct IsTransformed {
  const float* out;
  RandomFloat values;
  __host__ __device__ bool operator()(std::uint64_t i) const {
    return out[i] == transform(values(i));
  }
};

/// Streams go to stages, not to chunks, so that each engine meets the chunks in order. With three,
/// one chunk goes up while the one before is worked on and the one before that comes down.
struct Pipeline {
  static Description describe() {
    return {
        .name = "pipeline",
        .summary = "upload, 256 multiply-adds a float, download; in chunks, through two buffers",
        .parameters = {parameter::bytes("size", 256 << 20, "bytes that go each way"),
                       // More would not fit the driver's queues while the timer's gate is shut.
                       parameter::count("chunks", 32, "pieces of the array").between(1, 48),
                       parameter::count("streams", 3,
                                        "1 is serial; 2 gives uploads their own; 3, each stage")
                           .between(1, 3)},
        .takes_block_size = false};
  }

  struct Buffer {
    float* in = nullptr;
    float* out = nullptr;
    Event uploaded, computed, downloaded;
  };

  std::uint64_t items;
  std::uint64_t chunks;
  std::uint64_t streams;
  RandomFloat values;
  Pinned in, out;
  std::array<Buffer, 2> buffers;
  std::array<cudaStream_t, 2> further{};
  Event forked;

  explicit Pipeline(Context& context)
      : items{context.elements<float>("size")},
        chunks{context.count("chunks")},
        streams{context.count("streams")},
        values{context.next_seed()},
        in{pinned_floats(items)},
        out{pinned_floats(items)} {
    if (chunks > items) throw Unsupported{"there are more chunks than floats"};
    sum_over(context, items, Fill{in.get(), values});
    for (Buffer& buffer : buffers) {
      buffer.in = context.output<float>(items / chunks + 1);
      buffer.out = context.output<float>(items / chunks + 1);
    }
  }

  /// The bytes are those that cross the bus.
  Work work() const { return {.bytes = 2 * sizeof(float) * items}; }

  KernelFacts prepare(const Launch& launch) {
    for (cudaStream_t& stream : further) stream = launch.make_stream();
    return prepare_kernel(reinterpret_cast<const void*>(transform_kernel), {threads});
  }

  /// The context poisons only its own arrays.
  void reset(cudaStream_t stream) const {
    cuda_check(cudaMemsetAsync(out.get(), 0xFF, sizeof(float) * items, stream),
               "poisoning pinned memory");
  }

  std::uint64_t begin(std::uint64_t chunk) const { return items * chunk / chunks; }
  std::uint64_t length(std::uint64_t chunk) const { return begin(chunk + 1) - begin(chunk); }
  const Buffer& buffer_of(std::uint64_t chunk) const { return buffers[chunk % buffers.size()]; }

  void upload(std::uint64_t chunk, cudaStream_t stream) const {
    cuda_check(cudaMemcpyAsync(buffer_of(chunk).in, in.get() + begin(chunk),
                               sizeof(float) * length(chunk), cudaMemcpyHostToDevice, stream),
               "uploading");
  }

  void compute(std::uint64_t chunk, cudaStream_t stream) const {
    const auto blocks = static_cast<unsigned>((length(chunk) + threads - 1) / threads);
    transform_kernel<<<blocks, threads, 0, stream>>>(buffer_of(chunk).in, buffer_of(chunk).out,
                                                     length(chunk));
  }

  void download(std::uint64_t chunk, cudaStream_t stream) const {
    cuda_check(cudaMemcpyAsync(out.get() + begin(chunk), buffer_of(chunk).out,
                               sizeof(float) * length(chunk), cudaMemcpyDeviceToHost, stream),
               "downloading");
  }

  /// Everything follows the first upload and precedes the last download, which is in the timed
  /// stream.
  void launch(const Launch& launch) const {
    const cudaStream_t down = launch.stream;
    const cudaStream_t up = streams >= 2 ? further[0] : down;
    const cudaStream_t kernels = streams >= 3 ? further[1] : down;
    forked.record(down);
    forked.block(up);
    for (std::uint64_t chunk = 0; chunk < chunks; ++chunk) {
      const Buffer& buffer = buffer_of(chunk);
      const bool reused = chunk >= buffers.size();

      if (reused) buffer.computed.block(up);
      upload(chunk, up);
      buffer.uploaded.record(up);

      buffer.uploaded.block(kernels);
      if (reused) buffer.downloaded.block(kernels);
      compute(chunk, kernels);
      buffer.computed.record(kernels);

      buffer.computed.block(down);
      download(chunk, down);
      buffer.downloaded.record(down);
    }
  }

  using Stage = void (Pipeline::*)(std::uint64_t, cudaStream_t) const;

  /// One stage's time for all chunks, while `opposite`, if any, has twice as many to get through.
  double seconds_of(Stage stage, Stage opposite, cudaStream_t stream) const {
    const Event start, stop;
    for (std::uint64_t chunk = 0; chunk < chunks; ++chunk) {
      if (opposite != nullptr) {
        (this->*opposite)(chunk, further[0]);
        (this->*opposite)(chunk, further[0]);
      }
      if (chunk == 0) start.record(stream);
      (this->*stage)(chunk, stream);
    }
    stop.record(stream);
    cuda_check(cudaStreamSynchronize(stream), "timing a stage");
    cuda_check(cudaStreamSynchronize(further[0]), "timing a stage");
    return stop.since(start).count();
  }

  /// It leaves the output wrong until the next run.
  OwnMetrics own_metrics(const Launch& launch) const {
    const double upload_s = seconds_of(&Pipeline::upload, &Pipeline::download, launch.stream);
    const double kernel_s = seconds_of(&Pipeline::compute, nullptr, launch.stream);
    const double download_s = seconds_of(&Pipeline::download, &Pipeline::upload, launch.stream);
    return {{"upload_s", upload_s},
            {"kernel_s", kernel_s},
            {"download_s", download_s},
            {"slowest_stage_s", std::max({upload_s, kernel_s, download_s})}};
  }

  Fault check(const Context& context) const {
    return check_each(context, items, IsTransformed{out.get(), values});
  }
};

}  // namespace

SMSCALE_WORKLOAD(Pipeline);
