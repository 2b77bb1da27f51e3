#include "analysis/stretches.hpp"

#include <algorithm>
#include <cmath>

namespace smscale {
namespace {

/// Points are measured in a shuffled order, so a disturbance seldom hits this many neighbours.
constexpr std::size_t least_points_in_a_row = 3;
/// A curve's end counts with fewer points if it stands for this share of the SM counts, as a
/// reference point does, or a curve's only point.
constexpr double least_share_of_an_end = 0.25;

constexpr std::size_t least_pairs_for_scatter = 6;
constexpr double deviations_beyond_scatter = 2.5;

/// The standard deviation of the changes, from the differences between neighbours, which a true
/// change leaves alone but at its two ends.
double scatter_of(std::span<const TimePair> pairs) {
  if (pairs.size() < least_pairs_for_scatter) return 0;
  std::vector<double> differences;
  for (std::size_t i = 1; i < pairs.size(); ++i) {
    differences.push_back(
        std::abs(std::log1p(pairs[i].change()) - std::log1p(pairs[i - 1].change())));
  }
  constexpr double median_difference_of_normals = 0.954;
  return median(differences) / median_difference_of_normals;
}

/// 1 if slower by more than `least`, -1 if faster, or 0. The intervals must lie `gap` apart.
int direction_of(const TimePair& pair, double least, double gap) {
  const auto exceeds = [&](const Estimate& slow, const Estimate& fast) {
    return slow.median > (1 + least) * fast.median && slow.low > (1 + gap) * fast.high;
  };
  if (exceeds(pair.after, pair.before)) return 1;
  return exceeds(pair.before, pair.after) ? -1 : 0;
}

Stretch stretch_of(std::span<const TimePair> pairs) {
  std::vector<double> changes;
  for (const TimePair& pair : pairs) changes.push_back(pair.change());
  return {pairs.front().sms, pairs.back().sms, median(changes)};
}

}  // namespace

std::vector<Stretch> changed_stretches(std::span<const TimePair> pairs, double tolerance,
                                       double drift) {
  const double least = drift + std::max(tolerance, deviations_beyond_scatter * scatter_of(pairs));
  const auto direction = [&](std::size_t i) {
    return i < pairs.size() ? direction_of(pairs[i], least, 0) : 0;
  };
  const auto is_clear_end = [&](std::size_t begin, std::size_t end) {
    const int before = begin == 0 ? 0 : pairs[begin - 1].sms;
    return end == pairs.size() && before <= (1 - least_share_of_an_end) * pairs.back().sms &&
           direction_of(pairs.back(), least, least) != 0;
  };

  std::vector<Stretch> stretches;
  for (std::size_t begin = 0, end = 1; begin < pairs.size(); begin = end++) {
    const int way = direction(begin);
    if (way == 0) continue;
    std::size_t in_a_row = 1;
    std::size_t most_in_a_row = 1;
    for (; direction(end) == way || direction(end + 1) == way; ++end) {
      in_a_row = direction(end) == way ? in_a_row + 1 : 0;
      most_in_a_row = std::max(most_in_a_row, in_a_row);
    }
    if (most_in_a_row >= least_points_in_a_row || is_clear_end(end - in_a_row, end)) {
      stretches.push_back(stretch_of(pairs.subspan(begin, end - begin)));
    }
  }
  return stretches;
}

}  // namespace smscale
