#include <algorithm>

#include <smscale/workload.cuh>

namespace {
using namespace smscale;

struct Copy {
  static Description describe() {
    return {.name = "copy",
            .summary = "out[i] = in[i]; memory-bound",
            .parameters = {parameter::array_size()}};
  }

  static constexpr int items_per_thread = 16;
  static constexpr int max_registers = 32;  // for 2,048 resident threads
  std::uint64_t items;
  const float* in;
  float* out;

  explicit Copy(Context& context)
      : items{context.elements<float>("size")},
        in{random_floats(context, items)},
        out{context.output<float>(items)} {}

  Work work() const { return {.bytes = 2 * sizeof(float) * items}; }

  __device__ void operator()(Tile tile) const {
    Fragment<items_per_thread>::load(in, tile).store(out, tile);
  }

  void run_on_host(Tile tile) const { std::copy_n(in + tile.begin, tile.size, out + tile.begin); }

  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == in[i]; }
};

}  // namespace

SMSCALE_WORKLOAD(Copy);
