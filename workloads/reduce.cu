#include <string>

#include <cub/warp/warp_reduce.cuh>

#include <smscale/workload.cuh>

namespace {
using namespace smscale;

/// The sum of `value` over a block of any size, in thread 0.
__device__ double block_sum(double value) {
  using WarpReduce = cub::WarpReduce<double>;
  __shared__ WarpReduce::TempStorage storage[32];
  __shared__ double warp_sums[32];
  const int warp = threadIdx.x / 32;
  const int warps = (blockDim.x + 31) / 32;

  value = WarpReduce{storage[warp]}.Sum(value, min(32, blockDim.x - 32 * warp));
  if (warps == 1) return value;
  if (threadIdx.x % 32 == 0) warp_sums[warp] = value;
  __syncthreads();
  if (warp != 0) return 0;
  return WarpReduce{storage[0]}.Sum(threadIdx.x < warps ? warp_sums[threadIdx.x] : 0.0);
}

/// The inputs have so few bits that a thread's share of a tile adds up exactly in a float, and the
/// total in a double. The check therefore needs no tolerance, and notices one lost element.
struct Reduce {
  static Description describe() {
    return {.name = "reduce",
            .summary = "the sum of an array; bound by reads from memory",
            .parameters = {parameter::array_size()}};
  }

  static constexpr int items_per_thread = 32;
  static constexpr int max_registers = 64;  // for 1,024 resident threads
  static constexpr int input_bits = 16;
  static constexpr float steps_per_unit = 1 << input_bits;
  std::uint64_t items;
  const float* in;
  double* total;
  double expected;
  double partial = 0;

  struct Steps {
    const float* in;
    __host__ __device__ std::uint64_t operator()(std::uint64_t i) const {
      return static_cast<std::uint64_t>(in[i] * steps_per_unit);
    }
  };

  explicit Reduce(Context& context)
      : items{context.elements<float>("size")},
        in{generate<float>(context, items, RandomFloat{context.next_seed(), input_bits})},
        total{context.accumulator<double>(1)},
        expected{static_cast<double>(sum_over(context, items, Steps{in})) / steps_per_unit} {}

  Work work() const { return {.bytes = sizeof(float) * items, .flops = items}; }

  __device__ void operator()(Tile tile) {
    const auto fragment = Fragment<items_per_thread>::load(in, tile);
    float sum = 0;
#pragma unroll
    for (const float value : fragment.values) sum += value;
    partial += sum;
  }

  __device__ void finish() const {
    const double sum = block_sum(partial);
    if (threadIdx.x == 0) atomicAdd(total, sum);
  }

  Fault check(const Context& context) const {
    const double sum = context.read(total);
    if (sum == expected) return {};
    return "the sum is " + std::to_string(sum) + ", not " + std::to_string(expected);
  }
};

}  // namespace

SMSCALE_WORKLOAD(Reduce);
