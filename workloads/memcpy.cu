#include <smscale/workload.cuh>

namespace {
using namespace smscale;

struct Memcpy {
  static Description describe() {
    return {.name = "memcpy",
            .summary = "cudaMemcpyAsync within the device, which runs on SMs",
            .parameters = {parameter::array_size()},
            .takes_block_size = false};
  }

  std::uint64_t items;
  const float* in;
  float* out;

  explicit Memcpy(Context& context)
      : items{context.elements<float>("size")},
        in{random_floats(context, items)},
        out{context.output<float>(items)} {}

  Work work() const { return {.bytes = 2 * sizeof(float) * items}; }

  void launch(const Launch& launch) const {
    cuda_check(cudaMemcpyAsync(out, in, sizeof(float) * items, cudaMemcpyDefault, launch.stream),
               "copying");
  }

  __host__ __device__ bool is_right(std::uint64_t i) const { return out[i] == in[i]; }
};

}  // namespace

SMSCALE_WORKLOAD(Memcpy);
