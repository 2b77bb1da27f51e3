#pragma once

#include <vector>

#include <sched.h>

namespace smscale {

/// The hardware threads that this process may use: in a cluster's job, fewer than the machine has.
inline std::vector<int> allowed_threads() {
  cpu_set_t allowed;
  CPU_ZERO(&allowed);
  sched_getaffinity(0, sizeof allowed, &allowed);
  std::vector<int> ids;
  for (int id = 0; id < CPU_SETSIZE; ++id) {
    if (CPU_ISSET(id, &allowed)) ids.push_back(id);
  }
  return ids;
}

}  // namespace smscale
