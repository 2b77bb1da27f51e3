#include "probe.hpp"

#include <algorithm>

#include "kernels/catalog.hpp"
#include "model/statistics.hpp"
#include "plan/sweep_order.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

Reading reading_of(const Request& request, const Measurement& result) {
  if (result.status == Status::ok) return {request, result};
  throw MachineError{"{} on {} SMs: {}: {}", request.point.setup.label, request.point.sms_requested,
                     name_of(result.status), result.reason()};
}

}  // namespace

double Reading::seconds() const { return median(result.samples_s); }

double Reading::gb_per_s() const { return static_cast<double>(result.bytes) / 1e9 / seconds(); }

std::string Reading::text() const {
  const bool computes = result.flops > 8 * result.bytes;
  const int threads = request.point.setup.block_size;
  return fmt::format(
      "{} {}{}, {} SMs",
      format_number(computes ? static_cast<double>(result.flops) / 1e9 / seconds() : gb_per_s()),
      computes ? "GFLOP/s" : "GB/s", threads == 0 ? "" : fmt::format(", {} threads", threads),
      result.sms);
}

int fewest_for_90(const std::vector<Reading>& curve) {
  const double best = std::ranges::min(curve, {}, &Reading::seconds).seconds();
  return std::ranges::find_if(
             curve, [&](const Reading& reading) { return 0.9 * reading.seconds() <= best; })
      ->result.sms;
}

Measurement Probe::attempt(const Request& request) { return measurer_.measure(request); }

Reading Probe::measure(const Request& request) { return reading_of(request, attempt(request)); }

std::vector<Reading> Probe::sweep(const std::string& workload, const Overrides& overrides) {
  return walk(default_experiment({workload}, builtin_catalog(), overrides));
}

std::vector<Reading> Probe::sweep(const std::string& experiment) {
  return walk(parse_experiment(experiment, "benchmark", builtin_catalog()));
}

std::vector<Reading> Probe::walk(const Experiment& experiment) {
  const Plan plan = make_plan(experiment, device());
  std::vector<Reading> readings;
  for (const PlannedCurve& curve : plan.curves) {
    SweepOrder order{curve, device(), plan.settings.seed};
    while (const auto count = order.next()) {
      const Request request{{curve.point(*count), plan.settings, curve.work_id}};
      const Measurement result = attempt(request);
      order.advance(result);
      if (result.status == Status::skipped || *count == curve.reference) continue;
      readings.push_back(reading_of(request, result));
    }
  }
  std::ranges::stable_sort(readings, {}, [](const Reading& reading) { return reading.result.sms; });
  return readings;
}

Reading Probe::best(const std::string& workload, const Overrides& overrides) {
  Request request = std::ranges::min(sweep(workload, overrides), {}, &Reading::seconds).request;
  request.settings.samples = 21;
  return measure(request);
}

}  // namespace smscale
