#include <algorithm>
#include <iterator>

#include "model/statistics.hpp"
#include "plan/sweep_order.hpp"

namespace smscale {
namespace {

using Speeds = std::map<int, double>;

std::span<const int> below(std::span<const int> candidates, const Speeds& speeds,
                           Speeds::const_iterator tried) {
  return counts_between(candidates, tried == speeds.begin() ? 0 : std::prev(tried)->first,
                        tried->first);
}

/// What is left to try under the fewest SMs that are enough.
template <class IsEnough>
std::span<const int> bracket(std::span<const int> candidates, const Speeds& speeds,
                             IsEnough is_enough) {
  return below(candidates, speeds, std::ranges::find_if(speeds, [&](const auto& tried) {
                 return tried.second > 0 && is_enough(1 / tried.second);
               }));
}

int middle(std::span<const int> counts) { return counts[counts.size() / 2]; }

}  // namespace

std::span<const int> counts_between(std::span<const int> candidates, int low, int high) {
  return {std::ranges::upper_bound(candidates, low), std::ranges::lower_bound(candidates, high)};
}

std::optional<int> next_auto_count(std::span<const int> candidates, const Speeds& speeds,
                                   double timer_tick_s) {
  if (speeds.empty() || std::ssize(speeds) >= most_auto_points) return {};
  const auto best = std::ranges::max_element(speeds, {}, &Speeds::value_type::second);
  if (best->second == 0) return {};

  // A curve can peak past its knee and then sag. Each share is of that peak, so it comes first:
  // the gaps beside the best count are halved until they are narrow.
  auto beside = below(candidates, speeds, best);
  if (const auto next = std::next(best); next != speeds.end()) {
    beside = std::max(beside, below(candidates, speeds, next),
                      [](auto a, auto b) { return a.size() < b.size(); });
  }
  constexpr int points_for_the_peak = 7;
  if (std::ssize(speeds) < points_for_the_peak && beside.size() > candidates.size() / 10) {
    return middle(beside);
  }

  for (const double share : {0.90, 0.95}) {
    const auto left = bracket(candidates, speeds, [&](double time_s) {
      return reaches(share, time_s, 1 / best->second, timer_tick_s);
    });
    if (!left.empty()) return middle(left);
  }
  return {};
}

}  // namespace smscale
