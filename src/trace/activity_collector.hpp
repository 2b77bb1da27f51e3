#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <unordered_set>
#include <vector>

#include "trace/activity.hpp"

namespace smscale {

/// Keeps the activities that belong to a pass. CUPTI delivers them on a thread of its own.
class ActivityCollector {
 public:
  /// Keeps those of `first` and of later calls, until `close`.
  void open(CallId first);
  void close();

  /// Drops those of a call that is no part of the profile.
  void ignore(CallId call);
  void ignore_context(std::uint32_t id);
  /// Keeps those of a call that may have got its number before the first one did.
  void admit(CallId call);

  void receive(const Activity& activity);

  [[nodiscard]] std::size_t size() const { return size_; }

  /// All since the last time. The GPU must be idle, and CUPTI flushed.
  std::vector<Activity> take();

 private:
  [[nodiscard]] bool is_early(CallId call) const;

  std::mutex mutex_;
  std::optional<CallId> first_;
  std::unordered_set<CallId> ignored_;
  std::unordered_set<CallId> ignored_earlier_;  ///< before the last `take`, for a late record
  std::unordered_set<CallId> admitted_;
  std::unordered_set<std::uint32_t> ignored_contexts_;
  std::vector<Activity> activities_;
  std::atomic<std::size_t> size_ = 0;
};

}  // namespace smscale
