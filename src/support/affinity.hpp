#pragma once

#include <span>
#include <vector>

#include <sched.h>

namespace smscale {

/// The hardware threads that this process may use: in a cluster's job, fewer than the machine has.
/// Or those of another thread; none if it has ended.
inline std::vector<int> allowed_threads(pid_t thread = 0) {
  cpu_set_t allowed;
  CPU_ZERO(&allowed);
  sched_getaffinity(thread, sizeof allowed, &allowed);
  std::vector<int> ids;
  for (int id = 0; id < CPU_SETSIZE; ++id) {
    if (CPU_ISSET(id, &allowed)) ids.push_back(id);
  }
  return ids;
}

/// Keeps a thread to these hardware threads; 0 is the calling one. It may have ended meanwhile.
inline void pin_thread(pid_t thread, std::span<const int> ids) {
  cpu_set_t allowed;
  CPU_ZERO(&allowed);
  for (const int id : ids) CPU_SET(id, &allowed);
  sched_setaffinity(thread, sizeof allowed, &allowed);
}

}  // namespace smscale
