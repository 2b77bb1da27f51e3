#include "plan/plan.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_set>
#include <utility>

#include "plan/entry_axes.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"

namespace smscale {
namespace {

void refuse_long_formulas(double characters) {
  constexpr std::int64_t most = 1'000'000'000;
  if (characters <= most) return;
  throw InputError{
      "the length of the formulas, times the settings that they are worked out for, is past the "
      "limit of {} characters; sweep fewer values, or shorten the formulas",
      most};
}

/// The first side's counts, as they will be granted, that leave the second side some SMs.
std::vector<int> splits_of(const Corun& corun, const DeviceInfo& device) {
  const std::vector<int> grants = grantable(corun.limiter, device);
  std::set<int> splits;
  for (const int count : corun.splits.value_or(Counts{"1..max"}).resolve(device.sms)) {
    const auto grant = std::ranges::lower_bound(grants, count);
    const int granted = grant != grants.end() ? *grant : count;
    if (granted < device.sms) splits.insert(granted);
  }
  if (splits.empty()) throw InputError{"no split leaves any of the {} SMs over", device.sms};
  return {splits.begin(), splits.end()};
}

/// A side's points beside its neighbour are outdated by a change to either.
std::string work_id_beside(const std::string& own, const PlannedCurve& neighbour) {
  return Hash{}.add(own).add(key_of(neighbour.work_id, neighbour.point(0))).hex();
}

/// Its four curves, of which the first will have the index `place` in the plan.
std::vector<PlannedCurve> curves_of(const Corun& corun, const Experiment& experiment,
                                    const DeviceInfo& device, std::size_t place) {
  std::array counts{splits_of(corun, device), std::vector<int>{}};
  for (const int count : counts[0]) counts[1].push_back(device.sms - count);
  std::ranges::reverse(counts[1]);

  std::vector<PlannedCurve> curves;
  for (const NeighbourState neighbour : {NeighbourState::idle, NeighbourState::running}) {
    for (const std::size_t side : {0, 1}) {
      const WorkloadEntry& entry = experiment.entries[corun.entries.at(side)];
      double points = 0;
      EntryAxes axes = axes_of(entry, experiment, device, points);
      axes.params[std::string{load_axis}] = {std::string{name_of(Load::sustained)}};
      const CorunPart part{corun.label, neighbour, static_cast<CorunSide>(side)};
      axes.confinements = {{.setup = {.corun = part, .limiter = corun.limiter},
                            .work_id = {},
                            .counts = counts.at(side),
                            .is_auto = !corun.splits,
                            .entry = corun.entries.at(side),
                            .deadline = corun.deadline}};
      if (!traits_of(corun.limiter).takes_placement) {
        axes.confinements[0].setup.placement.kind = PlacementChoice::Kind::driver;
      }
      const std::size_t index = curves.size();
      for_each_curve(entry, axes, experiment.settings, [&](const PlannedCurve& curve) {
        if (curves.size() != index) {
          throw InputError{
              "\"{}\" has a list; in a co-run, a workload has one value of each setting",
              entry.label};
        }
        curves.push_back(curve);
      });
      if (neighbour == NeighbourState::idle) continue;
      curves.back().neighbour = place + 1 - side;
      curves.back().work_id = work_id_beside(curves.back().work_id, curves[1 - side]);
    }
  }
  return curves;
}

/// One for each entry. Refuses an experiment past the limits, before any of its curves is made.
std::vector<EntryAxes> all_axes(const Experiment& experiment, const DeviceInfo& device) {
  std::vector<EntryAxes> all;
  std::map<std::string, std::string> workload_of_label;
  double points = 0;
  double characters = 0;
  for (const WorkloadEntry& entry : experiment.entries) {
    in_context(entry.where, [&] {
      const std::string& name = entry.description.name;
      if (workload_of_label.try_emplace(entry.label, name).first->second != name) {
        throw InputError{"another workload has the label \"{}\" already", entry.label};
      }
      EntryAxes& axes = all.emplace_back(axes_of(entry, experiment, device, points));
      characters += axes.launches() * static_cast<double>(length_of_formulas(entry));
      refuse_long_formulas(characters);
      for (PlannedCurve& curve : axes.confinements) curve.entry = all.size() - 1;
    });
  }
  return all;
}

void make_curves(const Experiment& experiment, const DeviceInfo& device,
                 const CurveVisitor& visit) {
  std::size_t made = 0;
  const auto add = [&](const PlannedCurve& curve) {
    ++made;
    visit(curve);
  };
  for (std::size_t i = 0; const EntryAxes& axes : all_axes(experiment, device)) {
    const WorkloadEntry& entry = experiment.entries[i++];
    if (!entry.is_swept) continue;
    in_context(entry.where, [&] { for_each_curve(entry, axes, experiment.settings, add); });
  }
  for (const Corun& corun : experiment.coruns) {
    in_context(corun.where,
               [&] { std::ranges::for_each(curves_of(corun, experiment, device, made), add); });
  }
}

}  // namespace

std::set<std::string> Plan::work_ids() const {
  std::set<std::string> ids;
  for (const PlannedCurve& curve : curves) ids.insert(curve.work_id);
  return ids;
}

std::size_t Plan::points() const {
  std::size_t points = 0;
  for (const PlannedCurve& curve : curves) points += curve.points();
  return points;
}

CurveSequence Plan::sequence() const {
  return [this](const CurveVisitor& visit) { std::ranges::for_each(curves, std::cref(visit)); };
}

std::vector<PlannedCurve> take_programs(Plan& plan) {
  std::vector<PlannedCurve> programs;
  for (PlannedCurve& curve : std::exchange(plan.curves, {})) {
    // The co-runs come after all of them.
    if (curve.neighbour) *curve.neighbour -= programs.size();
    (curve.setup.is_by_wall_clock() ? programs : plan.curves).push_back(std::move(curve));
  }
  return programs;
}

CurveSequence plan_curves(const Experiment& experiment, const DeviceInfo& device) {
  for (std::size_t i = 0; const EntryAxes& axes : all_axes(experiment, device)) {
    const WorkloadEntry& entry = experiment.entries[i++];
    in_context(entry.where, [&] { verify_launches(entry, axes, device); });
  }
  std::unordered_set<std::uint64_t> seen;
  double points = 0;
  make_curves(experiment, device, [&](const PlannedCurve& curve) {
    refuse_past_limit(points += static_cast<double>(curve.points()));
    if (seen.insert(hash_of(curve.setup)).second) return;
    throw InputError{
        "two curves of \"{}\" could not be told apart; drop the repeated value, or give one "
        "workload another label",
        curve.setup.label};
  });
  return std::bind_front(make_curves, std::cref(experiment), device);
}

Plan make_plan(const Experiment& experiment, const DeviceInfo& device) {
  Plan plan{.settings = experiment.settings, .curves = {}, .axes = experiment.axes};
  plan_curves(experiment, device)([&](const PlannedCurve& curve) { plan.curves.push_back(curve); });
  return plan;
}

}  // namespace smscale
