#include "report/text/answers.hpp"

#include <algorithm>
#include <set>

#include "analysis/captions.hpp"
#include "report/figures/notes.hpp"

namespace smscale {
namespace {

constexpr std::size_t most_rows = 200;

/// A time or a rate, whichever its figure shows.
std::string result_text(const CurvePoint& point, const Curve& curve) {
  if (curve.unit == RateUnit::runs_per_s) return format_duration(Seconds{point.time_s.median});
  const bool is_cached = point.cached && curve.unit == RateUnit::gb_per_s;
  return rate_text(point.rate, curve) + (is_cached ? " (cached)" : "");
}

std::vector<std::string> extremes_row(const Curve& curve, std::string caption, const Axis& x) {
  const auto x_text = [&](const CurvePoint& point) {
    const std::optional<Value> value = x.value_in(point.record->point.setup);
    return value ? x.text(*value) : "-";
  };
  const CurvePoint best = std::ranges::max(curve.points, {}, &CurvePoint::rate);
  const CurvePoint worst = std::ranges::min(curve.points, {}, &CurvePoint::rate);
  const bool differ = curve.points.size() > 1;
  return {std::move(caption),
          std::to_string(curve.most_sms()),
          x_text(best),
          result_text(best, curve),
          differ ? x_text(worst) : "-",
          differ ? result_text(worst, curve) : "-"};
}

Table extremes_of(const Curves& curves, const Axis& x) {
  const std::vector<std::string> names = captions(curves);
  Table table{{{"workload"},
               {units_of(curves), Align::right},
               {"best " + x.name, Align::right},
               {"gives", Align::right},
               {"worst " + x.name, Align::right},
               {"gives", Align::right}}};
  for (std::size_t i = 0; i < std::min(curves.size(), most_rows); ++i) {
    table.rows.push_back(extremes_row(*curves[i], names[i], x));
  }
  return table;
}

}  // namespace

Answers answers_of(const Results& results) {
  Answers answers{.envelopes = analyze_envelopes(results),
                  .coruns = coruns_of(results),
                  .program = program_of(results)};
  const std::vector<Curve> curves = x_axis_curves_of(results);
  if (curves.empty()) return answers;

  answers.extremes = extremes_of(pointers_to(curves), results.info.axes.x_axis());
  if (curves.size() > most_rows) {
    answers.extremes_note = left_out_note(curves.size() - most_rows, curves.size());
  }
  std::set<const Record*> answered;
  for (const Curve& curve : curves) answered.insert(curve.records.begin(), curve.records.end());
  std::erase_if(answers.envelopes, [&](const Findings& found) {
    return answered.contains(found.curve.points.front().record);
  });
  return answers;
}

}  // namespace smscale
