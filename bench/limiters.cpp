#include <algorithm>
#include <cmath>

#include "measure/catalog.hpp"
#include "probe.hpp"
#include "sections.hpp"

namespace smscale {
namespace {

/// Of `ratios`, by SM count, the one for which `badness` is greatest.
template <class Badness>
void show_worst(const std::string& what, const std::map<int, double>& ratios, Badness badness) {
  const auto [sms, ratio] =
      *std::ranges::max_element(ratios, {}, [&](const auto& at) { return badness(at.second); });
  show(what, ratio, fmt::format("at {} SMs, of {} counts", sms, ratios.size()));
}

double distance_from_one(double ratio) { return std::abs(ratio - 1); }

void show_agreement(Probe& probe, const std::string& workload) {
  std::map<int, double> against_green;
  for (const Reading& green : probe.sweep(workload, {"1..max", "256", "green"})) {
    Request same_sms = green.request;
    same_sms.point.sms_requested = green.result.sms;
    same_sms.point.setup.limiter = LimiterKind::hold;
    same_sms.point.setup.placement = {PlacementChoice::Kind::listed, green.result.proof.sm_ids};
    against_green[green.result.sms] = green.seconds() / probe.measure(same_sms).seconds();
  }
  show_worst(workload + ": hold / green on the same SMs, farthest", against_green,
             distance_from_one);

  const std::vector<Reading> held = probe.sweep(workload, {"1..max", "256", "hold"});
  const std::vector<Reading> queued = probe.sweep(workload, {"1..max", "256", "queue"});
  std::map<int, double> against_hold;
  for (std::size_t i = 0; i < held.size(); ++i) {
    against_hold[held[i].result.sms] = held[i].seconds() / queued.at(i).seconds();
  }
  show_worst(workload + ": queue / hold, least", against_hold, std::negate{});
  show(workload + ": hold on all SMs / none",
       probe.best(workload, {{}, "256", "none"}).seconds() /
           probe.best(workload, {"max", "256", "hold"}).seconds());
}

int fewest_for_90(const std::vector<Reading>& curve) {
  const double best = std::ranges::min(curve, {}, &Reading::seconds).seconds();
  return std::ranges::find_if(
             curve, [&](const Reading& reading) { return 0.9 * reading.seconds() <= best; })
      ->result.sms;
}

}  // namespace

void bench_limiters() {
  Probe probe;
  for (const char* workload : {"copy", "fma"}) show_agreement(probe, workload);
  const Reading alone = probe.best("memcpy", {.sms = "1"});
  show("memcpy under a hold: one SM / all",
       probe.best("memcpy", {.sms = "max"}).seconds() / alone.seconds(), alone.text());

  Request gemm = probe.best("gemm", {.sms = "2"}).request;
  gemm.point.sms_requested = 1;
  const auto start = Clock::now();
  const Status status = probe.attempt(gemm).status;
  show("bf16 gemm on one SM, which may stall: s", Seconds{Clock::now() - start}.count(),
       std::string{name_of(status)});
}

void bench_auto() {
  Probe probe;
  for (const Description& workload : builtin_catalog()) {
    if (workload.shape != Shape::tile) continue;
    const int swept = fewest_for_90(probe.sweep(workload.name, {.sms = "1..max"}));
    const std::vector<Reading> search = probe.sweep(workload.name, {.sms = "auto"});
    show(workload.name + ": SMs for 90%, auto - full sweep", fewest_for_90(search) - swept,
         fmt::format("{} points; the sweep says {}", search.size(), swept));
  }
}

}  // namespace smscale
