#include <climits>
#include <cmath>

#include <smscale/workload.cuh>

namespace {
using namespace smscale;

constexpr int slots = 32;
constexpr int steps = 2048;

/// Works on a table whose slots lie `stride` apart. Their order is worked out on the way, so they
/// cannot live in registers. It is the same in all threads, so no block size has bank conflicts.
__host__ __device__ float stir(float* table, unsigned stride, std::uint64_t thread) {
  float x = RandomFloat{0}(thread);
  for (int slot = 0; slot < slots; ++slot) table[slot * stride] = x + static_cast<float>(slot);
  std::uint32_t order = 1;
  for (int step = 0; step < steps; ++step) {
    order = order * 1664525 + 1013904223;
    float& entry = table[(order >> 24) % slots * stride];
    const float before = entry;
    entry = x;
    x = fmaf(x, 1.0F / 1024, before);
  }
  for (int slot = 0; slot < slots; ++slot) x += table[slot * stride];
  return x;
}

__global__ void scratchpad_kernel(float* out, std::uint64_t threads) {
  extern __shared__ float tables[];
  const std::uint64_t thread = std::uint64_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (thread < threads) out[thread] = stir(tables + threadIdx.x, blockDim.x, thread);
}

struct Scratchpad {
  static Description describe() {
    return {.name = "scratchpad",
            .summary = "a fixed number of threads, each working in 128 bytes of shared memory",
            .parameters = {parameter::count("threads", 4096, "of all blocks").between(1, INT_MAX)}};
  }

  struct InLocalMemory {
    __host__ __device__ float operator()(std::uint64_t thread) const {
      float table[slots];
      return stir(table, 1, thread);
    }
  };

  std::uint64_t items;
  const float* expected;
  float* out;
  unsigned blocks = 0;

  explicit Scratchpad(Context& context)
      : items{context.count("threads")},
        expected{generate<float>(context, items, InLocalMemory{})},
        out{context.output<float>(items)} {}

  Work work() const {
    return {.bytes = sizeof(float) * items, .flops = 2 * steps * items, .blocks = blocks};
  }

  static BlockShape shape(int block_size) {
    return {block_size, sizeof(float) * slots * block_size};
  }

  KernelFacts prepare(const Launch& launch) const {
    return prepare_kernel(reinterpret_cast<const void*>(scratchpad_kernel),
                          shape(launch.block_size));
  }

  void launch(const Launch& launch) {
    const BlockShape block = shape(launch.block_size);
    blocks = static_cast<unsigned>((items + block.threads - 1) / block.threads);
    scratchpad_kernel<<<blocks, block.threads, block.shared_bytes, launch.stream>>>(out, items);
  }

  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == expected[i]; }
};

}  // namespace

SMSCALE_WORKLOAD(Scratchpad);
