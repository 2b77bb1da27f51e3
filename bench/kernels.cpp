#include <algorithm>

#include "kernels/catalog.hpp"
#include "probe.hpp"
#include "sections.hpp"

namespace smscale {
namespace {

constexpr const char* block_sizes = "32..1024:x2";

Overrides queue_on(const char* sms) { return {sms, block_sizes, "queue"}; }

Reading best_without_limiter(Probe& probe, const std::string& workload) {
  Overrides overrides{.limiter = "none"};
  if (find_in(registered_workloads(), workload).description.takes_block_size)
    overrides.block_sizes = block_sizes;
  return probe.best(workload, overrides);
}

void show_ratio(const std::string& what, const Reading& ours, const Reading& theirs) {
  show(what, theirs.seconds() / ours.seconds(), ours.text() + " / " + theirs.text());
}

double cycles_of(const Reading& reading) {
  return reading.seconds() * reading.result.metrics.clock_mhz * 1e6;
}

/// From the table of arithmetic throughput in the CUDA C++ Programming Guide.
int float_lanes_per_sm(const DeviceInfo& device) {
  return device.compute_capability == "7.5" || device.compute_capability == "8.0" ? 64 : 128;
}

void show_fma(Probe& probe) {
  const Reading best = probe.best("fma", queue_on("max"));
  const double peak = 2.0 * float_lanes_per_sm(probe.device()) * best.result.sms * cycles_of(best);
  show("fma / lanes x 2 x measured clock", static_cast<double>(best.result.flops) / peak,
       fmt::format("{}, {} MHz", best.text(), best.result.metrics.clock_mhz));

  const std::vector<Reading> curve =
      probe.sweep("fma", {"1..max", std::to_string(best.request.point.setup.block_size)});
  const auto efficiency = [&](const Reading& reading) {
    return curve.front().seconds() / reading.seconds() / reading.result.sms;
  };
  const Reading worst = std::ranges::min(curve, {}, efficiency);
  show("fma: least efficiency of any SM count", efficiency(worst), worst.text());
}

}  // namespace

void bench_kernels() {
  Probe probe;
  fmt::print("{}, {} SMs\n", probe.device().name, probe.device().sms);
  for (const Description& workload : builtin_catalog()) {
    if (workload.shape != Shape::tile) continue;
    const Reading queued = probe.best(workload.name, queue_on("max"));
    show_ratio(workload.name + ": queue on all SMs / none", queued,
               best_without_limiter(probe, workload.name));
  }
  for (const auto& [ours, theirs] :
       {std::pair{"copy", "memcpy"}, {"reduce", "cub-float-sum"}, {"triad", "plain-triad"}}) {
    const Reading queued = probe.best(ours, queue_on("25%..max:4"));
    show_ratio(fmt::format("{} / {}", ours, theirs), queued, best_without_limiter(probe, theirs));
  }
  for (const std::string workload : {"copy", "reduce"}) {
    const Reading alone = probe.best(workload, queue_on("1"));
    show(workload + " on one SM: bytes a clock",
         static_cast<double>(alone.result.bytes) / cycles_of(alone), alone.text());
  }
  show_fma(probe);
}

}  // namespace smscale
