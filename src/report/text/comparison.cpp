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
#include "report/text/screen.hpp"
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

std::string ratio_text(double now, double then) {
  return now > 0 && then > 0 ? signed_percent((now / then) - 1) : "-";
}

/// Without the count that is too few, since a row has two budgets.
std::string budget_text(const std::optional<Curve>& side, const std::optional<Need>& need) {
  if (side && side->setup.is_by_wall_clock()) return need ? std::to_string(need->sms) : "-";
  const Curve* const curve = measured(side);
  if (curve == nullptr || !has_budgets(*curve)) return "-";
  Budget budget = budget_for(*curve, budget_share);
  if (budget.too_few > 0) budget.too_few = budget.sms - 1;
  return budget.text();
}

/// For sweeps, whose sizes can differ.
void add_rates(Table& table, std::span<const CurveComparison> matches) {
  const auto best_of = [](const std::optional<Curve>& side) {
    return measured(side) != nullptr ? measured(side)->best() : CurvePoint{};
  };
  for (const auto side : {&CurveComparison::before, &CurveComparison::after}) {
    table.add_column(
        Table::extra(side == &CurveComparison::before ? "old rate" : "new rate"), matches,
        [&](const CurveComparison& match) {
          const Curve* const curve = measured(match.*side);
          const double larger = std::max(best_of(match.before).rate, best_of(match.after).rate);
          return curve != nullptr ? scale_for(curve->unit, larger).text(curve->best().rate) : "-";
        });
  }
  table.add_column({"change", Align::right}, matches, [&](const CurveComparison& match) {
    return ratio_text(best_of(match.after).rate, best_of(match.before).rate);
  });
  table.add_column(Table::detail("old time"), matches, [&](const auto& match) {
    return time_text(best_of(match.before).time_s.median);
  });
  table.add_column(Table::detail("new time"), matches, [&](const auto& match) {
    return time_text(best_of(match.after).time_s.median);
  });
}

/// For the kernels of profiles, on the whole GPU.
void add_times(Table& table, std::span<const CurveComparison> matches) {
  const auto time_of = [](const std::optional<Curve>& side) {
    return side && reaches_whole_device(*side) ? side->points.back().time_s.median : 0;
  };
  table.add_column(Table::extra("old time"), matches,
                   [&](const auto& match) { return time_text(time_of(match.before)); });
  table.add_column(Table::extra("new time"), matches,
                   [&](const auto& match) { return time_text(time_of(match.after)); });
  table.add_column({"change", Align::right}, matches, [&](const auto& match) {
    return ratio_text(time_of(match.after), time_of(match.before));
  });
}

Table table_of(std::span<const CurveComparison> matches, bool is_of_profiles) {
  const std::string unit = matches.front().either().device->unit();
  Table table;
  table.add_column({is_of_profiles ? "kernel" : "workload"}, matches,
                   [](const auto& match) { return match.caption; });
  (is_of_profiles ? add_times : add_rates)(table, matches);
  table.add_column({fmt::format("{}s for {}%, old", unit, budget_share_percent), Align::right},
                   matches, [](const auto& match) {
                     return budget_text(match.before,
                                        match.needs.empty() ? std::nullopt : match.needs[0].before);
                   });
  table.add_column({"new", Align::right}, matches, [](const auto& match) {
    return budget_text(match.after, match.needs.empty() ? std::nullopt : match.needs[0].after);
  });
  table.add_column({"verdict"}, matches, verdict_of);
  return table;
}

std::string change_text(double change) {
  return fmt::format("takes {:.1f}% {} time", 100 * std::abs(change), change > 0 ? "more" : "less");
}

std::string unmatched_text(const Unmatched& points, const Curve& curve) {
  const auto status = [](std::optional<Status> side) {
    return side ? name_of(*side) : "not measured";
  };
  constexpr std::size_t longest_list = 40;
  const std::vector<int>& all = points.counts;
  std::string counts = fmt::format("{} {}s", format_id_ranges(all), curve.device->unit());
  if (all.size() == 1) counts = count_text(all[0], curve);
  if (counts.size() > longest_list)
    counts =
        fmt::format("{} counts from {}", all.size(), stretch_text(all.front(), all.back(), curve));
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
    text += paragraph(
        fmt::format("{}\"{}\" {}", regressions ? "regression: " : "", match.caption, change), "",
        "  ");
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
      return need ? need->text(curve.device->unit()) : "no budget";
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
    return fmt::format("old: {}\nnew: {}\n", devices_text({&*match.before}),
                       devices_text({&*match.after}));
  }
  return {};
}

std::string verdict_text(const Comparison& comparison) {
  const auto regressed = std::ranges::count_if(comparison.curves, &CurveComparison::regressed);
  std::string text =
      fmt::format("{} of {} regressed, at a tolerance of {:g}%.\n", regressed,
                  counted(comparison.curves.size(), "curve"), 100 * comparison.tolerance);
  if (comparison.drift <= 0) return text;
  return text + fmt::format(
                    "A run drifted by {:.1f}%, so the tolerance was widened by that much, or "
                    "doubled if that is less.\n",
                    100 * comparison.drift);
}

/// Regressions first. Of profiles: the sum of the kernels, and then those that changed.
std::vector<CurveComparison> rows_of(const Comparison& comparison) {
  std::vector<CurveComparison> rows = comparison.curves;
  const std::ptrdiff_t first = comparison.is_of_profiles ? 1 : 0;
  if (comparison.is_of_profiles) {
    rows.erase(std::remove_if(rows.begin() + first, rows.end(),
                              std::not_fn(&CurveComparison::has_changed)),
               rows.end());
  }
  std::stable_partition(rows.begin() + first, rows.end(), std::mem_fn(&CurveComparison::regressed));
  return rows;
}

std::string changes_of(std::span<const CurveComparison> matches, bool is_of_profiles) {
  std::string text;
  for (const bool regressions : {true, false}) {
    for (const CurveComparison& match : matches) {
      // The verdict says all of a kernel that is gone or new.
      if (!is_of_profiles || (match.before && match.after)) text += changes_of(match, regressions);
    }
  }
  return text;
}

/// At most `most` lines, of which the last counts the others. It keeps a wrapped sentence whole.
std::string first_lines(const std::string& text, std::size_t most) {
  if (lines_of(text) <= most) return text;
  std::string_view kept;
  for (std::size_t i = 1, end = 0; i < most; ++i) {
    end = text.find('\n', end) + 1;
    if (text[end] != ' ') kept = {text.data(), end};
  }
  return fmt::format("{}and {}: see compare --all\n", kept,
                     counted(lines_of(text) - lines_of(kept), "more line"));
}

}  // namespace

std::string comparison_text(const Comparison& comparison, View view) {
  const std::vector<CurveComparison> rows = rows_of(comparison);
  const std::string head = verdict_text(comparison) + devices_of(comparison) + '\n';
  const Table table = table_of(rows, comparison.is_of_profiles);
  std::string changes = changes_of(rows, comparison.is_of_profiles);
  if (!changes.empty()) changes.insert(0, "\n");
  if (view != View::summary) return head + table.text() + changes;

  const std::size_t room = screen_lines - 1 - lines_of(head);  // a last line names the figures
  const std::string brief =
      first_lines(table.summary().text(), room - std::min(lines_of(changes), room / 2));
  return head + brief + first_lines(changes, room - lines_of(brief));
}

}  // namespace smscale
