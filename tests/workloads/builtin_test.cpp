#include <algorithm>
#include <set>
#include <vector>

#include "helpers/gpu.hpp"
#include "helpers/testing.hpp"
#include "kernels/catalog.hpp"
#include "measure/device.hpp"

namespace smscale {
namespace {

/// Each flag, and each choice of each parameter, with every size made `elements` long.
std::set<Params> small_variants(const Description& workload, std::int64_t elements) {
  Params params;
  for (const Parameter& parameter : workload.parameters) {
    const bool is_side = parameter.kind == Parameter::Kind::count && parameter.name != "items" &&
                         parameter.name != "reads";
    if (parameter.kind == Parameter::Kind::bytes) {
      params[parameter.name] = 4 * elements;
    } else if (parameter.kind == Parameter::Kind::count) {
      const auto count = static_cast<double>(1 + (elements % (is_side ? 300 : 3001)));
      params[parameter.name] =
          static_cast<std::int64_t>(std::clamp(count, parameter.least, parameter.most));
    } else {
      params[parameter.name] = parameter.fallback.value_or(0.0);
    }
  }
  std::set<Params> variants{params};
  for (const Parameter& parameter : workload.parameters) {
    std::vector<Value> values{parameter.choices.begin(), parameter.choices.end()};
    if (parameter.kind == Parameter::Kind::flag) values.emplace_back(true);
    for (const Value& value : values) {
      Params variant = params;
      variant[parameter.name] = value;
      variants.insert(variant);
    }
  }
  return variants;
}

/// Without the gate, so that it also runs under compute-sanitizer.
void expect_right_only_after_a_run(Device& device, const WorkloadInstance& instance,
                                   LimiterKind limiter, int block_size) {
  SCOPED_TRACE(
      fmt::format("{}, {}, {} threads", instance.description.name, name_of(limiter), block_size));
  const int sms = limiter == LimiterKind::none ? device.info().sms : std::min(7, device.info().sms);
  const auto sampler =
      device.make_sampler({instance, {{.limiter = limiter, .block_size = block_size}, sms}});
  const auto deadline = from_now(std::chrono::minutes{1});
  Metrics metrics;
  sampler->prepare();
  sampler->dry_run(deadline, metrics);

  instance.arena->poison();
  instance.arena->reset(instance.arena->stream());
  instance.workload->reset(instance.arena->stream());
  if (instance.description.check != Check::none) {
    EXPECT_NE(instance.workload->check(), std::nullopt);
  }
  sampler->run(deadline);
  EXPECT_EQ(instance.workload->check(), std::nullopt);
}

/// False if the workload refuses to do that.
template <class Action>
bool is_supported(const Action& action) {
  try {
    action();
    return true;
  } catch (const Unsupported&) {
    return false;
  }
}

/// Returns how many block sizes it ran at.
int expect_right_where_supported(Device& device, const Description& workload, const Params& params,
                                 LimiterKind limiter) {
  WorkloadInstance instance{workload, device.make_arena(params, 1), nullptr};
  const auto make = [&] {
    instance.workload = find_in(registered_workloads(), workload.name).make(*instance.arena);
  };
  if (!is_supported(make)) return 0;
  instance.arena->seal();
  int runs = 0;
  for (const int block_size : {1, 33, 256, 1024}) {
    const auto run = [&] { expect_right_only_after_a_run(device, instance, limiter, block_size); };
    if (is_supported(run)) ++runs;
  }
  return runs;
}

void expect_all_right(DeviceChoice choice, LimiterKind limiter) {
  const auto device = open_device(choice);
  std::set<std::string> tested;
  for (const Description& workload : builtin_catalog()) {
    if (choice.is_cpu && !workload.runs_on_host) continue;
    if (limiter == LimiterKind::queue && workload.shape != Shape::tile) continue;
    tested.insert(workload.name);
    int runs = 0;
    for (const std::int64_t elements : {1, 1'000'003}) {
      for (const Params& params : small_variants(workload, elements)) {
        runs += expect_right_where_supported(*device, workload, params, limiter);
      }
    }
    EXPECT_GT(runs, 0) << workload.name << " refused every size";
  }
  EXPECT_THAT(tested, testing::IsSupersetOf({"copy", "fma"}));
}

TEST(Builtins, AreRightOnTheCpuAtOddSizes) {
  expect_all_right({.is_cpu = true}, LimiterKind::queue);
}

TEST(Builtins, HaveTheFingerprintOfTheirFile) {
  for (const Description& workload : builtin_catalog())
    EXPECT_THAT(workload.fingerprint, Not(IsEmpty()));
  const auto of = [](const char* name) {
    return find_in(registered_workloads(), name).description.fingerprint;
  };
  EXPECT_NE(of("copy"), of("fma"));
  EXPECT_EQ(of("cub-scan"), of("cub-sort"));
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
  const Registration& reduce = find_in(registered_workloads(), "reduce");
  WorkloadInstance instance{reduce.description, device->make_arena({{"size", 4 * elements}}, 1),
                            nullptr};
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
