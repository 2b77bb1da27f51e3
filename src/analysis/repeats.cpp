#include "analysis/repeats.hpp"

#include <iterator>
#include <numeric>
#include <vector>

namespace smscale {

// Quadratic, which `most_sequence_entries` allows.
std::optional<Repeat> heaviest_repeat(std::span<const Calls> sequence,
                                      std::span<const double> weights) {
  std::vector<double> before{0};
  std::partial_sum(weights.begin(), weights.end(), std::back_inserter(before));

  std::optional<Repeat> best;
  double best_weight = 0;
  for (std::size_t length = 1; 2 * length <= sequence.size(); ++length) {
    for (std::size_t start = 0, end = 0; start + length < sequence.size(); start = ++end) {
      while (end + length < sequence.size() && sequence[end] == sequence[end + length]) ++end;
      // Without the first of them, two layers at a time weigh less than one.
      const std::size_t again = (end - start) / length;
      const double weight = before[start + (again * length)] - before[start];
      if (weight <= best_weight) continue;
      best = {start, length, again + 1};
      best_weight = weight;
    }
  }
  return best;
}

}  // namespace smscale
