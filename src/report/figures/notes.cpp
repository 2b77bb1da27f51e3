#include "report/figures/notes.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "store/folder.hpp"

namespace smscale {

bool is_sustained(const Curve* curve) {
  return curve->setup.load() == Load::sustained && !curve->setup.is_by_wall_clock();
}

std::string units_of(const Curves& curves) {
  std::set<std::string> units;
  for (const Curve* curve : curves) units.insert(curve->device->unit() + "s");
  return fmt::format("{}", fmt::join(units, " or "));
}

std::string devices_text(const Curves& curves) {
  std::set<std::string> texts;
  for (const Curve* curve : curves) {
    texts.insert(
        fmt::format("{}, {}", curve->device->name, count_text(curve->device->sms, *curve)));
  }
  return fmt::format("{}", fmt::join(texts, "; "));
}

std::string_view cached_tag(const Curve& curve) {
  return std::ranges::any_of(curve.points, &CurvePoint::cached) ? " (cached)" : "";
}

void add_caveats(Figure& figure, const Curves& curves) {
  bool throttled = false;
  bool cached = false;
  bool all_fit = true;  // of the cached points
  std::string_view inexact_limiter;
  std::map<Status, int> missing;
  for (const Curve* curve : curves) {
    throttled |= std::ranges::any_of(curve->points, &CurvePoint::throttled);
    for (const CurvePoint& point : curve->points) {
      cached |= point.cached;
      all_fit &= point.fits_cache || !point.cached;
    }
    for (const Record* record : curve->records) {
      if (record->result.status != Status::ok) ++missing[record->result.status];
      if (is_inexact(*record)) inexact_limiter = name_of(record->point.setup.limiter);
    }
  }
  if (throttled) figure.legend.push_back({{Look::Kind::cross}, "throttled clock"});
  if (std::ranges::any_of(curves, is_sustained)) {
    figure.notes.emplace_back(std::ranges::all_of(curves, is_sustained)
                                  ? "Under a sustained load, once the clock has settled."
                                  : "Sustained: runs back to back, once the clock has settled. A "
                                    "burst ends before that.");
  }
  if (std::ranges::any_of(curves, [](const Curve* curve) { return has_pressure(*curve); })) {
    figure.notes.emplace_back(
        "Pressure: all SMs outside the limit read from DRAM (memory) or from L2 (cache). On the "
        "whole GPU, none is left to do so.");
  }
  if (std::ranges::any_of(curves, &Curve::is_unfinished)) {
    figure.notes.emplace_back("The run has not finished, so points are missing.");
  }
  if (cached) {
    figure.notes.push_back(
        fmt::format("Cached: {} the last-level cache, so the rate may not be DRAM bandwidth.",
                    all_fit ? "the working set fits in" : "over 5% of the bytes may never pass"));
  }
  if (!inexact_limiter.empty()) {
    figure.notes.push_back(fmt::format(
        "Under the limiter {}, x is the count asked for; a different number of SMs did the work.",
        inexact_limiter));
  }
  if (missing.empty()) return;
  std::vector<std::string> counts;
  counts.reserve(missing.size());
  for (const auto& [status, count] : missing) {
    counts.push_back(fmt::format("{} {}", count, name_of(status)));
  }
  figure.notes.push_back(fmt::format("Points without a result: {}.", fmt::join(counts, ", ")));
}

void add_line_notes(Figure& figure, const Curves& curves) {
  figure.notes.emplace_back(medians_note);
  if (std::ranges::any_of(curves, [](const Curve* curve) {
        return is_far_reference(*curve, curve->points.size() - 1);
      })) {
    figure.notes.emplace_back(
        "A lone last point is the whole device, for reference; the stretch before it was not "
        "measured.");
  }
  add_caveats(figure, curves);
}

void number_sheet(Figure& figure, std::size_t sheet, std::size_t sheets) {
  if (sheet > 0) figure.name += fmt::format("-{}", sheet + 1);
  if (sheets > 1) figure.title += fmt::format(" ({} of {})", sheet + 1, sheets);
}

void note_left_out(Figure& figure, std::size_t shown, std::size_t all) {
  if (shown < all) figure.notes.push_back(left_out_note(all - shown, all));
}

std::string left_out_note(std::size_t left_out, std::size_t all) {
  return fmt::format("Left out for lack of room: {} of {} curves. They are all in {}.", left_out,
                     all, csv_file);
}

}  // namespace smscale
