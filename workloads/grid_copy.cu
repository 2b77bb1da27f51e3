#include <climits>

#include <smscale/workload.cuh>

namespace {
using namespace smscale;

__global__ void copy_kernel(const double* in, double* out, std::uint64_t items) {
  const std::uint64_t stride = std::uint64_t{gridDim.x} * blockDim.x;
  for (auto i = std::uint64_t{blockIdx.x} * blockDim.x + threadIdx.x; i < items; i += stride) {
    out[i] = in[i];
  }
}

struct GridCopy {
  static Description describe() {
    return {.name = "grid-copy",
            .summary = "out[i] = in[i] for doubles, in a grid-stride loop",
            .parameters = {parameter::array_size(),
                           parameter::count("blocks", 4096, "of the grid").between(1, INT_MAX)}};
  }

  std::uint64_t items;
  unsigned blocks;
  const double* in;
  double* out;

  explicit GridCopy(Context& context)
      : items{context.elements<double>("size")},
        blocks{static_cast<unsigned>(context.count("blocks"))},
        in{generate<double>(context, items, RandomFloat{context.next_seed()})},
        out{context.output<double>(items)} {}

  Work work() const { return {.bytes = 2 * sizeof(double) * items, .blocks = blocks}; }

  KernelFacts prepare(const Launch& launch) const {
    return prepare_kernel(reinterpret_cast<const void*>(copy_kernel), {launch.block_size});
  }

  void launch(const Launch& launch) const {
    copy_kernel<<<blocks, launch.block_size, 0, launch.stream>>>(in, out, items);
  }

  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == in[i]; }
};

}  // namespace

SMSCALE_WORKLOAD(GridCopy);
