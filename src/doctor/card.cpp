#include <fmt/format.h>

#include "doctor/checks.hpp"

namespace smscale::doctor {
namespace {

Finding check_code(const DeviceInfo& gpu) {
  const std::string found = fmt::format("{}, compute capability {}, running code for {}",
                                        gpu.model(), gpu.compute_capability, gpu.built_for);
  if (!gpu.built_for.starts_with("compute_")) return {"GPU", Verdict::ok, found};
  return {"GPU", Verdict::warning, found,
          "the built-in workloads have an older GPU's tuning; build smscale on this machine, with "
          "a toolkit that knows this GPU"};
}

Finding warn_if(bool is_so, std::string check, std::string advice) {
  if (!is_so) return {std::move(check), Verdict::ok, "no"};
  return {std::move(check), Verdict::warning, "yes", std::move(advice)};
}

Finding check_processes(std::optional<unsigned> count) {
  const std::string check = "other processes";
  if (!count) {
    return {check, Verdict::warning, "the driver does not tell", "make sure that there are none"};
  }
  if (*count == 0) return {check, Verdict::ok, "none"};
  return {check, Verdict::warning, std::to_string(*count),
          "points get no number while these use the GPU; idle ones do no harm"};
}

Finding check_timer(const DeviceInfo& gpu) {
  const Seconds tick{gpu.timer_tick_s};
  if (tick <= Seconds::zero()) {
    return {"timer", Verdict::failed, "it did not advance", "report this, with --json"};
  }
  const std::string found = "ticks every " + format_duration(tick);
  if (tick < std::chrono::nanoseconds{100}) return {"timer", Verdict::ok, found};
  return {"timer", Verdict::warning, found,
          fmt::format("a run under {} can be 1% off; give short kernels more work",
                      format_duration(100 * tick))};
}

}  // namespace

Checkup check_card(const DeviceInfo& gpu, std::optional<unsigned> other_processes) {
  return {check_code(gpu),
          // CUDA names an instance after its profile, as in "NVIDIA A100-SXM4-40GB MIG 1g.5gb".
          warn_if(gpu.name.find(" MIG ") != std::string::npos, "MIG",
                  "the curves are this instance's, with its part of L2 and DRAM; for the whole "
                  "GPU's, measure without MIG"),
          warn_if(gpu.uses_mps, "MPS",
                  "other clients can share the SMs, or some can be hidden; measure without MPS"),
          warn_if(gpu.has_watchdog, "display",
                  "points get no number while it draws, and its watchdog can end long runs; "
                  "measure on another GPU, or without the desktop"),
          check_processes(other_processes), check_timer(gpu)};
}

}  // namespace smscale::doctor
