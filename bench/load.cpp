#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <smscale/stream.hpp>

#include "kernels/catalog.hpp"
#include "probe.hpp"
#include "sections.hpp"

namespace smscale {
namespace {

struct Product {
  int m;
  int n;
  int k;

  [[nodiscard]] std::string name() const { return fmt::format("{} x {} x {}", m, n, k); }
  [[nodiscard]] std::string experiment(const std::string& sms, const std::string& measure) const {
    return fmt::format(
        "[measure]\n{}\n[[workload]]\nname = 'gemm'\nm = {}\nn = {}\nk = {}\nsms = '{}'", measure,
        m, n, k, sms);
  }
};

constexpr std::array products{Product{8192, 8192, 8192}, Product{2048, 14336, 4096}};

void show_repeats(const std::string& what, const std::vector<Reading>& first,
                  const std::vector<Reading>& second) {
  std::vector<double> changes;
  changes.reserve(first.size());
  for (std::size_t i = 0; i < first.size(); ++i) {
    changes.push_back(std::abs((second.at(i).seconds() / first[i].seconds()) - 1));
  }
  const auto close = std::ranges::count_if(changes, [](double change) { return change <= 0.01; });
  show(what + ": share that repeats within 1%",
       static_cast<double>(close) / static_cast<double>(changes.size()),
       fmt::format("of {} counts; the worst is {:.2f}% off", changes.size(),
                   100 * std::ranges::max(changes)));
}

void show_whole_gpu(const std::string& what, const std::vector<Reading>& curve) {
  const auto throttled = std::ranges::count_if(curve, [](const Reading& reading) {
    return reading.result.metrics.clock_mhz < 0.97 * reading.result.metrics.rested_clock_mhz;
  });
  const Reading& fewer = curve.at(curve.size() - 5);
  show(fmt::format("{}: time on all SMs / on {}", what, fewer.result.sms),
       curve.back().seconds() / fewer.seconds(),
       fmt::format("{}; {} points throttled", curve.back().text(), throttled));
}

/// By the host's clock, with nothing of smscale's in between.
double seconds_in_a_plain_loop(const Setup& setup) {
  const auto device = open_device({});
  const auto arena = device->make_arena(setup.params, 1);
  const auto workload = find_in(registered_workloads(), setup.workload).make(*arena);
  const Launch launch{arena->stream(), 0, device->info().sms, device->info().sms};
  workload->prepare(launch);
  const auto run = [&](int runs) {
    for (int i = 0; i < runs; ++i) workload->launch(launch);
    cuda_check(cudaStreamSynchronize(launch.stream), "running on the GPU");
    return runs;
  };
  run(1);
  const auto start = Clock::now();
  int runs = 0;
  while (Clock::now() - start < Seconds{2}) runs += run(100);
  return Seconds{Clock::now() - start}.count() / runs;
}

}  // namespace

void bench_burst() {
  Probe probe;
  for (const Product& product : products) {
    const std::vector<Reading> first = probe.sweep(product.experiment("2..max", ""));
    const std::vector<Reading> second = probe.sweep(product.experiment("2..max", ""));
    show_whole_gpu(product.name(), first);
    show_whole_gpu(product.name(), second);
    show_repeats(product.name(), first, second);
  }
  std::vector<int> budgets;
  for (int seed = 1; seed <= 6; ++seed) {
    budgets.push_back(fewest_for_90(
        probe.sweep(products.back().experiment("auto", fmt::format("seed = {}", seed)))));
  }
  show("six auto sweeps: span of the 90% budgets",
       std::ranges::max(budgets) - std::ranges::min(budgets),
       fmt::format("{}", fmt::join(budgets, ", ")));
}

void bench_sustained() {
  Probe probe;
  for (const Product& product : products) {
    const std::string experiment =
        product.experiment("12.5%, 25%, 37.5%, 50%, 62.5%, 75%, 87.5%, max", "load = 'sustained'");
    const std::vector<Reading> first = probe.sweep(experiment);
    show_repeats(product.name(), first, probe.sweep(experiment));
    const Reading& whole = first.back();
    show(product.name() + ": time sustained / plain loop",
         whole.seconds() / seconds_in_a_plain_loop(whole.request.point.setup),
         fmt::format("{}, {} MHz, {:.0f} W", whole.text(), whole.result.metrics.clock_mhz,
                     whole.result.metrics.watts));
  }
}

}  // namespace smscale
