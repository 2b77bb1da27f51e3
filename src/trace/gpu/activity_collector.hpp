#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include <cupti.h>

#include "measure/gpu/occupancy.hpp"
#include "trace/pass_log.hpp"

namespace smscale {

/// Gathers CUPTI's records of kernels, and of copies and fills within the device. CUPTI delivers
/// them on a thread of its own.
class ActivityCollector {
 public:
  // CUPTI records between these. The collector must outlive the process's use of CUPTI.
  void enable();
  static void disable();

  /// Keeps the records of `first` and of later calls, until `close`.
  void open(CallId first);
  void close();

  /// For the occupancy of what it decodes.
  void describe(const SmLimits& sm);

  /// Drops the records of a call that is no part of the profile.
  void ignore(CallId call);
  void ignore_context(std::uint32_t id);
  /// Keeps those of a call that may have got its number before the first one did.
  void admit(CallId call);

  [[nodiscard]] std::size_t size() const { return size_; }

  /// All since the last time. It lacks the work that has not ended.
  std::vector<Activity> take();

 private:
  void receive(std::uint8_t* buffer, std::size_t bytes);
  [[nodiscard]] bool is_early(CallId call) const;
  std::optional<Activity> decode(const CUpti_Activity& record);

  std::mutex mutex_;
  std::optional<CallId> first_;
  SmLimits sm_{};
  std::set<std::string, std::less<>> names_;  ///< which activities refer to
  std::unordered_set<CallId> ignored_;
  std::unordered_set<CallId> admitted_;
  std::unordered_set<std::uint32_t> ignored_contexts_;
  std::vector<Activity> activities_;
  std::atomic<std::size_t> size_ = 0;
};

}  // namespace smscale
