#include <set>

#include "helpers/gpu.hpp"
#include "helpers/testing.hpp"
#include "measure/catalog.hpp"
#include "measure/device.hpp"

namespace smscale {
namespace {

/// Each choice of each parameter, with every size made `elements` long.
std::set<Params> small_variants(const Description& workload, std::int64_t elements) {
  Params params;
  for (const Parameter& parameter : workload.parameters) {
    const bool is_side = parameter.kind == Parameter::Kind::count && parameter.name != "items" &&
                         parameter.name != "reads";
    if (parameter.kind == Parameter::Kind::bytes) {
      params[parameter.name] = 4 * elements;
    } else if (parameter.kind == Parameter::Kind::count) {
      params[parameter.name] = is_side ? 1 + (elements % 300) : 1 + (elements % 3001);
    } else {
      params[parameter.name] = parameter.fallback.value_or(0.0);
    }
  }
  std::set<Params> variants{params};
  for (const Parameter& parameter : workload.parameters) {
    for (const std::string& choice : parameter.choices) {
      Params variant = params;
      variant[parameter.name] = choice;
      variants.insert(variant);
    }
  }
  return variants;
}

/// Without the gate, so that it also runs under compute-sanitizer.
void expect_right_only_after_a_run(Device& device, const Description& workload,
                                   const Params& params, LimiterKind limiter) {
  Instance instance{workload, device.make_arena(params, 1), nullptr};
  instance.workload = find_builtin(workload.name).make(*instance.arena);
  instance.arena->seal();
  for (const int block_size : {1, 33, 256, 1024}) {
    SCOPED_TRACE(fmt::format("{}, {}, {} threads", workload.name, name_of(limiter), block_size));
    const int sms =
        limiter == LimiterKind::none ? device.info().sms : std::min(7, device.info().sms);
    const auto rig =
        device.make_rig(instance, {{.limiter = limiter, .block_size = block_size}, sms});
    const auto deadline = from_now(std::chrono::minutes{1});
    Metrics metrics;
    rig->rehearse(deadline, metrics);

    instance.arena->poison();
    instance.arena->reset(instance.arena->stream());
    EXPECT_NE(instance.workload->check(), std::nullopt);
    rig->run(deadline);
    EXPECT_EQ(instance.workload->check(), std::nullopt);
  }
}

void expect_all_right(DeviceChoice choice, LimiterKind limiter) {
  const auto device = open_device(choice);
  std::set<std::string> tested;
  for (const Description& workload : builtin_catalog()) {
    if (choice.is_cpu && !workload.runs_on_host) continue;
    if (limiter == LimiterKind::queue && workload.shape != Shape::tile) continue;
    tested.insert(workload.name);
    for (const std::int64_t elements : {1, 1'000'003}) {
      for (const Params& params : small_variants(workload, elements)) {
        expect_right_only_after_a_run(*device, workload, params, limiter);
      }
    }
  }
  EXPECT_THAT(tested, testing::IsSupersetOf({"copy", "fma"}));
}

TEST(Builtins, AreRightOnTheCpuAtOddSizes) {
  expect_all_right({.is_cpu = true}, LimiterKind::queue);
}

TEST(Builtins, HaveFingerprintsOfTheirOwn) {
  std::set<std::string> fingerprints;
  for (const Description& workload : builtin_catalog()) fingerprints.insert(workload.fingerprint);
  EXPECT_EQ(fingerprints.size(), builtin_catalog().size());
}

using GpuBuiltins = GpuTest;

TEST_F(GpuBuiltins, AreRightThroughTheQueueAtOddSizes) { expect_all_right({}, LimiterKind::queue); }

TEST_F(GpuBuiltins, AreRightInAnOrdinaryLaunchAtOddSizes) {
  expect_all_right({}, LimiterKind::none);
}

/// Past 2^32 floats, where a float sum would have lost whole tiles long before.
TEST_F(GpuBuiltins, LargeSumNoticesOneLostElement) {
  constexpr std::int64_t elements = (std::int64_t{1} << 32) + 1;
  const auto device = open_device({});
  if (device->info().memory_bytes < 5 * elements) GTEST_SKIP() << "too little GPU memory";
  const Registration& reduce = find_builtin("reduce");
  Instance instance{reduce.description, device->make_arena({{"size", 4 * elements}}, 1), nullptr};
  instance.workload = reduce.make(*instance.arena);

  const TileWorkload& tiles = instance.tiles();
  const Queue queue{Topology::discover().all()};
  for (const std::uint64_t lost : {0, 1}) {
    QueueOptions options{.tiling = tiles.tiling(256), .block = {256}};
    options.tiling.items -= lost;
    instance.arena->reset(instance.arena->stream());
    tiles.launch_persistent(
        queue.arm(options, tiles.prepare_persistent(options.block), instance.arena->stream()));
    EXPECT_EQ(instance.workload->check().has_value(), lost != 0);
  }
}

}  // namespace
}  // namespace smscale
