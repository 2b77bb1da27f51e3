#include "measure/gpu/occupancy.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <cuda_occupancy.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <smscale/cuda_error.hpp>

#include "support/errors.hpp"

namespace smscale {
namespace {

/// From the CUDA C++ Programming Guide's technical specifications, and libcu++'s arch_traits.h.
constexpr auto known_sms = std::to_array<SmLimits>({
    {7, 5, 1024, 64 << 10, 0},
    {8, 0, 2048, 164 << 10, 1024},
    {8, 6, 1536, 100 << 10, 1024},
    {8, 7, 1536, 164 << 10, 1024},
    {8, 8, 1536, 100 << 10, 1024},
    {8, 9, 1536, 100 << 10, 1024},
    {9, 0, 2048, 228 << 10, 1024},
    {10, 0, 2048, 228 << 10, 1024},
    {10, 1, 1536, 228 << 10, 1024},  // CUDA 12's name for sm_110
    {10, 3, 2048, 228 << 10, 1024},
    {11, 0, 1536, 228 << 10, 1024},
    {12, 0, 1536, 100 << 10, 1024},
    {12, 1, 1536, 100 << 10, 1024},
});

std::string arch_of(const SmLimits& sm) { return fmt::format("sm_{}{}", sm.major, sm.minor); }

}  // namespace

std::optional<SmLimits> find_sm_limits(std::string_view arch) {
  // A target such as sm_90a is for the same SM.
  if (arch.ends_with('a') || arch.ends_with('f')) arch.remove_suffix(1);
  const auto* const found = std::ranges::find(known_sms, arch, arch_of);
  return found != known_sms.end() ? std::optional{*found} : std::nullopt;
}

SmLimits sm_limits_of(std::string_view arch) {
  const std::optional<SmLimits> sm = find_sm_limits(arch);
  if (!sm) {
    std::vector<std::string> names(known_sms.size());
    std::ranges::transform(known_sms, names.begin(), arch_of);
    throw InputError{"unknown architecture \"{}\"; choose from: {}", arch, fmt::join(names, ", ")};
  }
  if (occupancy_of(*sm, {32, 32, 0}).blocks > 0) return *sm;
  throw InputError{"{} is unknown to the toolkit that built smscale; build it with a newer one",
                   arch};
}

SmLimits current_sm_limits() {
  return {device_attribute(cudaDevAttrComputeCapabilityMajor),
          device_attribute(cudaDevAttrComputeCapabilityMinor),
          device_attribute(cudaDevAttrMaxThreadsPerMultiProcessor),
          static_cast<std::size_t>(device_attribute(cudaDevAttrMaxSharedMemoryPerMultiprocessor)),
          static_cast<std::size_t>(device_attribute(cudaDevAttrReservedSharedMemoryPerBlock))};
}

Occupancy occupancy_of(const SmLimits& sm, const BlockNeeds& block) {
  cudaOccDeviceProp device;
  device.computeMajor = sm.major;
  device.computeMinor = sm.minor;
  device.maxThreadsPerBlock = 1024;
  device.maxThreadsPerMultiprocessor = sm.threads;
  device.regsPerBlock = device.regsPerMultiprocessor = 64 << 10;
  device.warpSize = 32;
  device.sharedMemPerBlock = 48 << 10;
  device.sharedMemPerMultiprocessor = sm.shared_bytes;
  device.numSms = 1;
  device.sharedMemPerBlockOptin = sm.shared_bytes - sm.reserved_bytes_per_block;
  device.reservedSharedMemPerBlock = sm.reserved_bytes_per_block;

  cudaOccFuncAttributes kernel;
  kernel.maxThreadsPerBlock = device.maxThreadsPerBlock;
  kernel.numRegs = block.registers;
  kernel.shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN;
  kernel.maxDynamicSharedSizeBytes = device.sharedMemPerBlockOptin;
  kernel.numBlockBarriers = 1;

  const cudaOccDeviceState state;
  cudaOccResult result{};
  if (cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel, &state, block.threads,
                                              block.shared_bytes) != CUDA_OCC_SUCCESS) {
    return {0, "a GPU that this toolkit does not know"};
  }
  std::vector<std::string_view> limits;
  for (const auto& [bit, name] :
       {std::pair{OCC_LIMIT_WARPS, "warps"}, std::pair{OCC_LIMIT_REGISTERS, "registers"},
        std::pair{OCC_LIMIT_SHARED_MEMORY, "shared memory"},
        std::pair{OCC_LIMIT_BLOCKS, "blocks"}}) {
    if ((result.limitingFactors & bit) != 0) limits.emplace_back(name);
  }
  return {result.activeBlocksPerMultiprocessor, fmt::format("{}", fmt::join(limits, " and "))};
}

}  // namespace smscale
