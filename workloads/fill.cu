#include <algorithm>

#include <smscale/workload.cuh>

namespace {
using namespace smscale;

struct Fill {
  static Description describe() {
    return {.name = "fill",
            .summary = "out[i] = c; bound by writes to memory",
            .parameters = {parameter::array_size()}};
  }

  static constexpr int items_per_thread = 16;
  static constexpr int max_registers = 32;  // for 2,048 resident threads
  std::uint64_t items;
  float value;
  float* out;

  explicit Fill(Context& context)
      : items{context.elements<float>("size")},
        value{RandomFloat{context.next_seed()}(0)},
        out{context.output<float>(items)} {}

  Work work() const { return {.bytes = sizeof(float) * items}; }

  __device__ void operator()(Tile tile) const {
    Fragment<items_per_thread> fragment;
#pragma unroll
    for (float& element : fragment.values) element = value;
    fragment.store(out, tile);
  }

  void run_on_host(Tile tile) const { std::fill_n(out + tile.begin, tile.size, value); }

  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == value; }
};

}  // namespace

SMSCALE_WORKLOAD(Fill);
