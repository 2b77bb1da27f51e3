#include "report/summary.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/format.h>

#include "analysis/captions.hpp"
#include "report/table.hpp"

namespace smscale {
namespace {

/// For each set of curves that differ only in block size: a curve of the fastest point at each
/// SM count.
std::vector<Curve> envelopes_of(const std::vector<Curve>& curves) {
  std::vector<Curve> envelopes;
  for (Curve curve : curves) {
    if (curve.points.empty()) continue;
    curve.setup.block_size = 0;
    if (envelopes.empty() || envelopes.back().setup != curve.setup ||
        envelopes.back().device != curve.device) {
      envelopes.push_back(std::move(curve));
    } else {
      std::ranges::copy(curve.points, std::back_inserter(envelopes.back().points));
    }
  }
  for (Curve& envelope : envelopes) {
    std::ranges::sort(envelope.points, {},
                      [](const CurvePoint& p) { return std::pair{p.sms, p.time_s.median}; });
    const auto slower = std::ranges::unique(envelope.points, {}, &CurvePoint::sms);
    envelope.points.erase(slower.begin(), slower.end());
  }
  return envelopes;
}

std::string budget_text(const Curve& curve) {
  const CurvePoint& enough = curve.fewest_for(0.9);
  const int too_few = &enough == curve.points.data() ? 0 : (&enough - 1)->sms;
  if (too_few + 1 == enough.sms) return std::to_string(enough.sms);
  if (too_few == 0) return fmt::format("{} or fewer", enough.sms);
  return fmt::format("between {} and {}", too_few, enough.sms);
}

}  // namespace

std::string summary_table(const Results& results) {
  const std::vector<Curve> envelopes = envelopes_of(curves_of(results));
  if (envelopes.empty()) return {};
  const std::string unit = results.info.devices.front().unit();
  Table table{{{"workload"},
               {"best rate", Table::Align::right},
               {"per " + unit, Table::Align::right},
               {unit + "s for 90%", Table::Align::right}}};
  const std::vector<std::string> names = captions(pointers_to(envelopes));
  for (std::size_t i = 0; i < envelopes.size(); ++i) {
    const Curve& curve = envelopes[i];
    const auto rate = [&](double value) {
      return fmt::format("{} {}", format_number(value), name_of(curve.unit));
    };
    const CurvePoint& first = curve.points.front();
    table.rows.push_back(
        {names[i], rate(curve.best().rate), rate(first.rate / first.sms), budget_text(curve)});
  }
  return table.text();
}

std::string caveats(const Results& results) {
  std::vector<std::string> order;
  std::map<std::string, std::size_t> points_with;
  const auto count = [&](const Curve& curve, const std::string& caveat) {
    std::string line = fmt::format("\"{}\" {}", curve.setup.label, caveat);
    if (points_with[line]++ == 0) order.push_back(std::move(line));
  };
  for (const Curve& curve : curves_of(results)) {
    for (const Record* record : curve.records) {
      const Measurement& result = record->result;
      if (result.status == Status::ok && result.reason.empty()) continue;
      count(curve, fmt::format("{}: {}", name_of(result.status), result.reason));
    }
    for (const CurvePoint& point : curve.points) {
      if (point.throttled)
        count(curve, "throttled: the clock was lower than in the rest of the run");
      if (point.cached && curve.unit == RateUnit::gb_per_s) {
        count(curve, "cached: the working set fits the last cache, so this is no rate of memory");
      }
    }
  }

  constexpr std::size_t most_lines = 20;
  std::string text;
  for (std::size_t i = 0; i < std::min(order.size(), most_lines); ++i) {
    const std::size_t points = points_with[order[i]];
    text += fmt::format("{} point{} of {}\n", points, points == 1 ? "" : "s", order[i]);
  }
  if (order.size() > most_lines) {
    text += fmt::format("and {} more such notes: see {}\n", order.size() - most_lines, csv_file);
  }
  if (const auto drift = drift_of(results)) {
    text += fmt::format(
        "drift: the first point took {:+.1f}% when measured again at the end; the device's speed "
        "changed during the run\n",
        100 * *drift);
  }
  return text;
}

}  // namespace smscale
