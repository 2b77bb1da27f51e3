#include "measure/gpu/occupancy.hpp"

#include <smscale/stream.hpp>

#include "built_with.hpp"
#include "helpers/gpu.hpp"
#include "helpers/testing.hpp"
#include "kernels/catalog.hpp"
#include "kernels/toolkit.hpp"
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

TEST(Occupancy, KnowsEveryGpuFromTuringOnThatTheToolkitDoes) {
  std::vector<int> gpus = Nvcc{built_with::nvcc}.architectures();
  std::erase_if(gpus, [](int gpu) { return gpu < 75; });
  ASSERT_GE(gpus.size(), 6);
  for (const int gpu : gpus) {
    const SmLimits sm = sm_limits_of(fmt::format("sm_{}", gpu));
    EXPECT_EQ(occupancy_of(sm, {256, 32, 0}).blocks * 256, sm.threads) << gpu;
  }
  EXPECT_EQ(sm_limits_of("sm_90a").major, 9);
}

TEST(ShippedExperiments, FitASmallGpu) {
  const DeviceInfo small{.sms = 40, .memory_bytes = 8ULL << 30, .shared_bytes_per_sm = 64 << 10};
  int curves = 0;
  for (const auto& file : std::filesystem::directory_iterator{SOURCE_DIR "/experiments"}) {
    if (file.path().extension() != ".toml") continue;
    for (const auto& curve : make_plan(read_experiment(file, builtin_catalog()), small).curves) {
      const smscale::Setup& setup = curve.setup;
      const std::int64_t per_thread = setup.workload == "scratchpad" ? 128 : 0;
      const std::int64_t shared = setup.count(shared_bytes_axis) + (per_thread * setup.block_size);
      EXPECT_LE(shared, small.shared_bytes_per_sm) << file;
      // No workload has more than four arrays of its size, and a co-run has two workloads.
      EXPECT_LE(8 * setup.count("size"), small.memory_bytes) << file;
      ++curves;
    }
  }
  EXPECT_GT(curves, 100);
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
    instance.workload = find_in(registered_workloads(), workload.name).make(*instance.arena);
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
