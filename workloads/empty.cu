#include <climits>

#include <smscale/workload.cuh>

namespace {
using namespace smscale;

__global__ void empty_kernel() {}

struct Empty {
  static Description describe() {
    return {.name = "empty",
            .summary = "a kernel that does nothing: the cost of a launch, and of a block",
            .parameters = {parameter::count("blocks", 1, "of the grid").between(1, INT_MAX)},
            .check = Check::none};
  }

  unsigned blocks;

  explicit Empty(Context& context) : blocks{static_cast<unsigned>(context.count("blocks"))} {}

  Work work() const { return {.blocks = blocks}; }

  KernelFacts prepare(const Launch& launch) const {
    return prepare_kernel(reinterpret_cast<const void*>(empty_kernel), {launch.block_size});
  }

  void launch(const Launch& launch) const {
    empty_kernel<<<blocks, launch.block_size, 0, launch.stream>>>();
  }

  Fault check(const Context&) const { return {}; }
};

}  // namespace

SMSCALE_WORKLOAD(Empty);
