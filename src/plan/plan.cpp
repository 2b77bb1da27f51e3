#include "plan/plan.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <span>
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

/// Refuses a curve that a reader of the results would take for another.
class DistinctCurves {
 public:
  void add(const PlannedCurve& curve, const WorkloadEntry& entry) {
    if (seen_.insert(hash_of(curve.setup)).second) return;
    throw InputError{
        "two curves of \"{}\" could not be told apart; drop the repeated value, or give one "
        "workload another label",
        entry.label};
  }

 private:
  std::unordered_set<std::uint64_t> seen_;
};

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

void add_corun(const Corun& corun, const Experiment& experiment, const DeviceInfo& device,
               Plan& plan, DistinctCurves& distinct) {
  std::array counts{splits_of(corun, device), std::vector<int>{}};
  for (const int count : counts[0]) counts[1].push_back(device.sms - count);
  std::ranges::reverse(counts[1]);

  const std::size_t idle_curves = plan.curves.size();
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
      const std::size_t index = plan.curves.size();
      for_each_curve(entry, axes, plan.settings, [&](const PlannedCurve& curve) {
        distinct.add(curve, entry);
        if (plan.curves.size() != index) {
          throw InputError{
              "\"{}\" has a list; in a co-run, a workload has one value of each setting",
              entry.label};
        }
        plan.curves.push_back(curve);
      });
      verify_launches(entry, axes, device);
      if (neighbour == NeighbourState::idle) continue;
      PlannedCurve& curve = plan.curves.back();
      curve.work_id = work_id_beside(curve.work_id,
                                     plan.curves[curve.neighbour.emplace(idle_curves + 1 - side)]);
    }
  }
}

/// All that it takes to make an experiment's curves.
struct Outline {
  std::map<std::size_t, EntryAxes> axes_by_entry;  ///< of those that are swept
  std::size_t swept_curves = 0;
  Plan coruns;  ///< in which a neighbour's index counts from the first co-run's curves

  void visit_all(const Experiment& experiment, const CurveVisitor& visit) const {
    for (const auto& [index, axes] : axes_by_entry) {
      for_each_curve(experiment.entries[index], axes, experiment.settings, visit);
    }
    for (PlannedCurve curve : coruns.curves) {
      if (curve.neighbour) *curve.neighbour += swept_curves;
      visit(curve);
    }
  }
};

/// Refuses an experiment past the limits, before any of its curves is made.
std::map<std::size_t, EntryAxes> swept_axes(const Experiment& experiment,
                                            const DeviceInfo& device) {
  std::map<std::size_t, EntryAxes> axes_by_entry;
  std::map<std::string, std::string> workload_of_label;
  double points = 0;
  double characters = 0;
  for (std::size_t index = 0; index < experiment.entries.size(); ++index) {
    const WorkloadEntry& entry = experiment.entries[index];
    in_context(entry.where, [&] {
      const std::string& name = entry.description.name;
      if (workload_of_label.try_emplace(entry.label, name).first->second != name) {
        throw InputError{"another workload has the label \"{}\" already", entry.label};
      }
      EntryAxes axes = axes_of(entry, experiment, device, points);
      characters += axes.launches() * static_cast<double>(length_of_formulas(entry));
      refuse_long_formulas(characters);
      for (PlannedCurve& curve : axes.confinements) curve.entry = index;
      if (entry.is_swept) axes_by_entry.emplace(index, std::move(axes));
    });
  }
  return axes_by_entry;
}

/// Checks every curve.
Outline outline_of(const Experiment& experiment, const DeviceInfo& device) {
  Outline outline{.axes_by_entry = swept_axes(experiment, device),
                  .coruns = {.settings = experiment.settings, .curves = {}}};
  DistinctCurves distinct;
  std::size_t points = 0;
  for (const auto& sized : outline.axes_by_entry) {
    const WorkloadEntry& entry = experiment.entries[sized.first];
    in_context(entry.where, [&] {
      verify_launches(entry, sized.second, device);
      for_each_curve(entry, sized.second, experiment.settings, [&](const PlannedCurve& curve) {
        distinct.add(curve, entry);
        ++outline.swept_curves;
        points += curve.points();
      });
    });
  }
  for (const Corun& corun : experiment.coruns) {
    in_context(corun.where, [&] {
      const std::size_t first = outline.coruns.curves.size();
      add_corun(corun, experiment, device, outline.coruns, distinct);
      for (const PlannedCurve& curve : std::span{outline.coruns.curves}.subspan(first)) {
        points += curve.points();
      }
      refuse_past_limit(static_cast<double>(points));
    });
  }
  return outline;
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

CurveSequence plan_curves(const Experiment& experiment, const DeviceInfo& device) {
  return [&experiment, outline = outline_of(experiment, device)](const CurveVisitor& visit) {
    outline.visit_all(experiment, visit);
  };
}

Plan make_plan(const Experiment& experiment, const DeviceInfo& device) {
  const Outline outline = outline_of(experiment, device);
  Plan plan{.settings = experiment.settings, .curves = {}, .axes = experiment.axes};
  plan.curves.reserve(outline.swept_curves + outline.coruns.curves.size());
  outline.visit_all(experiment, [&](const PlannedCurve& curve) { plan.curves.push_back(curve); });
  return plan;
}

}  // namespace smscale
