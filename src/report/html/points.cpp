#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/captions.hpp"
#include "report/figures/notes.hpp"
#include "report/html/parts.hpp"
#include "store/folder.hpp"

namespace smscale {
namespace {

// These bound the page, however large the run.
constexpr std::size_t most_point_rows = 4000;
constexpr std::size_t most_curves = 200;
constexpr std::size_t most_problem_rows = 200;

/// The points of one curve that have no result for one reason.
struct Problem {
  std::string caption;
  const Measurement* result;
  std::vector<int> counts{};
  int turn = 0;  ///< how many earlier problems have its label and status
};

/// Failures first, and of those one for each label and status before any more.
std::vector<Problem> problems_of(const Results& results, const std::vector<Curve>& curves,
                                 const std::vector<std::string>& names) {
  std::vector<Problem> problems;
  std::map<std::tuple<std::string, Status, std::string>, std::size_t> places;
  std::map<std::pair<std::string_view, Status>, int> turns;
  const auto add = [&](const Record& record, const std::string& caption) {
    const Measurement& result = record.result;
    if (result.status == Status::ok) return;
    const auto [place, is_new] =
        places.try_emplace({caption, result.status, result.reason()}, problems.size());
    if (is_new)
      problems.push_back(
          {caption, &result, {}, turns[{record.point.setup.label, result.status}]++});
    problems[place->second].counts.push_back(record.point.sms_requested);
  };
  for (std::size_t i = 0; i < curves.size(); ++i) {
    for (const Record* record : curves[i].records) add(*record, names[i]);
  }
  for (const Record& record : results.records) {
    if (record.point.role == Role::repeat)
      add(record, record.point.setup.label + ", measured again");
  }
  std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
    return std::pair{!failed(problem.result->status), problem.turn};
  });
  return problems;
}

Section problems_section(const std::vector<Problem>& problems, const std::string& units) {
  if (problems.empty()) return {};
  Table table{{{"curve"}, {units}, {"status"}, {"reason"}}};
  std::size_t failures_left_out = 0;
  std::size_t skips_left_out = 0;
  for (const auto& [caption, result, counts, turn] : problems) {
    if (table.rows.size() < most_problem_rows) {
      table.rows.push_back({caption, format_id_ranges(counts), std::string{name_of(result->status)},
                            shortened(result->reason(), longest_reason)});
    } else {
      (failed(result->status) ? failures_left_out : skips_left_out) += counts.size();
    }
  }
  Section section{.heading = "Without a result", .table = table};
  if (problems.size() > most_problem_rows) {
    section.sentences = {
        fmt::format("Left out for lack of room: {} more that failed and {} more that "
                    "were skipped. They are all in {}.",
                    failures_left_out, skips_left_out, csv_file)};
  }
  return section;
}

std::vector<std::string> row_of(const Curve& curve, const Record& record, const RateScale& scale) {
  const Measurement& result = record.result;
  const int asked = record.point.sms_requested;
  const std::optional<CurvePoint> point = curve.point_of(record);
  if (!point) return {std::to_string(asked), "", "", "", "", std::string{name_of(result.status)}};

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
  if (!result.reason().empty()) notes.push_back(shortened(result.reason(), longest_reason));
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

std::vector<Section> points_sections(const Results& results) {
  std::map<Status, std::size_t> by_status;
  for (const Record& record : results.records) {
    const bool is_plain_repeat =
        record.point.role == Role::repeat && record.result.status == Status::ok;
    if (!is_plain_repeat) ++by_status[record.result.status];
  }
  if (by_status.empty()) return {{.sentences = {"None has been measured."}}};
  std::vector<std::string> tallies;
  tallies.reserve(by_status.size());
  for (const auto& [status, count] : by_status)
    tallies.push_back(fmt::format("{} {}", count, name_of(status)));

  const std::vector<Curve> curves = curves_of(results);
  const std::vector<std::string> names = captions(pointers_to(curves));
  Section by_curve{.heading = "By curve"};
  std::size_t rows = 0;
  std::size_t shown = 0;
  for (; shown < std::min(curves.size(), most_curves) && rows < most_point_rows; ++shown) {
    by_curve.details.push_back(points_of(curves[shown], names[shown]));
    rows += curves[shown].records.size();
  }
  if (shown < curves.size())
    by_curve.sentences = {left_out_note(curves.size() - shown, curves.size())};
  return {{.sentences = {fmt::format("{}.", fmt::join(tallies, ", "))}},
          problems_section(problems_of(results, curves, names),
                           results.info.devices.front().unit() + 's'),
          by_curve};
}

}  // namespace smscale
