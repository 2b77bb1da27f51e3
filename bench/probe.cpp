#include "probe.hpp"

#include <algorithm>

#include "measure/catalog.hpp"
#include "measure/curve_walk.hpp"
#include "results/statistics.hpp"
#include "support/errors.hpp"

namespace smscale {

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

Measurement Probe::attempt(const Request& request) { return bench_.measure(request); }

Reading Probe::measure(const Request& request) {
  const Point& point = request.point;
  Reading reading{request, attempt(request)};
  if (reading.result.status != Status::ok) {
    throw MachineError{"{} on {} SMs: {}: {}", point.setup.label, point.sms_requested,
                       name_of(reading.result.status), reading.result.reason};
  }
  return reading;
}

std::vector<Reading> Probe::sweep(const std::string& workload, const Overrides& overrides) {
  const Plan plan =
      make_plan(default_experiment({workload}, builtin_catalog(), overrides), device().target());
  std::vector<Reading> readings;
  for (const PlannedCurve& curve : plan.curves) {
    CurveWalk walk{curve, device(), plan.settings.seed};
    while (const auto count = walk.next()) {
      const Reading reading = measure({{curve.point(*count), plan.settings, curve.series}});
      walk.advance(reading.result);
      if (*count != curve.reference) readings.push_back(reading);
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
