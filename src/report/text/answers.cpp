#include "report/text/answers.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "analysis/captions.hpp"
#include "report/figures/notes.hpp"
#include "report/figures/traces.hpp"

namespace smscale {
namespace {

constexpr std::size_t most_rows = 200;

/// A stop that has a point.
struct Reading {
  std::string x;
  CurvePoint point;
};

/// As its figure has it.
std::string result_text(const CurvePoint& point, const Curve& curve) {
  if (curve.unit == RateUnit::runs_per_s) return format_duration(Seconds{point.time_s.median});
  const bool is_cached = point.cached && curve.unit == RateUnit::gb_per_s;
  return rate_text(point.rate, curve) + (is_cached ? " (cached)" : "");
}

std::vector<std::string> row_of(const Trace& trace, std::string caption, const std::string& x) {
  std::vector<Reading> readings;
  for (const Trace::Stop& stop : trace.stops) {
    if (stop.point) readings.push_back({stop.x ? display(x, *stop.x) : "-", *stop.point});
  }
  const auto rate = [](const Reading& reading) { return reading.point.rate; };
  const Reading best = std::ranges::max(readings, {}, rate);
  const Reading worst = std::ranges::min(readings, {}, rate);
  const bool differ = readings.size() > 1;
  return {std::move(caption),
          std::to_string(trace.sms),
          best.x,
          result_text(best.point, trace.rest),
          differ ? worst.x : "-",
          differ ? result_text(worst.point, trace.rest) : "-"};
}

Table extremes_of(std::span<const Trace> traces, const std::string& x) {
  Curves rests;
  for (const Trace& trace : traces) rests.push_back(&trace.rest);
  const std::vector<std::string> names = captions(rests);
  Table table{{{"workload"},
               {units_of(rests), Align::right},
               {"best " + x, Align::right},
               {"gives", Align::right},
               {"worst " + x, Align::right},
               {"gives", Align::right}}};
  for (std::size_t i = 0; i < std::min(traces.size(), most_rows); ++i) {
    table.rows.push_back(row_of(traces[i], names[i], x));
  }
  return table;
}

}  // namespace

Answers answers_of(const Results& results) {
  Answers answers{.envelopes = analyze_envelopes(results), .coruns = coruns_of(results)};
  if (results.info.plot_x == "sms") return answers;
  const std::vector<Curve> curves = sweeps_of(results);
  const std::optional<std::string> x = other_x_axis(curves, results.info);
  if (!x) return answers;

  const std::vector<Trace> traces = traces_of(pointers_to(curves), *x);
  answers.extremes = extremes_of(traces, *x);
  if (traces.size() > most_rows) {
    answers.extremes_note = left_out_note(traces.size() - most_rows, traces.size());
  }
  std::set<const Record*> traced;
  for (const Trace& trace : traces) {
    for (const Trace::Stop& stop : trace.stops) traced.insert(stop.record);
  }
  std::erase_if(answers.envelopes, [&](const Findings& found) {
    return traced.contains(found.curve.points.front().record);
  });
  return answers;
}

}  // namespace smscale
