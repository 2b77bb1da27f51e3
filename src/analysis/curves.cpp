#include "analysis/curves.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "analysis/cache.hpp"
#include "analysis/shape.hpp"
#include "model/per_run.hpp"

namespace smscale {
namespace {

constexpr double least_drift = 0.02;

/// Below this many operations per byte, arithmetic limits no GPU.
constexpr std::uint64_t flops_per_byte_to_count_flops = 8;

/// A co-run's, and the workload's. Calls into one folder can give one label to other work.
using Labels = std::pair<std::string_view, std::string_view>;

Labels labels_of(const Setup& setup) {
  return {setup.corun ? std::string_view{setup.corun->label} : "", setup.label};
}

/// The label's own things, if all its points count the same kind; or else operations, if any point
/// does mostly arithmetic; or else bytes. Never a unit of which a point has none, as its rate would
/// be 0.
std::map<Labels, RateUnit> units_by_label(const Results& results) {
  struct Seen {
    bool computes = false;
    bool moves_bytes = false;
    bool lacks_flops = false;
    bool lacks_bytes = false;
    std::set<std::string_view> things;  // an empty name for a point that counts none
  };
  std::map<Labels, Seen> seen;
  for (const Record& record : results.records) {
    const Measurement& result = record.result;
    Seen& label = seen[labels_of(record.point.setup)];
    label.computes |= does_mostly_arithmetic(result);
    label.moves_bytes |= result.bytes != 0;
    if (result.status != Status::ok) continue;
    label.lacks_flops |= result.flops == 0;
    label.lacks_bytes |= result.bytes == 0;
    label.things.insert(things_of(result.metrics));
  }
  std::map<Labels, RateUnit> units;
  for (const auto& [label, work] : seen) {
    const RateUnit plain =
        work.moves_bytes && !work.lacks_bytes ? RateUnit::gb_per_s : RateUnit::runs_per_s;
    if (work.things.size() == 1 && !work.things.begin()->empty()) {
      units[label] = RateUnit::of_things(std::string{*work.things.begin()});
    } else {
      units[label] = work.computes && !work.lacks_flops ? RateUnit::gflop_per_s : plain;
    }
  }
  return units;
}

/// The 90th percentile of the clocks. A card can overshoot its rating for a while after
/// throttling, so such clocks count only on one that is above it half the time.
double usual_clock(std::vector<double> clocks_mhz, double rated_mhz) {
  if (clocks_mhz.empty()) return 0;
  std::ranges::sort(clocks_mhz);
  const double high = clocks_mhz[clocks_mhz.size() * 9 / 10];
  if (rated_mhz == 0) return high;
  return std::min(high, std::max(rated_mhz, clocks_mhz[clocks_mhz.size() / 2]));
}

std::vector<double> usual_clocks(const Results& results) {
  std::vector<std::vector<double>> clocks(results.info.devices.size());
  for (const Record& record : results.records) {
    const double clock = record.result.metrics.clock_mhz;
    if (clock > 0 && record.point.setup.load() == Load::burst)
      clocks[record.device].push_back(clock);
  }
  std::vector<double> usual;
  usual.reserve(clocks.size());
  for (std::size_t device = 0; device < clocks.size(); ++device) {
    usual.push_back(usual_clock(clocks[device], results.info.devices[device].max_clock_mhz));
  }
  return usual;
}

/// Under a sustained load, a low clock is the result and no caveat.
bool is_throttled(const Record& record, double usual_clock_mhz) {
  return record.point.setup.load() == Load::burst &&
         record.result.metrics.is_clock_low(usual_clock_mhz);
}

double amount_of(const Measurement& result, const RateUnit& unit) {
  if (unit == RateUnit::runs_per_s) return 1;
  if (unit.is_own()) return result.metrics.per_run.at(unit.things);
  return static_cast<double>(unit == RateUnit::gb_per_s ? result.bytes : result.flops) / 1e9;
}

void add_points(Curve& curve, const Axis& along) {
  bool after_gap = false;
  for (const Record* record : curve.records) {
    const std::optional<CurvePoint> point = curve.point_of(*record);
    if (point) curve.points.emplace_back(*point).after_gap = after_gap;
    after_gap = !point && !curve.points.empty();
  }
  if (!along.is_sms()) return;
  std::ranges::stable_sort(curve.points, {}, &CurvePoint::sms);
  const auto repeats = std::ranges::unique(curve.points, {}, &CurvePoint::sms);
  curve.points.erase(repeats.begin(), repeats.end());
}

/// The records tell only of passes that had the kernel, so what the profile noted comes first.
double mean_calls_of(const Curve& curve, const KernelsByLabel& noted) {
  if (const auto kernel = noted.find(curve.setup.label); kernel != noted.end()) {
    return kernel->second->mean_calls;
  }
  double sum = 0;
  int records = 0;
  for (const Record* record : curve.records) {
    sum += static_cast<double>(record->result.metrics.calls);
    records += record->result.metrics.calls > 0 ? 1 : 0;
  }
  return records > 0 ? sum / records : 0;
}

/// Turns a time of the record's calls into that of the curve's.
double calls_factor(const Curve& curve, const Record& record) {
  const auto own = static_cast<double>(record.result.metrics.calls);
  return curve.calls > 0 && own > 0 ? curve.calls / own : 1;
}

bool sweeps_sms(const std::vector<const Record*>& records) {
  const auto is_swept = [](const Record* record) { return record->point.role != Role::reference; };
  return std::ranges::count_if(records, is_swept) > 1;
}

}  // namespace

bool does_mostly_arithmetic(const Measurement& result) {
  return result.flops != 0 && result.flops / flops_per_byte_to_count_flops >= result.bytes;
}

double call_time_s(const Record& record) {
  const Setup& setup = record.point.setup;
  // A co-run has no gate, and tells by its metrics.
  return setup.workload == callable_workload && !setup.corun ? record.result.metrics.enqueue_s : 0;
}

bool is_host_bound(const CurvePoint& point) {
  return call_time_s(*point.record) > point.time_s.median;
}

void Curve::take(std::vector<const Record*> ordered) {
  records = std::move(ordered);
  add_points(*this, {std::string{sms_axis}});
}

void Curve::own(std::vector<Record> made) {
  own_records = std::make_shared<const std::vector<Record>>(std::move(made));
  take(pointers_to(*own_records));
}

int Curve::count_of(const Record& record) const {
  return traits_of(setup.limiter).limits_blocks ? record.point.sms_requested : record.result.sms;
}

std::optional<CurvePoint> Curve::point_of(const Record& record) const {
  const Measurement& result = record.result;
  if (result.status != Status::ok) return {};
  const double factor = calls_factor(*this, record);
  const Estimate time = estimate(result.samples_s).widened_by(device->timer_tick_s).times(factor);
  const double amount = amount_of(result, unit) * (unit == RateUnit::runs_per_s ? 1 : factor);
  const bool fits = fits_cache(result, *device);
  const auto rate_at = [&](double run_s) { return amount / record.point.setup.period_s(run_s); };
  return CurvePoint{.record = &record,
                    .sms = count_of(record),
                    .time_s = time,
                    .rate = rate_at(time.median),
                    .rate_low = rate_at(time.high),
                    .rate_high = rate_at(time.low),
                    .throttled = is_throttled(record, usual_clock_mhz),
                    .fits_cache = fits,
                    .cached = fits || leaves_writes_in_cache(result, *device) ||
                              outruns_memory(result, time.high / factor, *device),
                    .after_gap = false};
}

double Curve::time_near(int sms) const {
  const auto next = std::ranges::lower_bound(points, sms, {}, &CurvePoint::sms);
  if (next != points.end()) return next->time_s.median;
  // The least, since the others may include a wait for the hold.
  std::optional<double> unconfined_s;
  for (const Record* record : records) {
    const double time_s = record->result.metrics.unconfined_s * calls_factor(*this, *record);
    if (time_s > 0) unconfined_s = std::min(unconfined_s.value_or(time_s), time_s);
  }
  return unconfined_s.value_or(points.empty() ? 0 : points.back().time_s.median);
}

const CurvePoint& Curve::best() const { return fastest_of(points); }

const CurvePoint* Curve::first_to_hold_all_blocks(int sms_per_block) const {
  // A grid can grow with the SMs.
  const auto [fewest, most] = std::ranges::minmax(points, {}, blocks_of);
  const auto first =
      std::ranges::find_if(points, [sms_per_block, blocks = blocks_of(most)](const auto& point) {
        return std::cmp_greater_equal(point.sms / sms_per_block, blocks);
      });
  if (blocks_of(fewest) == 0 || first == points.end()) return nullptr;
  // A larger gain is real, as where blocks share a TPC, or several launches run at once.
  constexpr double least_share_of_a_level = 0.85;
  const bool is_level = reaches(least_share_of_a_level, per_call(first->time_s.median),
                                per_call(best().time_s.median), device->timer_tick_s);
  return is_level ? &*first : nullptr;
}

std::span<const CurvePoint> Curve::useful_points() const {
  const CurvePoint* const last = first_to_hold_all_blocks();
  return {points.data(), (last != nullptr ? last : &points.back()) + 1};
}

bool Curve::reaches_share(const CurvePoint& point, double share, const CurvePoint& of) const {
  return reaches(share, per_call(point.time_s.median), per_call(of.time_s.median),
                 device->timer_tick_s);
}

const CurvePoint& Curve::fewest_for(double share) const {
  const CurvePoint& fastest = fastest_of(useful_points());
  return *std::ranges::find_if(
      points, [&](const CurvePoint& point) { return reaches_share(point, share, fastest); });
}

double Curve::speedup(const CurvePoint& point) const {
  return points.front().time_s.median / point.time_s.median;
}

double Curve::efficiency(const CurvePoint& point) const {
  return speedup(point) * points.front().sms / point.sms;
}

std::vector<Curve> curves_of(const Results& results, const Axis& along) {
  const std::vector<std::string>& labels = results.info.labels;
  std::map<std::string_view, std::size_t> rank_of_label;
  for (const std::string& label : labels) rank_of_label.try_emplace(label, rank_of_label.size());

  using Identity = std::tuple<std::size_t, PressureKind, const Setup&, int>;
  std::map<Identity, std::vector<const Record*>> groups;
  for (const Record& record : results.records) {
    if (record.point.role == Role::repeat) continue;
    const Setup& setup = record.point.setup;
    const auto rank = rank_of_label.try_emplace(setup.label, rank_of_label.size()).first->second;
    groups[Identity{rank, setup.pressure(), setup, record.device}].push_back(&record);
  }

  const auto units = units_by_label(results);
  const auto clocks = usual_clocks(results);
  std::map<std::pair<int, Setup>, std::size_t> rank_of_rest;
  std::map<std::pair<std::size_t, int>, Curve> by_rank_and_count;
  for (auto& [identity, records] : groups) {
    const auto& [label_rank, pressure, setup, device] = identity;
    if (!along.is_sms() && !along.value_in(setup) && sweeps_sms(records)) continue;
    const Curve empty{.setup = along.removed_from(setup),
                      .device = &results.info.devices[device],
                      .axes = &results.info.axes,
                      .unit = units.at(labels_of(setup)),
                      .usual_clock_mhz = clocks[device],
                      .is_unfinished = results.info.lacks_passes() ||
                                       results.info.unfinished.contains(setup.outer_label())};
    const auto rank =
        rank_of_rest.try_emplace({device, empty.setup}, rank_of_rest.size()).first->second;
    std::ranges::sort(records, {},
                      [](const Record* record) { return record->point.sms_requested; });
    for (const Record* record : records) {
      // By the count asked for: a small problem that reaches fewer SMs still belongs to its curve.
      const int count = along.is_sms() ? 0 : record->point.sms_requested;
      by_rank_and_count.try_emplace({rank, count}, empty).first->second.records.push_back(record);
    }
  }
  const KernelsByLabel kernels = results.info.kernels_by_label();
  std::vector<Curve> curves;
  for (auto& [place, curve] : by_rank_and_count) {
    curve.calls = mean_calls_of(curve, kernels);
    add_points(curves.emplace_back(std::move(curve)), along);
  }
  if (results.info.kind == RunKind::profile) {
    std::ranges::stable_sort(curves, std::greater{},
                             [](const Curve& curve) { return curve.time_near(curve.device->sms); });
  }
  return curves;
}

bool is_inexact(const Record& record) {
  return traits_of(record.point.setup.limiter).limits_blocks &&
         record.result.status == Status::ok && record.result.sms != record.point.sms_requested;
}

std::vector<Curve> sweeps_of(const Results& results) {
  std::vector<Curve> curves = curves_of(results);
  std::erase_if(curves, [](const Curve& curve) {
    return curve.setup.corun || curve.setup.is_by_wall_clock();
  });
  return curves;
}

bool lacks_x(const Curve* curve) {
  return !curve->axes->x_axis().value_in(curve->records.front()->point.setup);
}

std::vector<Curve> x_axis_curves_of(const Results& results) {
  const Axis x = results.info.axes.x_axis();
  if (x.is_sms()) return {};
  std::vector<Curve> curves = curves_of(results, x);
  std::erase_if(curves,
                [](const Curve& curve) { return curve.setup.corun || curve.points.empty(); });
  if (std::ranges::all_of(pointers_to(curves), lacks_x)) curves.clear();
  return curves;
}

std::optional<double> drift_of(const Results& results) {
  std::optional<double> largest;
  for (const Record& repeat : results.records) {
    if (repeat.point.role != Role::repeat || repeat.result.status != Status::ok) continue;
    const auto first = std::ranges::find_if(results.records, [&](const Record& record) {
      return record.point.role != Role::repeat && record.result.status == Status::ok &&
             record.device == repeat.device &&
             record.point.sms_requested == repeat.point.sms_requested &&
             record.point.setup == repeat.point.setup;
    });
    if (first == results.records.end()) continue;
    const double tick_s = results.device_of(repeat).timer_tick_s;
    const Estimate before = estimate(first->result.samples_s).widened_by(tick_s);
    const Estimate after = estimate(repeat.result.samples_s).widened_by(tick_s);
    const double drift = (after.median / before.median) - 1;
    const bool beyond_noise = after.low > before.high || after.high < before.low;
    if (beyond_noise && std::abs(drift) > std::abs(largest.value_or(least_drift))) largest = drift;
  }
  return largest;
}

}  // namespace smscale
