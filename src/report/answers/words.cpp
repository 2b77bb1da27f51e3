#include "report/answers/words.hpp"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/evidence.hpp"
#include "support/units.hpp"

namespace smscale {

std::string time_text(double time_s) { return time_s > 0 ? format_duration(Seconds{time_s}) : "-"; }

std::string speed_text(const CurvePoint& point, const Curve& curve) {
  if (curve.calls > 0) return rate_text(point.rate, curve);
  return fmt::format("{} ({} per run)", rate_text(point.rate, curve),
                     time_text(point.time_s.median));
}

std::string value_text(const Measurement& result) {
  const double time_s = median(result.samples_s);
  if (!is_of_a_rate(result)) return time_text(time_s);
  return format_number(1 / time_s) + ' ' + result.metrics.sampled;
}

std::string rate_cell(const CurvePoint& point, const Curve& curve, double best_rate) {
  return scale_for(curve.unit, best_rate).text(point.rate) +
         (cached_note(point, curve) ? " (cached)" : "");
}

std::string fewer_remark(const Budget& budget) {
  if (budget.is_exact()) return {};
  return budget.too_few > 0 ? fmt::format(" ({} is too few)", budget.too_few)
                            : " (there is no result on fewer)";
}

std::string dips_sentence(std::span<const int> dips, std::string_view subject, const Curve& curve,
                          std::string_view end) {
  constexpr std::size_t most_listed = 4;
  std::vector<std::string> counts;
  for (const int sms : dips.first(dips.size() - 1)) counts.push_back(std::to_string(sms));
  counts.push_back(count_text(dips.back(), curve));
  return fmt::format(
      "{} dips, and falls short again on {}{}.", subject,
      dips.size() <= most_listed
          ? listed(counts)
          : fmt::format("{} counts from {} to {}", dips.size(), counts.front(), counts.back()),
      end);
}

std::string percent_text(double share) {
  return share > 0 && share < 0.0005 ? "<0.1%" : fmt::format("{:.1f}%", 100 * share);
}

std::string signed_percent(double fraction) {
  return fmt::format("{:+.1f}%", (std::round(1000 * fraction) / 10) + 0.0);
}

std::string listed(std::span<const std::string> items, std::string_view conjunction) {
  if (items.size() < 2) return items.empty() ? "" : items.front();
  return fmt::format("{} {} {}", fmt::join(items.first(items.size() - 1), ", "), conjunction,
                     items.back());
}

}  // namespace smscale
