#include <algorithm>
#include <cmath>

#include "kernels/catalog.hpp"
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
  show("bf16 gemm on one SM, which its clusters may not fit: s",
       Seconds{Clock::now() - start}.count(), std::string{name_of(status)});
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

void bench_short() {
  Probe probe;
  const auto sweep = [&](const std::string& keys) {
    return probe.sweep("[measure]\nsamples = 101\n[[workload]]\n" + keys);
  };
  for (const int launches : {1, 20}) {
    const std::vector<Reading> curve =
        sweep(fmt::format("name = 'one-block'\nlaunches = {}", launches));
    const double whole_s = curve.back().seconds();
    std::map<int, double> changes;
    for (const Reading& reading : curve) {
      changes[reading.result.sms] = launches == 1 ? 1e6 * (reading.seconds() - whole_s)
                                                  : 100 * ((reading.seconds() / whole_s) - 1);
    }
    show_worst(fmt::format("{} x one block, {:.2f} µs: hold - all SMs, farthest: {}", launches,
                           1e6 * whole_s, launches == 1 ? "µs" : "%"),
               changes, [](double change) { return std::abs(change); });
  }
  for (const int mib : {1, 4, 16, 64, 256}) {
    const std::string copy = fmt::format("name = 'copy'\nsize = '{}MiB'\n", mib);
    const double plain_s = sweep(copy + "limiter = 'none'").front().seconds();
    const double queued_s = sweep(copy + "sms = 'max'").front().seconds();
    show(fmt::format("copy of {} MiB: queue on all SMs / none", mib), plain_s / queued_s,
         fmt::format("{:.2f} against {:.2f} µs", 1e6 * queued_s, 1e6 * plain_s));
  }
}

}  // namespace smscale
