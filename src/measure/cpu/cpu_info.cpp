#include "measure/cpu/cpu_info.hpp"

#include <fstream>
#include <map>
#include <set>
#include <string>

#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>
#include <unistd.h>

#include "support/affinity.hpp"

namespace smscale {
namespace {

std::string model_name() {
  std::ifstream file{"/proc/cpuinfo"};
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with("model name")) return boost::trim_copy(line.substr(line.find(':') + 1));
  }
  return "CPU";
}

/// The first word of a file in which Linux describes a hardware thread; empty if there is none.
std::string fact_of(const std::filesystem::path& cpus, int id, const std::string& name) {
  std::string word;
  std::ifstream{cpus / fmt::format("cpu{}", id) / name} >> word;
  return word;
}

std::vector<int> one_thread_of_each_core(const std::filesystem::path& cpus,
                                         const std::vector<int>& threads) {
  std::vector<int> ids;
  std::set<std::string> cores;
  for (const int id : threads) {
    const std::string siblings = fact_of(cpus, id, "topology/thread_siblings_list");
    if (siblings.empty() || cores.insert(siblings).second) ids.push_back(id);
  }
  return ids;
}

/// Of the last caches that `cores` reach, together. `sysconf` will not do: it gives 0 on Arm, and
/// on AMD the whole socket's, even to a virtual machine that has a twelfth of it.
std::uint64_t last_cache_bytes(const std::filesystem::path& cpus, const std::vector<int>& cores) {
  std::map<std::string, std::uint64_t> kib_by_sharers;
  for (const int id : cores) {
    const auto cache = [&](int index, const char* name) {
      return fact_of(cpus, id, fmt::format("cache/index{}/{}", index, name));
    };
    int last = -1;
    while (!cache(last + 1, "size").empty()) ++last;
    if (last >= 0)
      kib_by_sharers[cache(last, "shared_cpu_list")] = std::stoull(cache(last, "size"));
  }
  std::uint64_t bytes = 0;
  for (const auto& [sharers, kib] : kib_by_sharers) bytes += kib << 10;
  return bytes;
}

}  // namespace

DeviceInfo describe_cpu(const std::filesystem::path& cpus, const std::vector<int>& threads) {
  const std::vector<int> cores = one_thread_of_each_core(cpus, threads);
  return {
      .is_cpu = true,
      .name = model_name(),
      .sms = static_cast<int>(cores.size()),
      .gpcs = {cores},
      .cache_bytes = last_cache_bytes(cpus, cores),
      .memory_bytes = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE))};
}

DeviceInfo describe_cpu() { return describe_cpu("/sys/devices/system/cpu", allowed_threads()); }

}  // namespace smscale
