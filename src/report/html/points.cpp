#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/captions.hpp"
#include "report/figures/notes.hpp"
#include "report/html/parts.hpp"

namespace smscale {
namespace {

// These bound the page, however large the run.
constexpr std::size_t most_point_rows = 4000;
constexpr std::size_t most_curves = 200;

std::vector<std::string> row_of(const Curve& curve, const Record& record, const RateScale& scale) {
  const Measurement& result = record.result;
  const int asked = record.point.sms_requested;
  const std::optional<CurvePoint> point = curve.point_of(record);
  const std::string reason = shortened(result.reason(), longest_reason);
  if (!point)
    return {std::to_string(asked),
            "",
            "",
            "",
            "",
            fmt::format("{}: {}", name_of(result.status), reason)};

  std::vector<std::string> notes;
  if (result.sms != asked) notes.push_back(fmt::format("asked for {}", asked));
  if (record.point.role == Role::reference) notes.emplace_back("reference");
  if (point->throttled) notes.emplace_back("throttled");
  if (point->cached) notes.emplace_back("cached");
  if (result.metrics.host_s > 0) {
    notes.push_back(format_duration(Seconds{result.metrics.host_s}) + " by the host's clock");
  }
  for (const auto& [name, value] : result.metrics.own)
    notes.push_back(fmt::format("{} {:.3g}", name, value));
  if (!reason.empty()) notes.push_back(reason);
  return {std::to_string(result.sms),
          format_duration(Seconds{point->time_s.median}),
          fmt::format("{:.2f}%", 100 * point->time_s.uncertainty()),
          scale.number(point->rate),
          std::to_string(result.samples_s.size()),
          fmt::format("{}", fmt::join(notes, "; "))};
}

Details points_of(const Curve& curve, const std::string& name) {
  const RateScale scale = scale_for(curve.unit, curve.points.empty() ? 0 : curve.best().rate);
  Table table{{{curve.device->unit() + 's', Align::right},
               {"median time", Align::right},
               {"±", Align::right},
               {scale.unit, Align::right},
               {"samples", Align::right},
               {"notes"}}};
  for (const Record* record : curve.records) table.rows.push_back(row_of(curve, *record, scale));
  const auto missing = std::ranges::count_if(
      curve.records, [](const Record* record) { return record->result.status != Status::ok; });
  const std::string size = counted(curve.records.size(), "point") +
                           (missing == 0 ? "" : fmt::format(", {} without a result", missing));
  return {.title = name, .lead = size, .table = table};
}

}  // namespace

Section points_section(const Results& results) {
  std::map<Status, std::size_t> by_status;
  for (const Record& record : results.records) {
    const bool is_plain_repeat =
        record.point.role == Role::repeat && record.result.status == Status::ok;
    if (!is_plain_repeat) ++by_status[record.result.status];
  }
  if (by_status.empty()) return {.sentences = {"None has been measured."}};
  std::vector<std::string> tallies;
  tallies.reserve(by_status.size());
  for (const auto& [status, count] : by_status)
    tallies.push_back(fmt::format("{} {}", count, name_of(status)));

  const std::vector<Curve> curves = curves_of(results);
  const std::vector<std::string> names = captions(pointers_to(curves));
  Section by_curve{.legend = fmt::format("{}.", fmt::join(tallies, ", "))};
  std::size_t rows = 0;
  std::size_t shown = 0;
  for (; shown < std::min(curves.size(), most_curves) && rows < most_point_rows; ++shown) {
    by_curve.details.push_back(points_of(curves[shown], names[shown]));
    rows += curves[shown].records.size();
  }
  if (shown < curves.size())
    by_curve.sentences = {left_out_note(curves.size() - shown, curves.size())};
  return by_curve;
}

}  // namespace smscale
