#include "analysis/comparison.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <map>
#include <set>
#include <span>
#include <tuple>

#include "analysis/captions.hpp"
#include "analysis/program.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

bool is_same_model(const DeviceInfo& a, const DeviceInfo& b) {
  return a.name == b.name && a.sms == b.sms;
}

/// A default size follows the device's cache. So between two models of device, a size that neither
/// side sweeps does not keep curves apart, if their rates are in proportion to the work.
/// Gives that axis by label.
std::map<std::string, Axis> fitted_axes_of(const std::vector<Curve>& before,
                                           const std::vector<Curve>& after) {
  if (before.empty() || after.empty() || is_same_model(*before[0].device, *after[0].device))
    return {};
  std::map<std::string, Axis> axes;
  std::set<std::string> excluded;
  std::map<std::string, RateUnit> units;
  for (const std::vector<Curve>* side : {&before, &after}) {
    std::map<std::string, Value> sizes;
    for (const Curve& curve : *side) {
      const std::string& label = curve.setup.label;
      for (const Axis& axis : curve.axes->declared) {
        const std::optional<Value> size = axis.value_in(curve.setup);
        if (!axis.follows_device || !size || curve.points.empty()) continue;
        const bool is_swept = sizes.try_emplace(label, *size).first->second != *size;
        axes.try_emplace(label, axis);
        const bool units_differ = units.try_emplace(label, curve.unit).first->second != curve.unit;
        if (is_swept || units_differ || curve.unit == RateUnit::runs_per_s) excluded.insert(label);
      }
    }
  }
  for (const std::string& label : excluded) axes.erase(label);
  return axes;
}

/// Each kernel's label in the later profile, and what it was in the earlier one.
using Renaming = std::map<std::string, std::string>;

/// A label gains its shape when a sibling appears, so the name, range and shape come first.
Renaming renaming_of(const Results& before, const Results& after) {
  using Key = std::tuple<std::string, std::string, std::string, int>;
  std::map<Key, std::array<std::vector<std::string>, 2>> labels;
  for (std::size_t side = 0; const Results* results : {&before, &after}) {
    std::map<std::string, int> threads;
    for (const Record& record : results->records)
      threads[record.point.setup.label] = record.point.setup.block_size;
    for (const KernelInfo& kernel : results->info.profile.kernels) {
      if (kernel.grid.empty()) continue;
      labels[{kernel.name, kernel.range, kernel.grid, threads[kernel.label]}].at(side).push_back(
          kernel.label);
    }
    ++side;
  }
  Renaming renaming;
  for (const auto& [key, sides] : labels) {
    if (sides[0].size() == 1 && sides[1].size() == 1) renaming[sides[1][0]] = sides[0][0];
  }
  return renaming;
}

std::vector<CurveComparison> match(std::vector<Curve> before, std::vector<Curve> after,
                                   const std::optional<Renaming>& kernels) {
  const std::map<std::string, Axis> fitted = fitted_axes_of(before, after);
  const auto identity_of = [&](Setup setup) {
    // A program chooses its own block sizes, and its clusters choose the placement.
    if (setup.workload == kernel_workload && kernels) return Setup{.label = setup.label};
    setup.workload.clear();  // another kernel under the same label is what a comparison is for
    const auto axis = fitted.find(setup.label);
    return axis == fitted.end() ? setup : axis->second.removed_from(setup);
  };
  std::vector<CurveComparison> matches;
  std::map<Setup, std::deque<std::size_t>> waiting;
  for (Curve& curve : before) {
    waiting[identity_of(curve.setup)].push_back(matches.size());
    matches.push_back({.before = std::move(curve)});
  }
  for (Curve& curve : after) {
    Setup identity = identity_of(curve.setup);
    if (kernels && kernels->contains(identity.label)) identity.label = kernels->at(identity.label);
    std::deque<std::size_t>& places = waiting[identity];
    if (places.empty()) {
      matches.push_back({.after = std::move(curve)});
    } else {
      matches[places.front()].after = std::move(curve);
      places.pop_front();
    }
  }
  return matches;
}

void count_runs(Curve& curve) {
  curve.unit = RateUnit::runs_per_s;
  for (CurvePoint& point : curve.points) {
    point.rate = 1 / point.time_s.median;
    point.rate_low = 1 / point.time_s.high;
    point.rate_high = 1 / point.time_s.low;
  }
}

/// Times, not rates, are compared: a kernel that learns to move fewer bytes has not become slower.
/// Only for another size is the later time scaled to the earlier work.
TimePair pair_of(const CurvePoint& before, const CurvePoint& after) {
  TimePair pair{after.sms, before.time_s, after.time_s};
  if (before.record->point.setup.params != after.record->point.setup.params) {
    const double scale = (before.rate * before.time_s.median) / (after.rate * after.time_s.median);
    pair.after = pair.after.times(scale);
  }
  return pair;
}

void compare_times(CurveComparison& match, const Curve& before, const Curve& after,
                   double tolerance, double drift) {
  std::vector<TimePair> pairs;
  for (const CurvePoint& point : before.points) {
    const auto other = std::ranges::lower_bound(after.points, point.sms, {}, &CurvePoint::sms);
    if (other != after.points.end() && other->sms == point.sms) {
      pairs.push_back(pair_of(point, *other));
    }
  }
  match.compared = pairs.size();
  match.stretches = changed_stretches(pairs, tolerance, drift);

  const auto ends_whole = [](const Curve& curve) {
    return !curve.points.empty() && curve.points.back().sms == curve.device->sms;
  };
  if (before.device->sms != after.device->sms && ends_whole(before) && ends_whole(after)) {
    ++match.compared;
    const std::array whole{pair_of(before.points.back(), after.points.back())};
    for (const Stretch& stretch : changed_stretches(whole, tolerance, drift)) {
      match.whole_device_change = stretch.change;
    }
  }
}

/// Whether it is a fault that `before`, which was ok, now has no result.
bool is_loss(const CurveComparison& match, const Record& before, const Record* after) {
  if (after != nullptr && failed(after->result.status)) return true;
  if (!match.before || !match.after) return true;
  // Another model has other counts, and may lack the memory or the registers.
  if (!is_same_model(*match.before->device, *match.after->device)) return false;
  // Only counts that the experiment fixes are sure to be asked for again.
  return after != nullptr || before.point.role == Role::sweep ||
         before.point.role == Role::reference;
}

std::vector<Unmatched> unmatched_of(const CurveComparison& match) {
  std::map<int, std::pair<const Record*, const Record*>> by_count;
  if (match.before) {
    for (const Record* old : match.before->records) by_count[old->point.sms_requested].first = old;
  }
  if (match.after) {
    for (const Record* now : match.after->records) by_count[now->point.sms_requested].second = now;
  }
  const auto status_of = [](const Record* record) {
    return record == nullptr ? std::nullopt : std::optional{record->result.status};
  };

  std::vector<Unmatched> groups;
  for (const auto& [count, records] : by_count) {
    const auto [old, now] = records;
    Unmatched point{.before = status_of(old), .after = status_of(now)};
    const bool was_ok = point.before == Status::ok;
    const bool fails = point.after && failed(*point.after);
    if (was_ok == (point.after == Status::ok) && !fails) continue;
    point.is_regression = was_ok && is_loss(match, *old, now);
    if (point.after && point.after != Status::ok) point.reason = now->result.reason();

    auto group = std::ranges::find_if(groups, [&](const Unmatched& other) {
      return other.before == point.before && other.after == point.after &&
             other.is_regression == point.is_regression;
    });
    if (group == groups.end()) group = groups.insert(group, std::move(point));
    group->counts.push_back(count);
  }
  return groups;
}

/// A profile's curves start with that of its program.
std::vector<Curve> compared_curves_of(const Results& results) {
  std::vector<Curve> curves = curves_of(results);
  if (auto program = program_of(results)) curves.insert(curves.begin(), program->whole.curve);
  // The few counts at which a budget was settled are compared as that budget.
  for (const ProgramBudget& budget : program_budgets_of(results)) {
    if (!budget.settled) continue;
    std::erase_if(curves,
                  [&](const Curve& curve) { return curve.records == budget.settled->records; });
  }
  return curves;
}

/// Kernels come and go with a program's code, and the smallest vary by more than any tolerance. The
/// program's own curve shows what those add up to.
void weigh_kernels(std::vector<CurveComparison>& matches) {
  constexpr double least_share = 0.01;
  const auto time_of = [](const CurveComparison& match) {
    const auto whole = [](const auto& side) {
      return side ? side->time_near(side->device->sms) : 0;
    };
    return std::max(whole(match.before), whole(match.after));
  };
  std::set<int> lacking;
  for (const Unmatched& points : matches.front().unmatched) {
    if (!points.before || !points.after) lacking.insert(points.counts.begin(), points.counts.end());
  }
  const std::span kernels = std::span{matches}.subspan(1);
  std::ranges::stable_sort(kernels, std::greater{}, time_of);
  for (CurveComparison& kernel : kernels) {
    // A count that one profile lacks is news of the program, and not of each kernel.
    for (Unmatched& points : kernel.unmatched) {
      std::erase_if(points.counts, [&](int sms) { return lacking.contains(sms); });
    }
    std::erase_if(kernel.unmatched, [](const Unmatched& points) { return points.counts.empty(); });
    kernel.matters = time_of(kernel) >= least_share * time_of(matches.front());
    for (Unmatched& points : kernel.unmatched)
      points.is_regression &= kernel.matters && points.after;
  }
}

/// A profile's budget goes with the sum of its kernels, which is its first curve.
void compare_budgets(Comparison& comparison, const Results& before, const Results& after) {
  const std::array budgets{program_budgets_of(before), program_budgets_of(after)};
  const auto budget_of = [&](std::size_t side,
                             const std::optional<Curve>& curve) -> const ProgramBudget* {
    const auto found = std::ranges::find_if(budgets.at(side), [&](const ProgramBudget& budget) {
      if (comparison.is_of_profiles) return !budget.why_no_budget();
      return curve && budget.curve.records == curve->records;
    });
    return found != budgets.at(side).end() ? &*found : nullptr;
  };
  const std::span all{comparison.curves};
  for (CurveComparison& match : comparison.is_of_profiles ? all.first(1) : all) {
    const ProgramBudget* const old = budget_of(0, match.before);
    const ProgramBudget* const now = budget_of(1, match.after);
    if (old == nullptr || now == nullptr) continue;
    match.needs = {{budget_share, old->need_for(budget_share), now->need_for(budget_share)}};
    if (const std::optional<Seconds> deadline = now->deadline) {
      match.needs.push_back({*deadline, old->need_for(*deadline), now->need_for(*deadline)});
    }
  }
}

void add_captions(std::vector<CurveComparison>& matches) {
  std::vector<Curve> named;
  for (const CurveComparison& match : matches) {
    const Curve& curve = match.either();
    // All get one device: which side a curve is on must not enter its name.
    named.emplace_back(curve.outline(curve.setup)).device = matches.front().either().device;
  }
  const std::vector<std::string> texts = captions(pointers_to(named));
  for (std::size_t i = 0; i < texts.size(); ++i) matches[i].caption = texts[i];
}

bool has_counterpart(const CurveComparison& match) {
  return match.compared > 0 || std::ranges::any_of(match.unmatched, [](const Unmatched& points) {
           return points.is_regression && points.after;
         });
}

}  // namespace

const Curve& CurveComparison::either() const {
  return after ? *after : before.value();  // NOLINT(bugprone-unchecked-optional-access)
}

bool CurveComparison::is_slower() const {
  return whole_device_change > 0 ||
         std::ranges::any_of(stretches, [](const Stretch& stretch) { return stretch.change > 0; });
}

bool CurveComparison::needs_more() const {
  // Counts of another model of device are of other SMs.
  return before && after && is_same_model(*before->device, *after->device) &&
         std::ranges::any_of(needs, &NeedChange::is_worse);
}

bool CurveComparison::has_changed() const {
  return !before || !after || whole_device_change || !stretches.empty() || !unmatched.empty();
}

bool CurveComparison::regressed() const {
  return (matters && is_slower()) || needs_more() ||
         std::ranges::any_of(unmatched, &Unmatched::is_regression);
}

bool Comparison::regressed() const {
  return std::ranges::any_of(curves, &CurveComparison::regressed);
}

Comparison compare(const Results& before, const Results& after, double tolerance) {
  const bool are_profiles =
      before.info.kind == RunKind::profile && after.info.kind == RunKind::profile;
  Comparison comparison{
      .curves = match(compared_curves_of(before), compared_curves_of(after),
                      are_profiles ? std::optional{renaming_of(before, after)} : std::nullopt),
      .tolerance = tolerance,
      .drift =
          std::max(std::abs(drift_of(before).value_or(0)), std::abs(drift_of(after).value_or(0))),
      .is_of_profiles = are_profiles};
  for (CurveComparison& match : comparison.curves) {
    match.unmatched = unmatched_of(match);
    if (!match.before || !match.after) continue;
    // One point's drift says little of the others, so it widens the tolerance to double at most.
    compare_times(match, *match.before, *match.after, tolerance,
                  std::min(comparison.drift, tolerance));
    if (match.before->points.empty() || match.after->points.empty()) continue;
    if (match.before->unit != match.after->unit) {
      count_runs(*match.before);
      count_runs(*match.after);
    }
  }
  if (std::ranges::none_of(comparison.curves, has_counterpart)) {
    throw InputError{
        "nothing to compare: no point that is ok in OLD has one in NEW with the same label, "
        "parameters, limiter, placement, block size and count"};
  }
  if (are_profiles) weigh_kernels(comparison.curves);
  compare_budgets(comparison, before, after);
  add_captions(comparison.curves);
  if (are_profiles) comparison.curves.front().caption = "all kernels";
  return comparison;
}

}  // namespace smscale
