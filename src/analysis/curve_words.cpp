// What is said of a curve, its counts and its rates.

#include <algorithm>

#include <fmt/ranges.h>

#include "analysis/curves.hpp"

namespace smscale {

std::optional<Note> cached_note(const CurvePoint& point, const Curve& curve) {
  if (!point.cached || curve.unit != RateUnit::gb_per_s) return {};
  return Note{"cached", Severity::warning,
              point.fits_cache
                  ? "The working set fits in the last-level cache, so this is not DRAM bandwidth."
                  : "Over 5% of its bytes may never pass the last-level cache, so this may not be "
                    "DRAM bandwidth."};
}

std::optional<Note> throttled_note(const Curve& curve) {
  std::vector<int> counts;
  for (const CurvePoint& point : curve.points) {
    if (point.throttled) counts.push_back(point.sms);
  }
  if (counts.empty()) return {};
  return Note{"throttled", Severity::warning,
              fmt::format("The clock was throttled on {}.", counts_text(counts, curve))};
}

std::string count_text(int sms, const Curve& curve) { return counted(sms, curve.device->unit()); }

std::string counts_text(std::span<const int> counts, const Curve& curve) {
  constexpr std::size_t most_listed = 6;
  const auto shown = counts.last(std::min(counts.size(), most_listed));
  if (shown.size() == 1) return count_text(shown[0], curve);
  const std::size_t more = counts.size() - shown.size();
  return fmt::format("{} {}s{}", fmt::join(shown, ", "), curve.device->unit(),
                     more > 0 ? fmt::format(" (and {})", counted(more, "smaller count")) : "");
}

std::string stretch_text(int from_sms, int to_sms, const Curve& curve) {
  return (from_sms == to_sms ? "" : fmt::format("{} to ", from_sms)) + count_text(to_sms, curve);
}

std::string rate_text(double rate, const Curve& curve) {
  // A profile's rate is that of passes, which tells nothing of the kernel.
  if (curve.calls > 0) return format_duration(Seconds{curve.per_call(1 / rate)}) + " per call";
  return scale_for(curve.unit, rate).text(rate);
}

}  // namespace smscale
