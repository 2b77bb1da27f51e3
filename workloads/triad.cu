#include <cmath>

#include <smscale/workload.cuh>

namespace {
using namespace smscale;

struct Triad {
  static Description describe() {
    return {.name = "triad",
            .summary = "out[i] = a[i] + s * b[i]; memory-bound",
            .parameters = {parameter::array_size()}};
  }

  static constexpr int items_per_thread = 8;
  static constexpr int max_registers = 32;  // for 2,048 resident threads
  static constexpr float scale = 3;
  std::uint64_t items;
  const float* a;
  const float* b;
  float* out;

  explicit Triad(Context& context)
      : items{context.elements<float>("size")},
        a{random_floats(context, items)},
        b{random_floats(context, items)},
        out{context.output<float>(items)} {}

  Work work() const { return {.bytes = 3 * sizeof(float) * items, .flops = 2 * items}; }

  __device__ void operator()(Tile tile) const {
    auto sums = Fragment<items_per_thread>::load(a, tile);
    const auto terms = Fragment<items_per_thread>::load(b, tile);
#pragma unroll
    for (int i = 0; i < items_per_thread; ++i) sums[i] += scale * terms[i];
    sums.store(out, tile);
  }

  void run_on_host(Tile tile) const {
    for (std::uint64_t i = tile.begin; i < tile.end(); ++i) out[i] = a[i] + scale * b[i];
  }

  /// Results are at most 4, so this allows one rounding more or less.
  __host__ __device__ bool is_right(std::uint64_t i) const {
    return fabsf(out[i] - (a[i] + scale * b[i])) <= 5e-7F;
  }
};

}  // namespace

SMSCALE_WORKLOAD(Triad);
