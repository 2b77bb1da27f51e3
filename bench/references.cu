// What a CUDA programmer would run in the place of our kernels, and the least that one can run.

#include <cmath>

#include <cub/device/device_reduce.cuh>

#include <smscale/workload.cuh>

namespace {
using namespace smscale;

struct CubFloatSum {
  static Description describe() {
    return {.name = "cub-float-sum",
            .parameters = {parameter::array_size()},
            .takes_block_size = false};
  }

  std::uint64_t items;
  const float* in;
  float* sum;
  std::byte* scratch = nullptr;
  std::size_t scratch_bytes = 0;

  explicit CubFloatSum(Context& context)
      : items{context.elements<float>("size")},
        in{random_floats(context, items)},
        sum{context.output<float>(1)} {
    launch({});  // without scratch memory, CUB only says how much it needs
    scratch = context.output<std::byte>(scratch_bytes);
  }

  Work work() const { return {.bytes = sizeof(float) * items}; }

  void launch(const Launch& launch) {
    cuda_check(cub::DeviceReduce::Sum(scratch, scratch_bytes, in, sum, static_cast<int>(items),
                                      launch.stream),
               "reducing");
  }

  Fault check(const Context& context) const {
    if (std::abs(context.read(sum) / items - 0.5) < 1e-3) return {};
    return "the mean of uniform numbers is not a half";
  }
};

__global__ void triad_kernel(const float4* __restrict__ a, const float4* __restrict__ b,
                             float4* __restrict__ out) {
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  const float4 x = a[i];
  const float4 y = b[i];
  out[i] = {x.x + 3 * y.x, x.y + 3 * y.y, x.z + 3 * y.z, x.w + 3 * y.w};
}

/// For sizes and block sizes that are powers of two.
struct PlainTriad {
  static Description describe() {
    return {.name = "plain-triad", .parameters = {parameter::array_size()}};
  }

  std::uint64_t items;
  const float* a;
  const float* b;
  float* out;

  explicit PlainTriad(Context& context)
      : items{context.elements<float>("size")},
        a{random_floats(context, items)},
        b{random_floats(context, items)},
        out{context.output<float>(items)} {}

  Work work() const { return {.bytes = 3 * sizeof(float) * items}; }

  void launch(const Launch& launch) const {
    triad_kernel<<<items / 4 / launch.block_size, launch.block_size, 0, launch.stream>>>(
        reinterpret_cast<const float4*>(a), reinterpret_cast<const float4*>(b),
        reinterpret_cast<float4*>(out));
  }

  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == a[i] + 3 * b[i]; }
};

__global__ void one_block_kernel(unsigned* out) { out[threadIdx.x] = threadIdx.x; }

struct OneBlock {
  static Description describe() {
    return {.name = "one-block",
            .parameters = {parameter::count("launches", 1, "in a row")},
            .takes_block_size = false};
  }

  static constexpr unsigned items = 32;
  std::uint64_t launches;
  unsigned* out;

  explicit OneBlock(Context& context)
      : launches{context.count("launches")}, out{context.output<unsigned>(items)} {}

  Work work() const { return {.blocks = 1}; }

  void launch(const Launch& launch) const {
    for (std::uint64_t i = 0; i < launches; ++i)
      one_block_kernel<<<1, items, 0, launch.stream>>>(out);
  }

  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == i; }
};

}  // namespace

SMSCALE_WORKLOAD(CubFloatSum);
SMSCALE_WORKLOAD(PlainTriad);
SMSCALE_WORKLOAD(OneBlock);
