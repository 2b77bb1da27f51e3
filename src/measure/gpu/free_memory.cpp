#include "measure/gpu/free_memory.hpp"

#include <algorithm>
#include <fstream>
#include <string>

namespace smscale {

std::uint64_t allocatable_bytes(const DeviceInfo& device, std::uint64_t reported_bytes,
                                const std::filesystem::path& meminfo) {
  if (!device.shares_host_memory) return reported_bytes;
  std::ifstream file{meminfo};
  for (std::string word; file >> word;) {
    if (std::uint64_t kib = 0; word == "MemAvailable:" && file >> kib) {
      return std::max(reported_bytes, kib << 10);
    }
  }
  return reported_bytes;
}

}  // namespace smscale
