#include "measure/gpu/power_meter.hpp"

#include <thread>
#include <vector>

#include <dlfcn.h>

#include <smscale/context.hpp>

namespace smscale {
namespace {

/// nvml.h is not in every toolkit, so the few functions are declared here, as NVML's manual has
/// them. Each returns 0 for success.
template <class Function>
Function* nvml(const char* name) {
  static void* const library = dlopen("libnvidia-ml.so.1", RTLD_LAZY);
  void* const function = library != nullptr ? dlsym(library, name) : nullptr;
  if (function == nullptr) throw Unsupported{"energy needs the driver's libnvidia-ml.so.1"};
  return reinterpret_cast<Function*>(function);
}

void check(int status) {
  if (status == 0) return;
  throw Unsupported{std::string{"NVML cannot read this GPU's energy: "} +
                    nvml<const char*(int)>("nvmlErrorString")(status)};
}

struct Gpu;  ///< NVML's handle, which needs no freeing

struct Step {
  Clock::time_point time;
  unsigned long long millijoules;
};

}  // namespace

double measure_watts(const std::string& uuid, const std::function<void()>& load, Seconds skipped) {
  Gpu* gpu = nullptr;
  check(nvml<int()>("nvmlInit_v2")());
  check(nvml<int(const char*, Gpu**)>("nvmlDeviceGetHandleByUUID")(uuid.c_str(), &gpu));
  const auto read = nvml<int(Gpu*, unsigned long long*)>("nvmlDeviceGetTotalEnergyConsumption");
  unsigned long long last = 0;
  check(read(gpu, &last));

  // Both ends lie on a step of the counter, so its coarseness cancels.
  const auto start = Clock::now();
  std::vector<Step> steps;
  {
    const std::jthread watcher{[&](const std::stop_token& stop) {
      for (unsigned long long now = 0; !stop.stop_requested() && read(gpu, &now) == 0; last = now) {
        if (now != last && Clock::now() - start > skipped) steps.push_back({Clock::now(), now});
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
      }
    }};
    load();
  }
  if (steps.size() < 2) throw Unsupported{"NVML's energy counter did not advance"};
  return 1e-3 * static_cast<double>(steps.back().millijoules - steps.front().millijoules) /
         Seconds{steps.back().time - steps.front().time}.count();
}

}  // namespace smscale
