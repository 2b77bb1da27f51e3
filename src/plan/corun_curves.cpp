#include "plan/corun_curves.hpp"

#include <algorithm>
#include <set>

#include "model/sharing.hpp"
#include "plan/entry_axes.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"

namespace smscale {
namespace {

struct Way {
  Arrangement arrangement;
  NeighbourState neighbour;
  LimiterKind limiter;
};

std::vector<Way> ways_of(const Corun& corun, const DeviceInfo& device) {
  using enum Arrangement;
  using enum NeighbourState;
  constexpr LimiterKind none = LimiterKind::none;
  std::vector<Way> ways;
  if (corun.limiter) {
    ways = {{split, idle, *corun.limiter}, {split, running, *corun.limiter}};
    if (!device.is_cpu) ways.push_back({priority, running, none});
  } else if (device.is_cpu) {
    ways = {{split, running, LimiterKind::taskset}};
  } else {
    for (const Arrangement one : {split, cap, priority, mps}) {
      ways.push_back({one, running, LimiterKind::mps});
    }
  }
  ways.insert(ways.end(), {{shared, running, none}, {shared, idle, none}});
  return ways;
}

/// The first side's counts, as they will be granted, that leave the second side some SMs.
std::vector<int> splits_of(const Corun& corun, LimiterKind limiter, const DeviceInfo& device) {
  std::vector<int> splits = possible_splits(limiter, device);
  if (corun.splits) {
    const std::vector<int> grants = grantable(limiter, device);
    std::set<int> listed;
    for (const int count : corun.splits->resolve(device.sms)) {
      const auto grant = std::ranges::lower_bound(grants, count);
      const int granted = grant != grants.end() ? *grant : count;
      if (corun.is_default ? std::ranges::binary_search(splits, granted) : granted < device.sms) {
        listed.insert(granted);
      }
    }
    splits.assign(listed.begin(), listed.end());
  }
  if (splits.empty()) throw InputError{"no split leaves any of the {} SMs over", device.sms};
  return splits;
}

PlannedCurve side_curve(const Corun& corun, const Way& way, CorunSide side,
                        const Experiment& experiment, const DeviceInfo& device) {
  const std::size_t place = corun.entries.at(index_of(side));
  const WorkloadEntry& entry = experiment.entries[place];
  const CorunPart part{corun.label, way.neighbour, side, way.arrangement, entry.requests_per_s};
  PlannedCurve outline{.setup = {.corun = part, .limiter = way.limiter},
                       .work_id = {},
                       .counts = {device.sms},
                       .entry = place,
                       .deadline = corun.deadlines[1],
                       .first_deadline = corun.deadlines[0]};
  if (has_count(way.arrangement)) {
    outline.is_auto = !corun.splits;
    outline.counts = splits_of(corun, way.limiter, device);
    if (side == CorunSide::second) {
      for (int& count : outline.counts) count = device.sms - count;
      std::ranges::reverse(outline.counts);
    }
  }
  if (!traits_of(way.limiter).takes_placement) {
    outline.setup.placement.kind = PlacementChoice::Kind::driver;
  }

  double points = 0;
  EntryAxes axes = axes_of(entry, experiment, device, points);
  axes.params[std::string{load_axis}] = {std::string{name_of(Load::sustained)}};
  axes.confinements = {outline};
  std::vector<PlannedCurve> curves;
  for_each_curve(entry, axes, experiment.settings, [&](const PlannedCurve& curve) {
    if (!curves.empty()) {
      throw InputError{"\"{}\" has a list; in a co-run, a workload has one value of each setting",
                       entry.label};
    }
    curves.push_back(curve);
  });
  return curves.front();
}

/// A side's points beside its neighbour are outdated by a change to either.
std::string work_id_beside(const PlannedCurve& own, const PlannedCurve& neighbour) {
  return Hash{}.add(own.work_id).add(key_of(neighbour.work_id, neighbour.point(0))).hex();
}

}  // namespace

std::vector<PlannedCurve> corun_curves(const Corun& corun, const Experiment& experiment,
                                       const DeviceInfo& device) {
  std::vector<PlannedCurve> curves;
  for (const Way& way : ways_of(corun, device)) {
    PlannedCurve first = side_curve(corun, way, CorunSide::first, experiment, device);
    PlannedCurve second = side_curve(corun, way, CorunSide::second, experiment, device);
    if (first.setup.has_neighbour()) {
      std::tie(first.work_id, second.work_id) =
          std::pair{work_id_beside(first, second), work_id_beside(second, first)};
    }
    curves.insert(curves.end(), {first, second});
  }
  return curves;
}

int most_tries_of(const PlannedCurve& curve) {
  constexpr int without_starts = 12;
  if (!curve.command) return without_starts;
  // Each try starts a process. A sum of shares is flat around its peak, but a deadline is an edge.
  const bool is_cap = curve.setup.arrangement() == Arrangement::cap;
  return (is_cap ? 2 : 4) + (curve.deadline ? 1 : 0);
}

}  // namespace smscale
