#include "plan/plan.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <unordered_set>

#include "experiment/kernel_values.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"

namespace smscale {
namespace {

/// Far past the last cache, and small enough for several arrays to fit.
std::int64_t default_array_bytes(const DeviceInfo& device) {
  const std::uint64_t least = device.is_cpu ? 256 << 20 : 1 << 30;
  std::uint64_t bytes = std::max(least, std::bit_ceil(8 * device.cache_bytes));
  if (device.memory_bytes != 0) bytes = std::min(bytes, std::bit_floor(device.memory_bytes / 8));
  return static_cast<std::int64_t>(bytes);
}

Value default_of(const Parameter& parameter, const DeviceInfo& device) {
  if (device.is_cpu && parameter.cpu_fallback) return *parameter.cpu_fallback;
  return parameter.fallback.value_or(default_array_bytes(device));
}

/// The values of each axis that goes into `Setup::params`.
using ParamAxes = std::map<std::string, std::vector<Value>>;

ParamAxes param_axes(const WorkloadEntry& entry, const Experiment& experiment,
                     const DeviceInfo& device) {
  ParamAxes axes = entry.params;
  for (const Parameter& parameter : entry.description.parameters) {
    axes.try_emplace(parameter.name, std::vector{default_of(parameter, device)});
  }
  axes.insert(entry.sweep.occupancy.begin(), entry.sweep.occupancy.end());
  for (const Cache cache : experiment.caches) {
    axes[std::string{cache_axis}].emplace_back(std::string{name_of(cache)});
  }
  const auto [loads, is_free] = axes.try_emplace(std::string{load_axis});
  if (is_free) {
    for (const Load load : experiment.loads) loads->second.emplace_back(std::string{name_of(load)});
  } else if (experiment.loads != std::vector{Load::burst}) {
    throw InputError{"[measure] load needs that name; rename the workload's parameter \"load\""};
  }
  return axes;
}

std::vector<Params> combinations(const ParamAxes& axes) {
  std::vector<Params> all(1);
  for (const auto& [name, values] : axes) {
    std::vector<Params> longer;
    for (const Params& params : all) {
      for (const Value& value : values) longer.emplace_back(params).emplace(name, value);
    }
    all = std::move(longer);
  }
  // The caches are an axis of bursts alone.
  const std::string cache{cache_axis};
  const auto is_sustained = [](const Params& params) {
    return Setup{.params = params}.load() == Load::sustained;
  };
  std::erase_if(all, [&](const Params& params) {
    return is_sustained(params) && params.at(cache) != axes.at(cache).front();
  });
  for (Params& params : all) {
    if (is_sustained(params)) params[cache] = std::string{name_of(Cache::warm)};
  }
  return all;
}

/// Empty where any count can be had, or it is unknown which.
std::vector<int> grantable(LimiterKind limiter, const DeviceInfo& device) {
  const auto grants = traits_of(limiter).grants;
  return grants != nullptr ? device.*grants : std::vector<int>{};
}

/// Of the counts that the driver rounds up to the same one of `grants`, keeps the nearest.
void drop_same_grants(std::vector<int>& counts, const std::vector<int>& grants) {
  std::vector<int> kept;
  for (const int count : counts) {
    const auto grant = std::ranges::lower_bound(grants, count);
    if (!kept.empty() && grant != grants.end() &&
        grant == std::ranges::lower_bound(grants, kept.back())) {
      kept.pop_back();
    }
    kept.push_back(count);
  }
  counts = std::move(kept);
}

/// A curve with only its limiter, placement and counts filled in.
PlannedCurve confined_curve(const WorkloadEntry& entry, LimiterKind limiter,
                            const PlacementChoice& placement, const DeviceInfo& device,
                            bool needs_reference) {
  PlannedCurve curve{
      .setup = {.limiter = limiter, .placement = placement}, .work_id = {}, .counts = {device.sms}};
  const LimiterTraits& traits = traits_of(limiter);
  if (!traits.takes_count) return curve;

  const auto listed = static_cast<int>(placement.ids.size());
  curve.is_auto = !entry.sweep.sms;
  curve.may_regroup = traits.holds_other_sms && !entry.sweep.names_placement;
  curve.counts =
      entry.sweep.sms.value_or(Counts{"1..max"}).resolve(listed != 0 ? listed : device.sms);
  if (listed != 0 && curve.counts.back() > listed) {
    throw InputError{"{} SMs are asked for, but the placement lists {}", curve.counts.back(),
                     listed};
  }
  const auto place = std::ranges::lower_bound(curve.counts, device.sms);
  if (needs_reference && (place == curve.counts.end() || *place != device.sms)) {
    curve.counts.insert(place, device.sms);
    curve.reference = device.sms;
  }
  if (!traits.takes_placement) curve.setup.placement.kind = PlacementChoice::Kind::driver;
  drop_same_grants(curve.counts, grantable(limiter, device));
  return curve;
}

void refuse_past_limit(double points) {
  if (points > most_points) {
    throw InputError{"the experiment is past the limit of {} points", most_points};
  }
}

/// An entry's axes, sized but not yet multiplied out.
struct EntryAxes {
  ParamAxes params;
  std::vector<int> block_sizes;
  std::vector<PlannedCurve> confinements;
};

/// Adds the entry's points to `points`, and refuses too many before they take any memory.
EntryAxes axes_of(const WorkloadEntry& entry, const Experiment& experiment,
                  const DeviceInfo& device, double& points) {
  EntryAxes axes{.params = param_axes(entry, experiment, device),
                 .block_sizes = entry.description.takes_block_size
                                    ? entry.sweep.block_sizes.resolve(most_threads)
                                    : std::vector{0},
                 .confinements = {}};
  auto copies = static_cast<double>(axes.block_sizes.size());
  for (const auto& [name, values] : axes.params) copies *= static_cast<double>(values.size());

  for (const LimiterKind limiter : entry.sweep.limiters) {
    const bool placed = traits_of(limiter).takes_placement;
    for (const auto& placement :
         placed ? entry.sweep.placements : std::vector<PlacementChoice>(1)) {
      axes.confinements.push_back(
          confined_curve(entry, limiter, placement, device, experiment.axes.x_axis().is_sms()));
      points += copies * static_cast<double>(axes.confinements.back().points());
      refuse_past_limit(points);
    }
  }
  return axes;
}

Hash hash_of(const Setup& setup) {
  Hash hash;
  hash.add(setup.label);
  for (const auto& [name, value] : setup.flat_params()) {
    // Stored records without a load are bursts, and keep their keys.
    if (name == load_axis && to_text(value) == name_of(Load::burst)) continue;
    hash.add(name).add(to_text(value));
  }
  return hash;
}

Hash& add_launch(Hash& hash, const Setup& setup) {
  return hash.add(name_of(setup.limiter))
      .add(setup.placement.text())
      .add(std::to_string(setup.block_size));
}

/// The timeout is left out: raising it must not outdate what was measured.
std::string work_id_of(const WorkloadEntry& entry, Hash hash, const MeasureSettings& settings) {
  return hash.add(entry.description.name)
      .add(entry.description.fingerprint)
      .add(fmt::format("{} {} {}{}", settings.precision, settings.samples.value_or(0),
                       settings.seed, settings.energy ? " energy" : ""))
      .hex();
}

void add_curves(const WorkloadEntry& entry, const EntryAxes& axes, const DeviceInfo& device,
                Plan& plan, std::unordered_set<std::uint64_t>& seen) {
  for (const Params& params : combinations(axes.params)) {
    if (entry.source && entry.source->kernel) {
      for (const int block_size : axes.block_sizes) {
        verify_formulas(*entry.source->kernel, params, block_size, device.sms);
      }
    }

    for (PlannedCurve curve : axes.confinements) {
      curve.setup.label = entry.label;
      curve.setup.workload = entry.description.name;
      curve.setup.params = params;
      const Hash work = hash_of(curve.setup);
      curve.work_id = work_id_of(entry, work, plan.settings);
      for (const int block_size : axes.block_sizes) {
        curve.setup.block_size = block_size;
        plan.curves.push_back(curve);
        Hash identity = work;
        if (!seen.insert(add_launch(identity, curve.setup).value()).second) {
          throw InputError{
              "two curves of \"{}\" could not be told apart; drop the repeated value, or give one "
              "workload another label",
              entry.label};
        }
      }
    }
  }
}

/// The first side's counts, as they will be granted, that leave the second side some SMs.
std::vector<int> splits_of(const Corun& corun, const DeviceInfo& device) {
  const std::vector<int> grants = grantable(corun.limiter, device);
  std::set<int> splits;
  for (const int count : corun.splits.resolve(device.sms)) {
    const auto grant = std::ranges::lower_bound(grants, count);
    const int granted = grant != grants.end() ? *grant : count;
    if (granted < device.sms) splits.insert(granted);
  }
  if (splits.empty()) throw InputError{"no split leaves any of the {} SMs over", device.sms};
  return {splits.begin(), splits.end()};
}

/// Four curves: each side with its neighbour idle, and then each with it running.
void add_corun(const Corun& corun, const Experiment& experiment, const DeviceInfo& device,
               Plan& plan, std::unordered_set<std::uint64_t>& seen) {
  std::array counts{splits_of(corun, device), std::vector<int>{}};
  for (const int count : counts[0]) counts[1].push_back(device.sms - count);
  std::ranges::reverse(counts[1]);

  if (experiment.loads.size() > 1) throw InputError{"a co-run takes one [measure] load"};
  const std::size_t idle_curves = plan.curves.size();
  for (const NeighbourState neighbour : {NeighbourState::idle, NeighbourState::running}) {
    for (const std::size_t side : {0, 1}) {
      const WorkloadEntry& entry = experiment.entries[corun.entries.at(side)];
      double points = 0;
      EntryAxes axes = axes_of(entry, experiment, device, points);
      const CorunPart part{corun.label, neighbour, static_cast<CorunSide>(side)};
      axes.confinements = {{.setup = {.corun = part, .limiter = corun.limiter},
                            .work_id = {},
                            .counts = counts.at(side),
                            .entry = corun.entries.at(side)}};
      if (!traits_of(corun.limiter).takes_placement) {
        axes.confinements[0].setup.placement.kind = PlacementChoice::Kind::driver;
      }
      const std::size_t index = plan.curves.size();
      add_curves(entry, axes, device, plan, seen);
      if (plan.curves.size() != index + 1) {
        throw InputError{"\"{}\" has a list; in a co-run, a workload has one value of each setting",
                         entry.label};
      }
      if (neighbour == NeighbourState::idle) continue;
      PlannedCurve& curve = plan.curves.back();
      const PlannedCurve& other = plan.curves[curve.neighbour.emplace(idle_curves + 1 - side)];
      curve.work_id = Hash{}.add(curve.work_id).add(key_of(other.work_id, other.point(0))).hex();
    }
  }
}

}  // namespace

std::size_t Plan::points() const {
  std::size_t points = 0;
  for (const PlannedCurve& curve : curves) points += curve.points();
  return points;
}

Plan make_plan(const Experiment& experiment, const DeviceInfo& device) {
  std::map<std::size_t, EntryAxes> axes_by_entry;
  std::map<std::string, std::string> workload_of_label;
  double points = 0;
  for (std::size_t index = 0; index < experiment.entries.size(); ++index) {
    const WorkloadEntry& entry = experiment.entries[index];
    in_context(entry.where, [&] {
      const std::string& name = entry.description.name;
      if (workload_of_label.try_emplace(entry.label, name).first->second != name) {
        throw InputError{"another workload has the label \"{}\" already", entry.label};
      }
      EntryAxes axes = axes_of(entry, experiment, device, points);
      for (PlannedCurve& curve : axes.confinements) curve.entry = index;
      if (entry.is_swept) axes_by_entry.emplace(index, std::move(axes));
    });
  }

  Plan plan{.settings = experiment.settings, .curves = {}, .axes = experiment.axes};
  std::unordered_set<std::uint64_t> seen;
  for (const auto& sized : axes_by_entry) {
    const WorkloadEntry& entry = experiment.entries[sized.first];
    in_context(entry.where, [&] { add_curves(entry, sized.second, device, plan, seen); });
  }
  for (const Corun& corun : experiment.coruns) {
    in_context(corun.where, [&] {
      add_corun(corun, experiment, device, plan, seen);
      refuse_past_limit(static_cast<double>(plan.points()));
    });
  }
  return plan;
}

std::string key_of(const std::string& work_id, const Point& point) {
  Hash hash;
  add_launch(hash.add(work_id), point.setup).add(std::to_string(point.sms_requested));
  if (point.role == Role::repeat) hash.add(name_of(point.role));
  return hash.hex();
}

}  // namespace smscale
