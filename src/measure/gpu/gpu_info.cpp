#include "measure/gpu/gpu_info.hpp"

#include <string_view>

#include <boost/algorithm/string/split.hpp>
#include <fmt/format.h>
#include <unistd.h>

#include <smscale/cuda_error.hpp>
#include <smscale/green.hpp>

#include "built_with.hpp"
#include "kernels/driver.hpp"
#include "measure/gpu/gpu_timer.hpp"
#include "support/environment.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

/// As nvidia-smi writes it.
std::string uuid_text(const cudaUUID_t& uuid) {
  std::string text = "GPU";
  for (int i = 0; i < 16; ++i) {
    if (i == 0 || i == 4 || i == 6 || i == 8 || i == 10) text += '-';
    text += fmt::format("{:02x}", static_cast<unsigned char>(uuid.bytes[i]));
  }
  return text;
}

std::map<std::string, std::string> cuda_environment() {
  std::map<std::string, std::string> variables;
  for (char* const* entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    for (const char* prefix : {"CUDA_VISIBLE_DEVICES=", "CUDA_LAUNCH_BLOCKING=", "CUDA_MPS_",
                               "CUDA_MODULE_LOADING=", "CUDA_DEVICE_"}) {
      const auto equals = text.find('=');
      if (text.starts_with(prefix))
        variables.emplace(text.substr(0, equals), text.substr(equals + 1));
    }
  }
  return variables;
}

std::string advice_for(cudaError_t code) {
  switch (code) {
    case cudaErrorInsufficientDriver:
    case cudaErrorUnsupportedPtxVersion:
      return "update the driver, or build with a toolkit no newer than it";
    case cudaErrorNoKernelImageForDevice:
      return "build with CMAKE_CUDA_ARCHITECTURES set to this GPU's, which must be 75 or later";
    default:
      return "check nvidia-smi and CUDA_VISIBLE_DEVICES, or try `smscale run --device cpu`";
  }
}

}  // namespace

std::string version_text(int version) {
  return fmt::format("{}.{}", version / 1000, version % 1000 / 10);
}

std::vector<std::string> built_architectures() {
  std::vector<std::string> names;
  boost::split(names, std::string{built_with::architectures}, [](char one) { return one == ';'; });
  return names;
}

bool is_under_mps(int ordinal) {
  int is_enabled = 0;
  if (cudaDeviceGetAttribute(&is_enabled, cudaDevAttrMpsEnabled, ordinal) != cudaSuccess) {
    cudaGetLastError();
  }
  return is_enabled != 0;
}

bool has_driver() { return driver_version() != 0; }

Topology start_gpu(int ordinal) {
  if (!has_driver()) {
    throw MachineError{
        "no GPU: no NVIDIA driver is installed; `smscale run --device cpu` uses the cores"};
  }
  try {
    int count = 0;
    cuda_check(cudaGetDeviceCount(&count), "looking for GPUs");
    if (ordinal >= count) {
      throw MachineError{"there is no GPU {}; the numbers go from 0 to {}", ordinal, count - 1};
    }
    cuda_check(cudaSetDevice(ordinal), "opening the GPU");
    return Topology::discover();
  } catch (const CudaError& error) {
    throw MachineError{"{} (the driver supports CUDA {}; smscale was built with {}); {}",
                       error.what(), version_text(driver_version()), version_text(CUDART_VERSION),
                       advice_for(error.code())};
  }
}

DeviceInfo describe_gpu(int ordinal, const Topology& topology) {
  cudaDeviceProp properties{};
  cuda_check(cudaGetDeviceProperties(&properties, ordinal), "describing the GPU");
  DeviceInfo info{.name = properties.name,
                  .uuid = uuid_text(properties.uuid),
                  .sms = topology.all().size(),
                  .cache_bytes = static_cast<std::uint64_t>(properties.l2CacheSize),
                  .memory_bytes = properties.totalGlobalMem,
                  .compute_capability = fmt::format("{}.{}", properties.major, properties.minor),
                  .max_clock_mhz = device_attribute(cudaDevAttrClockRate) / 1e3,
                  .threads_per_sm = properties.maxThreadsPerMultiProcessor,
                  .green_counts = GreenContext::grantable(Granularity::standard),
                  .fine_green_counts = GreenContext::grantable(Granularity::fine),
                  .copy_engines = properties.asyncEngineCount,
                  .has_watchdog = device_attribute(cudaDevAttrKernelExecTimeout) != 0,
                  .driver_version = version_text(driver_version()),
                  .toolkit_version = version_text(CUDART_VERSION),
                  .environment = cuda_environment(),
                  .timer_tick_s = GpuTimer{}.measure_tick(Stream{}).count(),
                  // The clock is in kHz, the width in bits, and the data rate is double.
                  .memory_bytes_per_s = 2 * 1e3 * device_attribute(cudaDevAttrMemoryClockRate) *
                                        properties.memoryBusWidth / 8,
                  .built_for = GpuTimer::built_for(),
                  .architectures = built_architectures(),
                  .shared_bytes_per_sm = properties.sharedMemPerMultiprocessor,
                  .shares_host_memory = properties.integrated != 0,
                  .uses_mps = is_under_mps(ordinal)};
  for (const SmSet& gpc : topology.gpcs()) info.gpcs.push_back(gpc.ids());
  return info;
}

std::optional<std::string> serial_launches_in_environment() {
  if (variable("CUDA_LAUNCH_BLOCKING") != "1") return {};
  return "CUDA_LAUNCH_BLOCKING=1 runs kernels one at a time; unset it";
}

std::optional<std::string> interference_in_environment() {
  if (auto serial = serial_launches_in_environment()) return serial;
  // By these, Nsight and compute-sanitizer get into a program.
  for (const char* name : {"CUDA_INJECTION64_PATH", "NV_COMPUTE_PROFILER_PERFWORKS_DIR",
                           "NV_SANITIZER_INJECTION_PORT_BASE"}) {
    if (!variable(name).empty()) {
      return fmt::format("a profiler or a sanitizer is attached, as {} shows; run without it",
                         name);
    }
  }
  return {};
}

std::string likely_interference() {
  return interference_in_environment().value_or(
      "other work seems to be on the GPU; nvidia-smi lists its processes");
}

}  // namespace smscale
