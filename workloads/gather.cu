#include <smscale/workload.cuh>

namespace {
using namespace smscale;

struct Gather {
  static Description describe() {
    return {.name = "gather",
            .summary = "out[i] = table[random index]; counts the 8 useful bytes of each read",
            .parameters = {parameter::array_size("bytes of the table"),
                           parameter::count("reads", 1 << 25, "elements gathered")}};
  }

  static constexpr int items_per_thread = 8;
  std::uint64_t items;
  std::uint64_t table_size;
  std::uint64_t seed;
  const float* table;
  float* out;

  explicit Gather(Context& context)
      : items{context.count("reads")},
        table_size{context.elements<float>("size")},
        seed{context.next_seed()},
        table{random_floats(context, table_size)},
        out{context.output<float>(items)} {}

  Work work() const {
    return {.bytes = 2 * sizeof(float) * items,
            .working_set_bytes = sizeof(float) * (table_size + items)};
  }

  /// Computed, so that no stream of indices shares the memory system with the random reads.
  __host__ __device__ std::uint64_t source_of(std::uint64_t item) const {
    return static_cast<std::uint64_t>(__uint128_t{random_bits(seed, item)} * table_size >> 64);
  }

  __device__ void operator()(Tile tile) const {
    float values[items_per_thread];
#pragma unroll
    for (int i = 0; i < items_per_thread; ++i) {
      const unsigned offset = i * blockDim.x + threadIdx.x;
      if (offset < tile.size) values[i] = table[source_of(tile.begin + offset)];
    }
#pragma unroll
    for (int i = 0; i < items_per_thread; ++i) {
      const unsigned offset = i * blockDim.x + threadIdx.x;
      if (offset < tile.size) out[tile.begin + offset] = values[i];
    }
  }

  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == table[source_of(i)]; }
};

}  // namespace

SMSCALE_WORKLOAD(Gather);
