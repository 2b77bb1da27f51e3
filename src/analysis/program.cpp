#include "analysis/program.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "analysis/shape.hpp"
#include "model/short_name.hpp"
#include "support/group_by.hpp"

namespace smscale {
namespace {

using Parts = std::vector<const Part*>;

std::vector<Part> kernels_of(const Results& results) {
  const KernelsByLabel infos = results.info.kernels_by_label();
  std::vector<Part> kernels;
  for (Curve& measured : curves_of(results)) {
    Part& kernel = kernels.emplace_back(std::move(measured));
    const Curve& curve = kernel.curve;
    const std::string& label = curve.setup.label;
    kernel.info = infos.contains(label) ? *infos.at(label) : KernelInfo{label, label};
    kernel.info.mean_calls = curve.calls;
    kernel.budgets = budgets_of(curve);
    kernel.diagnosis = curve.points.empty()
                           ? Diagnosis{.evidence = "It was not measured at any count."}
                           : diagnose(curve, fit_model(curve.points));
  }
  return kernels;
}

/// What a kernel that has no number on a count enters a sum with.
struct Guess {
  double time_s;
  double unknown_s;  ///< the part of it that may be wrong
};

Guess guess_for(const Curve& curve, int sms) {
  const bool cannot_run = std::ranges::any_of(curve.records, [&](const Record* record) {
    const std::vector<Note>& notes = record->result.notes;
    return record->point.sms_requested == sms &&
           (notes.empty() || notes.front().code != work_changes.code);
  });
  if (cannot_run || curve.points.empty()) return {curve.time_near(sms), curve.time_near(sms)};

  // More SMs make it no slower; and at most as much faster, while it has blocks for them.
  const auto above = std::ranges::lower_bound(curve.points, sms, {}, &CurvePoint::sms);
  double least_s = 0;
  double most_s = HUGE_VAL;
  if (above != curve.points.end()) {
    const auto blocks = static_cast<double>(blocks_of(*above));
    const double busy_sms = blocks > 0 ? std::min<double>(above->sms, blocks) : above->sms;
    least_s = above->time_s.median;
    most_s = least_s * std::max(busy_sms / sms, 1.0);
  }
  if (above == curve.points.begin()) return {(least_s + most_s) / 2, (most_s - least_s) / 2};

  const CurvePoint& below = *std::prev(above);
  least_s = std::max(least_s, below.time_s.median * below.sms / sms);
  most_s = std::min(most_s, below.time_s.median);
  if (above == curve.points.end()) return {(least_s + most_s) / 2, (most_s - least_s) / 2};
  const double part = ((1.0 / below.sms) - (1.0 / sms)) / ((1.0 / below.sms) - (1.0 / above->sms));
  return {std::lerp(below.time_s.median, above->time_s.median, part),
          std::abs(most_s - least_s) / 2};
}

struct SumAtCount {
  Measurement result;
  double unmeasured_share;
};

SumAtCount sum_at(const Parts& kernels, int sms) {
  Estimate sum;
  double unmeasured_s = 0;
  double cycles_millions = 0;
  double clocked_s = 0;
  Metrics metrics;
  for (const Part* kernel : kernels) {
    const Curve& curve = kernel->curve;
    const auto point = std::ranges::find(curve.points, sms, &CurvePoint::sms);
    const bool has_number = point != curve.points.end();
    const Guess guess = has_number ? Guess{} : guess_for(curve, sms);
    const Estimate time = has_number ? point->time_s : Estimate::exactly(guess.time_s);
    sum = {sum.median + time.median, sum.low + time.low, sum.high + time.high};
    if (!has_number) {
      unmeasured_s += guess.unknown_s;
    } else if (const Metrics& own = point->record->result.metrics; own.clock_mhz > 0) {
      cycles_millions += own.clock_mhz * time.median;
      clocked_s += time.median;
      metrics.rested_clock_mhz = own.rested_clock_mhz;
    }
  }
  const double share = sum.median > 0 ? unmeasured_s / sum.median : 1;
  if (share > most_unmeasured_share) {
    Measurement none = without_result(
        Status::skipped, fmt::format("over {:.0f}% of its time comes from unmeasured kernels",
                                     100 * most_unmeasured_share));
    none.metrics.unconfined_s = sms == kernels.front()->curve.device->sms ? sum.median : 0;
    return {none, share};
  }
  if (clocked_s > 0) metrics.clock_mhz = cycles_millions / clocked_s;
  // The ends add up, since a slow pass is slow for all its kernels.
  return {{.sms = sms, .samples_s = {sum.low, sum.median, sum.high}, .metrics = metrics}, share};
}

/// Takes out of a sum what its kernels seem to gain from SMs that they have no blocks for, if such
/// kernels are most of it. Small gains add up here, so each first gets a TPC for every block.
std::vector<Record> without_idle_sms(const std::vector<Record>& sum, const Parts& kernels) {
  constexpr int sms_per_tpc = 2;
  std::vector<Record> levelled = sum;
  double small_s = 0;
  double all_s = 0;
  for (const Part* kernel : kernels) {
    const Curve& curve = kernel->curve;
    const CurvePoint* const enough =
        curve.points.empty() ? nullptr : curve.first_to_hold_all_blocks(sms_per_tpc);
    all_s += kernel->time_s();
    if (enough == nullptr) continue;
    small_s += kernel->time_s();
    for (Record& record : levelled) {
      const int sms = record.point.sms_requested;
      if (sms <= enough->sms || record.result.status != Status::ok) continue;
      const double gain_s = std::max(0.0, enough->time_s.median - kernel->time_near(sms));
      record.result.samples_s = {median(record.result.samples_s) + gain_s};
    }
  }
  return 2 * small_s > all_s ? levelled : sum;
}

Diagnosis leading_bound_of(const Parts& kernels, double time_s) {
  std::map<Bound, double> times_s;
  for (const Part* kernel : kernels) times_s[kernel->diagnosis.bound] += kernel->time_s();
  const auto& [bound, bound_s] =
      *std::ranges::max_element(times_s, {}, [](const auto& entry) { return entry.second; });
  if (time_s == 0) return {.evidence = "None of its kernels has a time."};
  return {bound,
          fmt::format("Kernels with this bound take {:.0f}% of its time.", 100 * bound_s / time_s)};
}

/// `counts` are those of the profile. It has no budgets yet.
Part sum_of(const Parts& kernels, const Setup& setup, const std::map<int, Role>& counts) {
  const Curve& first = kernels.front()->curve;
  Part sum{.curve = {.setup = setup,
                     .device = first.device,
                     .axes = first.axes,
                     .unit = RateUnit::runs_per_s,
                     .usual_clock_mhz = first.usual_clock_mhz,
                     .is_unfinished = first.is_unfinished},
           .info = {.label = setup.label}};
  std::vector<Record> records;
  for (const auto& [sms, role] : counts) {
    auto [result, unmeasured_share] = sum_at(kernels, sms);
    records.push_back({.point = {setup, sms, role}, .result = std::move(result)});
    sum.unmeasured_shares[sms] = unmeasured_share;
  }
  sum.levelled.emplace(sum.curve).own(without_idle_sms(records, kernels));
  sum.curve.own(std::move(records));
  for (const Part* kernel : kernels) sum.info.mean_calls += kernel->info.mean_calls;
  sum.info.mean_calls = std::round(1e6 * sum.info.mean_calls) / 1e6;  // so that thirds make a whole
  sum.diagnosis = leading_bound_of(kernels, sum.time_s());
  return sum;
}

std::string range_of(const Part* kernel) { return kernel->info.range; }

std::string kernel_name_of(const Part* kernel) {
  const std::string& name = kernel->info.name;
  // Any other name is as its author typed it, or that of a copy or a graph.
  const bool is_from_cpp = name.ends_with(')') || name.starts_with("_Z");
  return is_from_cpp ? short_name(name) : name;
}

/// A sum for each label, the longest first. `kernels` point into one array, in its order.
std::vector<Part> groups_of(const Parts& kernels, std::string (*label_of)(const Part*),
                            const std::map<int, Role>& counts) {
  std::vector<Part> groups;
  for (const Parts& members : group_by(kernels, label_of)) {
    Part& group = groups.emplace_back(sum_of(
        members,
        {.label = label_of(members.front()), .workload = "range", .limiter = LimiterKind::hold},
        counts));
    // As for its kernels, but not for the program, a call may be off by the least difference.
    group.curve.calls = group.info.mean_calls;
    if (group.levelled) group.levelled->calls = group.curve.calls;
    group.budgets = budgets_of(group.budget_curve());
    for (const Part* member : members) group.members.push_back(member - kernels.front());
  }
  std::ranges::stable_sort(groups, std::greater{}, &Part::time_s);
  return groups;
}

std::vector<Part> names_of(const Parts& kernels, const std::map<int, Role>& counts) {
  std::vector<Part> names = groups_of(kernels, kernel_name_of, counts);
  for (Part& name : names) {
    if (name.members.size() > 1) continue;
    const Part& only = *kernels[name.members.front()];  // of which a sum would guess the gaps
    name = {.curve = only.curve,
            .info = name.info,
            .budgets = only.budgets,
            .diagnosis = only.diagnosis,
            .members = name.members};
  }
  return names;
}

std::optional<double> spare_share_of(const std::vector<Part>& kernels) {
  if (std::ranges::all_of(kernels, &std::vector<Budget>::empty, &Part::budgets)) return {};
  double spare = 0;
  double all = 0;
  for (const Part& kernel : kernels) {
    const int whole = kernel.curve.device->sms;
    const double time_s = kernel.time_near(kernel.sms_needed());
    spare += time_s * (whole - kernel.sms_needed());
    all += time_s * whole;
  }
  return spare / all;
}

std::vector<Calls> sequence_of(const ProfileInfo& profile, const std::vector<Part>& kernels) {
  std::map<std::string_view, std::size_t> places;
  for (std::size_t i = 0; i < kernels.size(); ++i) places[kernels[i].info.label] = i;
  std::vector<Calls> sequence;
  for (const auto& [kernel, count] : profile.sequence) {
    // A run that was killed can have noted a kernel whose records it did not store.
    const auto place = places.find(profile.kernels.at(kernel).label);
    if (place != places.end()) sequence.push_back({place->second, count});
  }
  return sequence;
}

}  // namespace

double Part::time_near(int sms) const {
  const auto point = std::ranges::find(curve.points, sms, &CurvePoint::sms);
  return point != curve.points.end() ? point->time_s.median : guess_for(curve, sms).time_s;
}

int Part::sms_needed() const { return budget().value_or(Budget{curve.device->sms}).sms; }

std::optional<Program> program_of(const Results& results) {
  if (results.info.kind != RunKind::profile) return {};
  std::vector<Part> kernels = kernels_of(results);
  if (kernels.empty()) return {};
  std::map<int, Role> counts;
  for (const Part& kernel : kernels) {
    for (const Record* record : kernel.curve.records) {
      counts[record->point.sms_requested] = record->point.role;
    }
  }
  std::ranges::stable_sort(kernels, std::greater{}, &Part::time_s);
  const Parts all = pointers_to(kernels);
  Program program{
      .whole =
          sum_of(all, {.label = "the program", .workload = "program", .limiter = LimiterKind::hold},
                 counts),
      .names = names_of(all, counts),
      .spare_share = spare_share_of(kernels)};
  if (!std::ranges::all_of(all, &std::string::empty, range_of))
    program.ranges = groups_of(all, range_of, counts);
  program.sequence = sequence_of(results.info.profile, kernels);
  program.kernels = std::move(kernels);

  double time_s = 0;
  for (const Part& kernel : program.kernels) time_s += kernel.time_s();
  program.whole.share = 1;
  program.whole.budgets = budgets_of(program.whole.budget_curve());
  for (std::vector<Part>* parts : {&program.kernels, &program.names, &program.ranges}) {
    for (Part& part : *parts) part.share = time_s > 0 ? part.time_s() / time_s : 0;
  }
  return program;
}

}  // namespace smscale
