#include <algorithm>

#include <smscale/workload.cuh>

namespace {
using namespace smscale;

struct Strided {
  static Description describe() {
    return {.name = "strided",
            .summary = "out[i] = in[i * stride]; only the bytes that are used count",
            .parameters = {parameter::array_size("bytes of the input"),
                           parameter::count("stride", 1, "in floats; 1 is coalesced")}};
  }

  static constexpr int items_per_thread = 16;
  std::uint64_t stride;
  std::uint64_t items;
  const float* in;
  float* out;

  explicit Strided(Context& context)
      : stride{context.count("stride")},
        items{(context.elements<float>("size") + stride - 1) / stride},
        in{random_floats(context, context.elements<float>("size"))},
        out{context.output<float>(items)} {}

  Work work() const {
    constexpr std::uint64_t floats_per_sector = 8;  // the least that a cache fetches
    return {.bytes = 2 * sizeof(float) * items,
            .working_set_bytes = sizeof(float) * items * (1 + std::min(stride, floats_per_sector))};
  }

  __device__ void operator()(Tile tile) const {
    const float* from = in + (tile.begin + threadIdx.x) * stride;
    float* to = out + tile.begin + threadIdx.x;
    const auto exists = [&](int i) { return i * blockDim.x + threadIdx.x < tile.size; };
    // All reads are in flight before the first write.
    float values[items_per_thread];
#pragma unroll
    for (int i = 0; i < items_per_thread; ++i) {
      values[i] = exists(i) ? from[i * blockDim.x * stride] : 0.0F;
    }
#pragma unroll
    for (int i = 0; i < items_per_thread; ++i) {
      if (exists(i)) to[i * blockDim.x] = values[i];
    }
  }

  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == in[i * stride]; }
};

}  // namespace

SMSCALE_WORKLOAD(Strided);
