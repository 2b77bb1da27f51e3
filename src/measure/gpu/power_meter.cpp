#include "measure/gpu/power_meter.hpp"

#include <optional>
#include <thread>
#include <vector>

#include <smscale/context.hpp>

#include "measure/gpu/nvml.hpp"

namespace smscale {
namespace {

struct Step {
  Clock::time_point time;
  unsigned long long millijoules;
};

std::optional<NvmlGpu> open_meter(const std::string& uuid) try {
  return NvmlGpu{uuid};
} catch (const Unsupported&) {
  return {};
}

}  // namespace

double measure_watts(const std::string& uuid, const std::function<void()>& load, Seconds skipped) {
  const std::optional<NvmlGpu> gpu = open_meter(uuid);

  // Both ends lie on a step of the counter, so its coarseness cancels.
  const auto start = Clock::now();
  std::vector<Step> steps;
  {
    const std::jthread watcher{[&](const std::stop_token& stop) {
      try {
        if (!gpu) return;
        for (unsigned long long last = gpu->millijoules(); !stop.stop_requested();) {
          const unsigned long long now = gpu->millijoules();
          if (now != last && Clock::now() - start > skipped) steps.push_back({Clock::now(), now});
          last = now;
          std::this_thread::sleep_for(std::chrono::milliseconds{1});
        }
      } catch (const Unsupported&) {  // NOLINT(bugprone-empty-catch): the steps so far count
      }
    }};
    load();
  }
  if (steps.size() < 2) return 0;
  return 1e-3 * static_cast<double>(steps.back().millijoules - steps.front().millijoules) /
         Seconds{steps.back().time - steps.front().time}.count();
}

}  // namespace smscale
