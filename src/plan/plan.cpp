#include "plan/plan.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <span>
#include <unordered_set>
#include <utility>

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

/// A share of an SM's shared memory becomes whole KiB. An H100 stands in where that is unknown.
Value shared_bytes_of(const Value& amount, const DeviceInfo& device) {
  const auto* const share = std::get_if<double>(&amount);
  if (share == nullptr) return amount;
  constexpr double rounding_error = 1e-9;  // 0.29 x 100 is less than 29
  const std::uint64_t kib =
      device.shared_bytes_per_sm != 0 ? device.shared_bytes_per_sm >> 10 : 228;
  return static_cast<std::int64_t>((*share * static_cast<double>(kib)) + rounding_error) << 10;
}

/// The values of each axis that goes into `Setup::params`.
using ParamAxes = std::map<std::string, std::vector<Value>>;

ParamAxes param_axes(const WorkloadEntry& entry, const Experiment& experiment,
                     const DeviceInfo& device) {
  ParamAxes axes = entry.params;
  for (const Parameter& parameter : entry.description.parameters) {
    axes.try_emplace(parameter.name, std::vector{default_of(parameter, device)});
  }
  for (auto [name, values] : entry.sweep.occupancy) {
    if (name == shared_bytes_axis) {
      for (Value& value : values) value = shared_bytes_of(value, device);
    }
    axes.try_emplace(name, std::move(values));
  }
  for (const Cache cache : experiment.caches) {
    axes[std::string{cache_axis}].emplace_back(std::string{name_of(cache)});
  }
  const auto require_name = [&](std::string_view axis, std::string_view table, bool is_needed) {
    if (!is_needed || !axes.contains(std::string{axis})) return;
    throw InputError{"{0} {1} needs that name; rename the workload's parameter \"{1}\"", table,
                     axis};
  };
  require_name(load_axis, "[measure]", experiment.loads != std::vector{Load::burst});
  require_name(pressure_axis, "[sweep]", entry.sweep.pressures != std::vector{PressureKind::none});
  if (const auto [loads, is_free] = axes.try_emplace(std::string{load_axis}); is_free) {
    for (const Load load : experiment.loads) loads->second.emplace_back(std::string{name_of(load)});
  }
  for (const auto& [name, value] : implied_params) axes.try_emplace(name, std::vector{value});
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

/// A curve with only its limiter, placement and counts filled in. Any `params` that it is given
/// later take the place of the workload's.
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
    const LimiterTraits& traits = traits_of(limiter);
    for (const auto& placement :
         traits.takes_placement ? entry.sweep.placements : std::vector<PlacementChoice>(1)) {
      static const std::vector quiet{PressureKind::none};
      for (const PressureKind pressure : traits.holds_other_sms ? entry.sweep.pressures : quiet) {
        PlannedCurve& curve = axes.confinements.emplace_back(
            confined_curve(entry, limiter, placement, device, experiment.axes.x_axis().is_sms()));
        if (pressure != PressureKind::none) {
          curve.setup.params.emplace(pressure_axis, std::string{name_of(pressure)});
        }
        points += copies * static_cast<double>(curve.points());
        refuse_past_limit(points);
      }
    }
  }
  return axes;
}

void add_curves(const WorkloadEntry& entry, const EntryAxes& axes, const DeviceInfo& device,
                Plan& plan, std::unordered_set<std::string>& seen) {
  const bool has_own_pressure = entry.has_parameter(pressure_axis);
  for (const Params& params : combinations(axes.params)) {
    if (entry.source && entry.source->kernel) {
      for (const int block_size : axes.block_sizes) {
        verify_formulas(*entry.source->kernel, params, block_size, device.sms);
      }
    }

    for (PlannedCurve curve : axes.confinements) {
      curve.setup.label = entry.label;
      curve.setup.workload = entry.description.name;
      curve.setup.params.insert(params.begin(), params.end());
      curve.work_id = work_id_of(curve.setup, entry, plan.settings);
      if (has_own_pressure && curve.setup.pressure() != PressureKind::none) {
        throw InputError{R"(its parameter "pressure" would read as [sweep] pressure; rename it)"};
      }
      const std::string without_code = work_id_of(curve.setup, {}, {});  // as a reader sees it
      for (const int block_size : axes.block_sizes) {
        curve.setup.block_size = block_size;
        plan.curves.push_back(curve);
        if (!seen.insert(key_of(without_code, curve.point(0))).second) {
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

Setup under_sustained_load(Setup setup) {
  setup.params[std::string{load_axis}] = std::string{name_of(Load::sustained)};
  setup.params[std::string{cache_axis}] = std::string{name_of(Cache::warm)};
  return setup;
}

/// For a co-run's curves, from `first` on.
void allow_sustained_load(const Experiment& experiment, std::size_t first, Plan& plan) {
  const auto curves = std::span{plan.curves}.subspan(first);
  const auto has_own_load = [&](const PlannedCurve& curve) {
    return experiment.entries[curve.entry].has_parameter(load_axis);
  };
  if (experiment.names_load || std::ranges::any_of(curves, has_own_load)) return;
  for (PlannedCurve& curve : curves) {
    const std::string own = work_id_of(under_sustained_load(curve.setup),
                                       experiment.entries[curve.entry], plan.settings);
    curve.sustained_work_id =
        curve.neighbour ? work_id_beside(own, plan.curves[*curve.neighbour].as_sustained()) : own;
  }
}

void add_corun(const Corun& corun, const Experiment& experiment, const DeviceInfo& device,
               Plan& plan, std::unordered_set<std::string>& seen) {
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
                            .is_auto = !corun.splits,
                            .entry = corun.entries.at(side),
                            .deadline = corun.deadline}};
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
      curve.work_id = work_id_beside(curve.work_id,
                                     plan.curves[curve.neighbour.emplace(idle_curves + 1 - side)]);
    }
  }
  allow_sustained_load(experiment, idle_curves, plan);
}

}  // namespace

PlannedCurve PlannedCurve::as_sustained() const {
  PlannedCurve curve = *this;
  curve.setup = under_sustained_load(setup);
  curve.work_id = std::exchange(curve.sustained_work_id, {}).value_or(work_id);
  return curve;
}

std::set<std::string> Plan::work_ids() const {
  std::set<std::string> ids;
  for (const PlannedCurve& curve : curves) {
    ids.insert({curve.work_id, curve.sustained_work_id.value_or(curve.work_id)});
  }
  return ids;
}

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
  std::unordered_set<std::string> seen;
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

}  // namespace smscale
