#include "results/statistics.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include <boost/math/distributions/binomial.hpp>

namespace smscale {
namespace {

/// The samples that the interval can leave out at each end.
std::size_t left_out(std::size_t samples) {
  constexpr double tail = 0.035;
  thread_local std::unordered_map<std::size_t, std::size_t> known;
  const auto [entry, is_new] = known.try_emplace(samples);
  if (is_new) {
    // The interval misses on one side if no more than that many samples lie on that side of the
    // true median. Boost rounds this quantile down.
    const boost::math::binomial below{static_cast<double>(samples), 0.5};
    entry->second = static_cast<std::size_t>(quantile(below, tail));
  }
  return entry->second;
}

}  // namespace

double Estimate::uncertainty() const { return std::max(high - median, median - low) / median; }

Estimate estimate(std::span<const double> samples) {
  std::vector<double> sorted(samples.begin(), samples.end());
  std::ranges::sort(sorted);
  const std::size_t size = sorted.size();
  const std::size_t skipped = left_out(size);
  return {.median = (sorted[(size - 1) / 2] + sorted[size / 2]) / 2,
          .low = sorted[skipped],
          .high = sorted[size - 1 - skipped]};
}

}  // namespace smscale
