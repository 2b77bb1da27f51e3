#include "trace/activity.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace smscale {

void remove_waits(std::vector<Activity>& activities) {
  std::ranges::stable_sort(activities, {}, &Activity::start_ns);
  std::map<std::uint32_t, std::uint64_t> busy_until_ns;
  for (Activity& activity : activities) {
    std::uint64_t& until_ns = busy_until_ns[activity.stream];
    // One that ends first has not waited.
    if (activity.end_ns < until_ns) continue;
    activity.start_ns = std::max(activity.start_ns, std::exchange(until_ns, activity.end_ns));
  }
  std::ranges::stable_sort(activities, {}, &Activity::start_ns);
}

std::vector<double> shares_of_time_s(std::span<const Activity> activities) {
  struct Moment {
    int change = 0;       ///< in the number that run
    double earned_s = 0;  ///< by one that has run all along
  };
  std::map<std::uint64_t, Moment> moments;
  for (const Activity& activity : activities) {
    ++moments[activity.start_ns].change;
    --moments[activity.end_ns].change;
  }
  int running = 0;
  double earned_s = 0;
  std::uint64_t last_ns = 0;
  for (auto& [time_ns, moment] : moments) {
    if (running > 0) earned_s += 1e-9 * static_cast<double>(time_ns - last_ns) / running;
    moment.earned_s = earned_s;
    running += moment.change;
    last_ns = time_ns;
  }
  std::vector<double> shares_s(activities.size());
  std::ranges::transform(activities, shares_s.begin(), [&](const Activity& activity) {
    return moments[activity.end_ns].earned_s - moments[activity.start_ns].earned_s;
  });
  return shares_s;
}

double span_s(std::span<const Activity> activities) {
  if (activities.empty()) return 0;
  return Activity{.start_ns = std::ranges::min(activities, {}, &Activity::start_ns).start_ns,
                  .end_ns = std::ranges::max(activities, {}, &Activity::end_ns).end_ns}
      .time_s();
}

}  // namespace smscale
