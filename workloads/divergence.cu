#include <cmath>

#include <smscale/workload.cuh>

namespace {
using namespace smscale;

struct Divergence {
  static Description describe() {
    return {.name = "divergence",
            .summary = "chains of multiply-adds, in branches that split each warp",
            .parameters = {
                parameter::count("paths", 1, "branches that a warp's lanes take").between(1, 32),
                parameter::count("items", 1 << 25, "results, of 1,024 multiply-adds each")}};
  }

  static constexpr int items_per_thread = 4;
  static constexpr int steps = 1024;
  unsigned paths;
  std::uint64_t items;
  float* out;

  explicit Divergence(Context& context)
      : paths{static_cast<unsigned>(context.count("paths"))},
        items{context.count("items")},
        out{context.output<float>(items)} {}

  Work work() const {
    return {.bytes = sizeof(float) * items, .flops = checked_product(2 * steps, items)};
  }

  __host__ __device__ unsigned path_of(std::uint64_t item) const {
    return static_cast<unsigned>(item % 32) % paths;
  }

  __host__ __device__ static float follow(unsigned path, std::uint64_t item) {
    auto x = static_cast<float>(static_cast<unsigned>(item % 65536));
#ifdef __CUDA_ARCH__
#pragma unroll 128
#endif
    for (int i = 0; i < steps; ++i) x = fmaf(x, 1 - 1.0F / 8192, static_cast<float>(path + 1));
    return x;
  }

  __device__ void operator()(Tile tile) const {
    const unsigned lanes = min(32U, blockDim.x - threadIdx.x / 32 * 32);
    for (unsigned first = 0; first < tile.size; first += blockDim.x) {
      const std::uint64_t item = tile.begin + first + threadIdx.x;
      const unsigned own_path = path_of(item);
#pragma unroll 1
      for (unsigned path = 0; path < paths; ++path) {
        if (path == own_path && item < tile.end()) out[item] = follow(path, item);
        // The branches share their code, so lanes that ran ahead could otherwise take them
        // together.
        __syncwarp(~0U >> (32 - lanes));
      }
    }
  }

  __host__ __device__ bool is_right(std::uint64_t i) const {
    return out[i] == follow(path_of(i), i);
  }
};

}  // namespace

SMSCALE_WORKLOAD(Divergence);
