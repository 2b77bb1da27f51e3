#include <algorithm>
#include <cmath>
#include <functional>
#include <span>

#include <fmt/format.h>

#include "analysis/budget.hpp"
#include "analysis/shape.hpp"
#include "report/answers/words.hpp"
#include "report/figures/notes.hpp"
#include "report/text/answers.hpp"
#include "report/text/table.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

/// The curve, if it is there and has a point.
const Curve* measured(const std::optional<Curve>& side) {
  return side && !side->points.empty() ? &*side : nullptr;
}

std::string_view verdict_of(const CurveComparison& match) {
  if (match.is_slower()) return "slower";
  if (match.needs_more()) return "needs more";
  if (match.regressed()) return "lost points";
  if (!match.after && match.either().calls > 0) return "gone";
  if (match.compared == 0) return match.before ? "not compared" : "new";
  return match.stretches.empty() && !match.whole_device_change ? "same" : "faster";
}

std::string budget_text(const Curve* curve, int percent) {
  return curve == nullptr || !has_budgets(*curve) ? "-"
                                                  : budget_for(*curve, percent / 100.0).text();
}

std::string table_of(const Comparison& comparison) {
  const std::string unit = comparison.curves.front().either().device->unit();
  Table table{{{"workload"},
               {"best rate, old", Align::right},
               {"new", Align::right},
               {"change", Align::right},
               {"time, old", Align::right},
               {"new", Align::right},
               {unit + "s for 90%, old", Align::right},
               {"new", Align::right},
               {"verdict"}}};

  for (const CurveComparison& match : comparison.curves) {
    const Curve* before = measured(match.before);
    const Curve* after = measured(match.after);
    const auto rate_of = [](const Curve* curve) {
      return curve != nullptr ? curve->best().rate : 0;
    };
    const auto rate = [&](const Curve* curve) {
      if (curve == nullptr) return std::string{"-"};
      return scale_for(curve->unit, std::max(rate_of(before), rate_of(after))).text(rate_of(curve));
    };
    const auto time = [](const Curve* curve) {
      return time_text(curve != nullptr ? curve->best().time_s.median : 0);
    };
    const std::string change = before == nullptr || after == nullptr
                                   ? "-"
                                   : signed_percent((rate_of(after) / rate_of(before)) - 1);
    table.rows.push_back({match.caption, rate(before), rate(after), change, time(before),
                          time(after), budget_text(before, 90), budget_text(after, 90),
                          std::string{verdict_of(match)}});
  }
  return table.text();
}

/// The program, and the kernels that changed.
std::string kernel_table_of(std::span<const CurveComparison> matches) {
  Table table{{{"kernel"},
               {"time, old", Align::right},
               {"new", Align::right},
               {"change", Align::right},
               {fmt::format("SMs for {}%, old", profile_percent), Align::right},
               {"new", Align::right},
               {"verdict"}}};
  const auto time_of = [](const std::optional<Curve>& side) {
    return side && reaches_whole_device(*side) ? side->points.back().time_s.median : 0;
  };

  for (const CurveComparison& match : matches) {
    const double before_s = time_of(match.before);
    const double after_s = time_of(match.after);
    table.rows.push_back({match.caption, time_text(before_s), time_text(after_s),
                          before_s * after_s > 0 ? signed_percent((after_s / before_s) - 1) : "-",
                          budget_text(measured(match.before), profile_percent),
                          budget_text(measured(match.after), profile_percent),
                          std::string{verdict_of(match)}});
  }
  return table.text();
}

std::string change_text(double change) {
  return fmt::format("takes {:.1f}% {} time", 100 * std::abs(change), change > 0 ? "more" : "less");
}

std::string unmatched_text(const Unmatched& points, const Curve& curve) {
  const auto status = [](std::optional<Status> side) {
    return side ? name_of(*side) : "not measured";
  };
  const std::string counts =
      points.counts.size() == 1
          ? count_text(points.counts[0], curve)
          : fmt::format("{} {}s", format_id_ranges(points.counts), curve.device->unit());
  const std::string reason = points.reason.empty() ? "" : ": " + points.reason;
  if (!points.before && points.after == Status::ok) return fmt::format("is new on {}", counts);
  if (!points.after) return fmt::format("is no longer measured on {}", counts);
  return fmt::format("was {} and is now {} on {}{}", status(points.before), status(points.after),
                     counts, reason);
}

/// A line for each regression; or, without `regressions`, for each other change.
std::string changes_of(const CurveComparison& match, bool regressions) {
  std::string text;
  const auto add = [&](bool is_regression, const std::string& change) {
    if (is_regression != regressions) return;
    text += fmt::format("{}\"{}\" {}\n", regressions ? "regression: " : "", match.caption, change);
  };
  const Curve& curve = match.either();
  if (match.before && match.before->setup.params != curve.setup.params) {
    add(false, "has a different size, so its times are scaled to the same work");
  }
  for (const Stretch& stretch : match.stretches) {
    add(match.matters && stretch.change > 0,
        fmt::format("{} on {}", change_text(stretch.change),
                    stretch_text(stretch.from_sms, stretch.to_sms, curve)));
  }
  for (const NeedChange& change : match.needs) {
    const auto* const deadline = std::get_if<Seconds>(&change.aim);
    const auto text_of = [&](const std::optional<Need>& need) {
      return need ? stretch_text(need->least, need->sms, curve) : "no budget";
    };
    add(match.needs_more() && change.is_worse(),
        fmt::format("by the wall clock, for {}: {} before, {} now",
                    deadline != nullptr ? "a deadline of " + format_duration(*deadline)
                                        : fmt::format("{}% of its speed", budget_share_percent),
                    text_of(change.before), text_of(change.after)));
  }
  if (const auto change = match.whole_device_change) {
    add(match.matters && *change > 0, change_text(*change) + " on the whole device");
  }
  for (const Unmatched& points : match.unmatched) {
    add(points.is_regression, unmatched_text(points, curve));
  }
  return text;
}

std::string devices_of(const Comparison& comparison) {
  for (const CurveComparison& match : comparison.curves) {
    if (!match.before || !match.after) continue;
    return fmt::format("old: {}\nnew: {}\n\n", devices_text({&*match.before}),
                       devices_text({&*match.after}));
  }
  return {};
}

std::string changes_of(std::span<const CurveComparison> matches) {
  std::string text;
  for (const bool regressions : {false, true}) {
    for (const CurveComparison& match : matches) text += changes_of(match, regressions);
  }
  return text;
}

std::string profiles_text(std::vector<CurveComparison> matches) {
  constexpr std::size_t most_rows_shown = 21;
  matches.erase(std::remove_if(matches.begin() + 1, matches.end(),
                               std::not_fn(&CurveComparison::has_changed)),
                matches.end());
  std::stable_partition(matches.begin() + 1, matches.end(),
                        std::mem_fn(&CurveComparison::regressed));
  const std::span shown{matches.data(), std::min(matches.size(), most_rows_shown)};
  // The verdict says all of a kernel that is gone or new.
  std::vector<CurveComparison> in_both{shown.begin(), shown.end()};
  std::erase_if(in_both,
                [](const CurveComparison& match) { return !match.before || !match.after; });
  std::string text = kernel_table_of(shown) + '\n' + changes_of(in_both);
  if (shown.size() < matches.size()) {
    text += fmt::format("{} changed too; --json has them all.\n",
                        counted(matches.size() - shown.size(), "more kernel"));
  }
  return text;
}

}  // namespace

std::string comparison_text(const Comparison& comparison) {
  std::string text = devices_of(comparison);
  text += comparison.is_of_profiles ? profiles_text(comparison.curves)
                                    : table_of(comparison) + '\n' + changes_of(comparison.curves);
  if (comparison.drift > 0) {
    text += fmt::format(
        "A run drifted by {:.1f}%, so the tolerance was widened by that much, or doubled if that "
        "is less.\n",
        100 * comparison.drift);
  }
  const auto regressed = std::ranges::count_if(comparison.curves, &CurveComparison::regressed);
  return text + fmt::format("{} of {} regressed, at a tolerance of {:g}%.\n", regressed,
                            counted(comparison.curves.size(), "curve"), 100 * comparison.tolerance);
}

}  // namespace smscale
