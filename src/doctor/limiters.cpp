#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "doctor/checks.hpp"
#include "model/statistics.hpp"
#include "plan/plan.hpp"

namespace smscale::doctor {
namespace {

constexpr auto report_it = "; if nothing else uses the GPU, report this, with --json";

const Note not_tried{"not_tried", Severity::warning, "the checks before it took too long"};

/// Measures single points of built-in workloads.
class Trials {
 public:
  Trials(Executor& gpu, const Catalog& workloads, Clock::time_point deadline)
      : gpu_{gpu}, workloads_{workloads}, deadline_{deadline} {}

  /// Multiply-adds, whose time is in inverse proportion to the SMs on any GPU.
  Measurement multiply_adds(LimiterKind limiter, int sms) {
    return measure(fmt::format("name = 'fma'\nblock_sizes = 256\nitems = {}",
                               std::int64_t{65'536} * gpu_.info().sms),
                   limiter, sms, 7);
  }

  Measurement empty_kernel(LimiterKind limiter, int sms) {
    return measure("name = 'empty'\nblock_sizes = 32", limiter, sms, 101);
  }

 private:
  Measurement measure(std::string_view keys, LimiterKind limiter, int sms, int samples) {
    if (Clock::now() > deadline_) return {Status::skipped, {not_tried}};
    const std::string text = fmt::format(
        "[measure]\ncache = 'warm'\ntimeout = '3s'\nsamples = {}\n"
        "[[workload]]\n{}\nlimiter = '{}'\n{}",
        samples, keys, name_of(limiter),
        traits_of(limiter).takes_count ? fmt::format("sms = {}", sms) : "");
    const Plan plan = make_plan(parse_experiment(text, "doctor", workloads_), gpu_.info());
    const PlannedCurve& curve = plan.curves.front();
    try {
      return gpu_.measure({{curve.point(sms), plan.settings, curve.work_id}});
    } catch (const MachineError& error) {  // a new worker did not start
      return without_result(Status::crashed, error.what());
    }
  }

  Executor& gpu_;
  const Catalog& workloads_;
  Clock::time_point deadline_;
};

/// About a quarter and a half of the SMs, where a green context can have them too; and all.
std::set<int> counts_to_try(const DeviceInfo& gpu) {
  std::set<int> counts{gpu.sms};
  for (const int count : {(gpu.sms + 3) / 4, (gpu.sms + 1) / 2}) {
    const auto granted = std::ranges::lower_bound(gpu.green_counts, count);
    counts.insert(granted != gpu.green_counts.end() ? *granted : count);
  }
  return counts;
}

Finding without_numbers(std::string check, int sms, const Measurement& result) {
  if (result.notes == std::vector{not_tried}) {
    return {std::move(check), Verdict::warning, "not tried: " + not_tried.text,
            "run this again; a first start can be slow"};
  }
  const bool is_skipped = result.status == Status::skipped;
  return {std::move(check), is_skipped ? Verdict::warning : Verdict::failed,
          fmt::format("{} on {}: {}", name_of(result.status), counted(sms, "SM"), result.reason()),
          std::string{"use another limiter"} + (is_skipped ? "" : report_it)};
}

/// The SM cycles that the same work took, by the limiter and count. They should all be equal.
using Costs = std::map<std::string, double>;

Finding try_limiter(LimiterKind limiter, const DeviceInfo& gpu, Trials& trials, Costs& costs) {
  const LimiterTraits& traits = traits_of(limiter);
  const std::string check = fmt::format("limiter {}", traits.name);
  std::vector<std::string> times;
  for (const int sms : traits.takes_count ? counts_to_try(gpu) : std::set{gpu.sms}) {
    const Measurement result = trials.multiply_adds(limiter, sms);
    if (result.status != Status::ok) return without_numbers(check, sms, result);
    const Seconds time{median(result.samples_s)};
    times.push_back(fmt::format("{} on {}", format_duration(time), result.sms));
    if (traits.limits_blocks) continue;
    costs[fmt::format("{} on {}", traits.name, counted(result.sms, "SM"))] =
        time.count() * std::max(result.metrics.clock_mhz, 1.0) * result.sms;
  }
  return {check, Verdict::ok, fmt::format("{} SMs", fmt::join(times, ", "))};
}

Finding check_agreement(const Costs& costs) {
  const std::string check = "agreement";
  if (costs.size() < 2) {
    return {check, Verdict::warning, "too few numbers to compare", "see the lines above"};
  }
  const auto [least, most] = std::ranges::minmax_element(costs, {}, &Costs::value_type::second);
  const double spread = (most->second / least->second) - 1;
  constexpr double most_spread = 0.05;
  if (spread <= most_spread) {
    return {check, Verdict::ok,
            fmt::format("the same work took the same SM cycles, within {:.1f}%", 100 * spread)};
  }
  return {check, Verdict::failed,
          fmt::format("the same work took {:.0f}% more SM cycles under {} than under {}",
                      100 * spread, most->first, least->first),
          std::string{"do not trust curves from this GPU"} + report_it};
}

Finding check_hold_bias(const DeviceInfo& gpu, Trials& trials) {
  const std::string check = "hold's bias";
  const int sms = *counts_to_try(gpu).begin();
  const Measurement plain = trials.empty_kernel(LimiterKind::none, gpu.sms);
  if (plain.status != Status::ok) return without_numbers(check, gpu.sms, plain);
  const Measurement held = trials.empty_kernel(LimiterKind::hold, sms);
  if (held.status != Status::ok) return without_numbers(check, sms, held);

  const double bias_s = median(held.samples_s) - median(plain.samples_s);
  const std::string found = fmt::format("{:+.2f} µs on an empty kernel's {}", 1e6 * bias_s,
                                        format_duration(Seconds{median(plain.samples_s)}));
  constexpr double most_bias_s = 0.3e-6;
  if (std::abs(bias_s) <= std::max(most_bias_s, 1.05 * gpu.timer_tick_s)) {
    return {check, Verdict::ok, found};
  }
  return {check, Verdict::warning, found,
          fmt::format("for runs under {}, use the limiter \"green\"",
                      format_duration(Seconds{100 * std::abs(bias_s)}))};
}

}  // namespace

Checkup check_limiters(Executor& gpu, const Catalog& workloads, Clock::time_point deadline) {
  Trials trials{gpu, workloads, deadline};
  Costs costs;
  Checkup findings;
  for (std::size_t i = 0; i < limiter_traits.size(); ++i) {
    if (limiter_traits.at(i).acts_at_start) continue;
    findings.push_back(try_limiter(static_cast<LimiterKind>(i), gpu.info(), trials, costs));
  }
  findings.push_back(check_agreement(costs));
  findings.push_back(check_hold_bias(gpu.info(), trials));
  return findings;
}

}  // namespace smscale::doctor
