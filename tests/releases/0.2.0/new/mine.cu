// A workload for smscale. Run it with: smscale run mine.toml -o out/mine
// <smscale/workload.cuh> lists all that the struct can have.

#include <smscale/workload.cuh>

namespace {
using namespace smscale;

struct Mine {
  static Description describe() {
    return {.name = "mine",
            .summary = "out[i] = factor * in[i]",
            .parameters = {parameter::array_size(),
                           parameter::number("factor", 2, "what each element is multiplied by")}};
  }

  static constexpr int items_per_thread = 8;  // a tile has this many items for each thread
  std::uint64_t items;
  float factor;
  const float* in;
  float* out;

  explicit Mine(Context& context)
      : items{context.elements<float>("size")},
        factor{static_cast<float>(context.number("factor"))},
        in{random_floats(context, items)},
        out{context.output<float>(items)} {}

  // What one run does. The rates are these over the time.
  Work work() const { return {.bytes = 2 * sizeof(float) * items, .flops = items}; }

  // All threads of a block, on one tile.
  __device__ void operator()(Tile tile) const {
    auto fragment = Fragment<items_per_thread>::load(in, tile);
    for (float& value : fragment.values) value *= factor;
    fragment.store(out, tile);
  }

  // Optional: the same tile on a core, for --device cpu.
  void run_on_host(Tile tile) const {
    for (std::uint64_t i = tile.begin; i < tile.end(); ++i) out[i] = factor * in[i];
  }

  // Checked at every point. Keep it simpler than the kernel.
  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == factor * in[i]; }
};

}  // namespace

SMSCALE_WORKLOAD(Mine);
