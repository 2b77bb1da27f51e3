#include "measure/stopping.hpp"

#include <algorithm>

#include "model/statistics.hpp"

namespace smscale {
namespace {

// A point that is still imprecise by then is kept, and its interval shows it.
constexpr Seconds most_time{0.5};
constexpr int most_samples = 200;

}  // namespace

bool has_enough(std::span<const double> samples_s, Seconds spent, const MeasureSettings& settings) {
  const auto count = std::ssize(samples_s);
  if (settings.samples) return count >= *settings.samples;
  if (count < least_samples) return false;
  return count >= most_samples || spent >= std::min(most_time, settings.timeout / 4) ||
         estimate(samples_s).uncertainty() <= settings.precision;
}

}  // namespace smscale
