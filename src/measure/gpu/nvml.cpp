#include "measure/gpu/nvml.hpp"

#include <array>
#include <cstdint>
#include <vector>

#include <smscale/context.hpp>
#include <smscale/driver_functions.hpp>

namespace smscale {
namespace {

/// nvml.h is not in every toolkit, so the few functions are declared here, as NVML's manual has
/// them. Each returns 0 for success.
template <class Function>
Function* nvml_function(const char* name) {
  static void* const library = dlopen("libnvidia-ml.so.1", RTLD_LAZY);
  if (auto* const function = find_function<Function>(library, name)) return function;
  throw Unsupported{"the driver's libnvidia-ml.so.1 is missing"};
}

template <class... Arguments>
void call_nvml(const char* name, Arguments... arguments) {
  const int status = nvml_function<int(Arguments...)>(name)(arguments...);
  if (status == 0) return;
  throw Unsupported{std::string{name} + ": " +
                    nvml_function<const char*(int)>("nvmlErrorString")(status)};
}

}  // namespace

std::string driver_release() {
  std::array<char, 80> text{};
  call_nvml("nvmlInit_v2");
  call_nvml("nvmlSystemGetDriverVersion", text.data(), static_cast<unsigned>(text.size()));
  return text.data();
}

NvmlGpu::NvmlGpu(const std::string& uuid) {
  call_nvml("nvmlInit_v2");
  try {
    call_nvml("nvmlDeviceGetHandleByUUID", uuid.c_str(), &handle_);
  } catch (const Unsupported&) {
    // CUDA gives only the bytes, and NVML names a MIG instance with another prefix.
    const std::string instance = "MIG" + uuid.substr(std::min(uuid.find('-'), uuid.size()));
    call_nvml("nvmlDeviceGetHandleByUUID", instance.c_str(), &handle_);
  }
}

unsigned long long NvmlGpu::millijoules() const {
  unsigned long long energy = 0;
  call_nvml("nvmlDeviceGetTotalEnergyConsumption", handle_, &energy);
  return energy;
}

unsigned NvmlGpu::compute_processes() const {
  struct ProcessInfo {
    unsigned pid;
    std::uint64_t used_bytes;
    unsigned gpu_instance;
    unsigned compute_instance;
  };
  unsigned count = 1024;
  std::vector<ProcessInfo> processes(count);
  call_nvml("nvmlDeviceGetComputeRunningProcesses_v3", handle_, &count, processes.data());
  return count;
}

}  // namespace smscale
