#include "measure/cpu_info.hpp"

#include <algorithm>
#include <fstream>
#include <set>
#include <string>

#include <boost/algorithm/string/trim.hpp>
#include <fmt/core.h>
#include <sched.h>
#include <unistd.h>

namespace smscale {
namespace {

std::string model_name() {
  std::ifstream file{"/proc/cpuinfo"};
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("model name")) return boost::trim_copy(line.substr(line.find(':') + 1));
  }
  return "CPU";
}

std::vector<int> one_thread_of_each_core() {
  cpu_set_t allowed;
  CPU_ZERO(&allowed);
  sched_getaffinity(0, sizeof allowed, &allowed);
  std::vector<int> ids;
  std::set<std::string> cores;
  for (int id = 0; id < CPU_SETSIZE; ++id) {
    if (!CPU_ISSET(id, &allowed)) continue;
    std::string siblings = std::to_string(id);
    std::ifstream{fmt::format("/sys/devices/system/cpu/cpu{}/topology/thread_siblings_list", id)} >>
        siblings;
    if (cores.insert(siblings).second) ids.push_back(id);
  }
  return ids;
}

}  // namespace

DeviceInfo describe_cpu() {
  const std::vector<int> cores = one_thread_of_each_core();
  const long cache_bytes =
      std::max({sysconf(_SC_LEVEL3_CACHE_SIZE), sysconf(_SC_LEVEL2_CACHE_SIZE), 0L});
  return {
      .is_cpu = true,
      .name = model_name(),
      .sms = static_cast<int>(cores.size()),
      .gpcs = {cores},
      .cache_bytes = static_cast<std::uint64_t>(cache_bytes),
      .memory_bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE))};
}

}  // namespace smscale
