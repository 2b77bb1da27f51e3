#include "trace/activity_collector.hpp"

#include <utility>

namespace smscale {

void ActivityCollector::open(CallId first) {
  const std::scoped_lock lock{mutex_};
  first_ = first;
}

void ActivityCollector::close() {
  const std::scoped_lock lock{mutex_};
  first_.reset();
  ignored_.clear();
  ignored_earlier_.clear();
  admitted_.clear();
  ignored_contexts_.clear();
  activities_.clear();
  size_ = 0;
}

void ActivityCollector::ignore(CallId call) {
  const std::scoped_lock lock{mutex_};
  if (first_) ignored_.insert(call);
}

void ActivityCollector::ignore_context(std::uint32_t id) {
  const std::scoped_lock lock{mutex_};
  ignored_contexts_.insert(id);
}

void ActivityCollector::admit(CallId call) {
  const std::scoped_lock lock{mutex_};
  if (is_early(call)) admitted_.insert(call);
}

bool ActivityCollector::is_early(CallId call) const {
  return first_ && static_cast<std::int32_t>(call - *first_) < 0;  // the numbers wrap around
}

void ActivityCollector::receive(const Activity& activity) {
  const std::scoped_lock lock{mutex_};
  if (!first_ || ignored_contexts_.contains(activity.context)) return;
  if (ignored_.contains(activity.call) || ignored_earlier_.contains(activity.call)) return;
  if (is_early(activity.call) && !admitted_.contains(activity.call)) return;
  if (activity.start_ns == 0 || activity.end_ns < activity.start_ns) return;
  activities_.push_back(activity);
  size_ = activities_.size();
}

std::vector<Activity> ActivityCollector::take() {
  const std::scoped_lock lock{mutex_};
  ignored_earlier_ = std::exchange(ignored_, {});
  size_ = 0;
  return std::exchange(activities_, {});
}

}  // namespace smscale
