#include "measure/gpu/occupancy.hpp"

#include <smscale/stream.hpp>

#include "helpers/gpu.hpp"
#include "helpers/testing.hpp"
#include "kernels/catalog.hpp"
#include "measure/device.hpp"
#include "plan/plan.hpp"

namespace smscale {
namespace {

TEST(Occupancy, SharedMemoryHoldsATuringSmTo512Threads) {
  const auto fit = [](int threads) {
    return occupancy_of(sm_limits_of("sm_75"), {threads, 32, std::size_t{128} * threads});
  };
  EXPECT_EQ(fit(256).blocks * 256 * 68, 34'816);
  EXPECT_EQ(fit(256).limited_by, "shared memory");
  EXPECT_EQ(fit(32).blocks * 32, 512);
  EXPECT_EQ(fit(16).blocks * 16, 256);
  EXPECT_EQ(fit(16).limited_by, "blocks");
  EXPECT_EQ(fit(1024).blocks, 0);
}

using GpuOccupancy = GpuTest;

TEST_F(GpuOccupancy, AgreesWithTheRuntimeForEveryBuiltInKernel) {
  const auto device = open_device({});
  std::string digits = device->info().compute_capability;
  std::erase(digits, '.');
  const SmLimits sm = sm_limits_of("sm_" + digits);
  int compared = 0;
  const auto compare = [&](const std::optional<KernelFacts>& facts) {
    if (!facts || facts->block.threads > facts->max_threads) return;
    EXPECT_EQ(
        occupancy_of(sm, {facts->block.threads, facts->registers, facts->shared_bytes}).blocks,
        facts->resident_blocks)
        << facts->block.threads << " threads, " << facts->shared_bytes << " bytes";
    ++compared;
  };

  for (const Description& workload : builtin_catalog()) {
    SCOPED_TRACE(workload.name);
    const Experiment experiment = default_experiment({workload.name}, builtin_catalog());
    const Params params =
        make_plan(experiment, {.sms = 1, .memory_bytes = 1 << 30}).curves[0].setup.params;
    WorkloadInstance instance{workload, device->make_arena(params, 1), nullptr};
    instance.workload = find_builtin(workload.name).make(*instance.arena);
    std::vector<Stream> streams;
    Launch launch{instance.arena->stream(), 0, 1, 1};
    launch.make_stream = [&]() -> cudaStream_t { return streams.emplace_back(); };
    for (const int threads : {16, 33, 128, 256, 384, 1024}) {
      for (const std::size_t shared_bytes : {0, 5'000, 50'000}) {
        launch.block_size = threads;
        launch.shared_bytes = shared_bytes;
        compare(instance.workload->prepare(launch));
        if (workload.shape != Shape::tile) continue;
        compare(instance.tiles().prepare_persistent(instance.tiles().block(launch)));
        compare(instance.tiles().prepare_waiters(instance.tiles().block(launch)));
      }
    }
  }
  EXPECT_GT(compared, 300);
}

}  // namespace
}  // namespace smscale
