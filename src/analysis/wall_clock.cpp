#include "analysis/wall_clock.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "analysis/budget.hpp"
#include "analysis/captions.hpp"
#include "support/group_by.hpp"

namespace smscale {
namespace {

/// A profile keeps them apart from the records of its kernels.
std::vector<Curve> wall_clock_curves_of(const Results& results) {
  if (results.info.kind != RunKind::profile) {
    std::vector<Curve> curves = curves_of(results);
    std::erase_if(curves, [](const Curve& curve) {
      return !curve.setup.is_by_wall_clock() || curve.setup.corun;
    });
    return curves;
  }
  const auto setup_of = [](const Record* record) { return record->point.setup; };
  std::vector<Curve> curves;
  for (auto& records : group_by(pointers_to(results.info.profile.wall_clock), setup_of)) {
    std::ranges::sort(records, {},
                      [](const Record* record) { return record->point.sms_requested; });
    Curve& curve = curves.emplace_back(Curve{.setup = setup_of(records.front()),
                                             .device = &results.info.devices.front(),
                                             .axes = &results.info.axes,
                                             .unit = RateUnit::runs_per_s});
    curve.setup.label = results.info.title;
    curve.take(records);
  }
  return curves;
}

Evidence::Points points_of(const Curve& curve) {
  Evidence::Points points;
  for (const Record* record : curve.records) points[record->point.sms_requested] = record->result;
  return points;
}

const Record* record_at(const Curve& curve, int count) {
  const auto found = std::ranges::find(
      curve.records, count, [](const Record* record) { return record->point.sms_requested; });
  return found != curve.records.end() ? *found : nullptr;
}

/// A curve under a hold and one under the setting belong together.
std::vector<ProgramBudget> joined(const std::vector<Curve>& curves) {
  const auto work_of = [](const Curve* curve) {
    Setup setup = curve->setup;
    if (traits_of(setup.limiter).acts_at_start) setup.limiter = LimiterKind::hold;
    return std::pair{setup, curve->device};
  };
  std::vector<ProgramBudget> all;
  for (Curves& alike : group_by(pointers_to(curves), work_of)) {
    std::erase_if(alike, [&](const Curve* curve) {
      return curve->points.empty() && curve->setup.limiter == LimiterKind::hold;
    });
    if (alike.empty()) continue;
    std::ranges::sort(alike, {}, [](const Curve* curve) { return curve->setup.limiter; });
    ProgramBudget budget{.curve = *alike.front()};
    if (budget.curve.points.empty()) continue;
    budget.evidence = {budget.curve.device->sms, points_of(budget.curve)};
    if (alike.size() > 1) budget.evidence.settled = points_of(budget.settled.emplace(*alike[1]));
    all.push_back(std::move(budget));
  }
  return all;
}

}  // namespace

std::string Need::text(std::string_view unit) const {
  if (least == sms) return Budget{.sms = sms, .too_few = too_few, .dips = dips}.text(unit);
  return fmt::format("{} ({} may do{})", unit.empty() ? std::to_string(sms) : counted(sms, unit),
                     least, dips.empty() ? "" : fmt::format("; dips at {}", dips.back()));
}

std::vector<const Record*> ProgramBudget::records() const {
  std::vector<const Record*> all = curve.records;
  if (settled) all.insert(all.end(), settled->records.begin(), settled->records.end());
  std::ranges::stable_sort(all, {},
                           [](const Record* record) { return record->point.sms_requested; });
  return all;
}

Estimate ProgramBudget::share_of(const Record& record) const {
  const int count = record.point.sms_requested;
  if (count == evidence.all_sms) return Estimate::exactly(1);
  const bool is_on_curve = record.point.setup.limiter == curve.setup.limiter;
  return evidence.share_of((is_on_curve ? evidence.curve : evidence.settled).at(count));
}

std::optional<std::string> ProgramBudget::why_no_budget() const {
  const std::vector<const Record*> all = records();
  const auto any_is = [&](auto test) { return std::ranges::any_of(all, test, &Record::result); };
  if (curve.is_unfinished) return "its run has not finished";
  if (any_is([](const Measurement& result) { return result.status == Status::wrong; })) {
    return "a point is wrong";
  }
  if (any_is([](const Measurement& result) { return result.status == Status::disturbed; })) {
    return "a point was disturbed";
  }
  if (whole() == nullptr) return "it has no result on the whole device";
  const auto is_confined = [&](const Measurement& result) {
    return result.status == Status::ok && result.sms < evidence.all_sms;
  };
  if (evidence.all_sms == 1 || any_is(is_confined)) return {};
  return fmt::format("it has no result on fewer {}s", curve.device->unit());
}

std::optional<Need> ProgramBudget::need_for(const Aim& aim) const {
  const Bracket bracket = evidence.bracket(aim);
  if (why_no_budget() || !bracket.enough) return {};
  const auto witness_of = [&](int count) {
    const auto run = evidence.settled.find(count);
    const bool is_run =
        run != evidence.settled.end() && evidence.witness(count, aim) == &run->second;
    return record_at(settled && is_run ? *settled : curve, count);
  };

  Need need{.witness = witness_of(*bracket.enough)};
  need.share = share_of(*need.witness);
  if (settled) need.deployed = record_at(*settled, *bracket.enough);
  if (curve.setup.limiter != LimiterKind::hold || bracket.enough == evidence.all_sms) {
    need.deployed = need.witness;
  }
  need.sms = (need.deployed != nullptr ? need.deployed : need.witness)->result.sms;
  need.least = bracket.least == bracket.enough ? need.sms : witness_of(bracket.least)->result.sms;
  if (bracket.too_few != 0) need.too_few = witness_of(bracket.too_few)->result.sms;

  for (const Record* record : records()) {
    const int count = record->point.sms_requested;
    if (count <= *bracket.enough || record != witness_of(count)) continue;
    const Measurement& result = *evidence.witness(count, aim);
    if (result.status != Status::ok || evidence.score_of(result, aim).median >= 1) continue;
    need.dips.push_back(result.sms);
    need.may_dip_by_noise &= evidence.score_of(result, aim).high >= 1;
  }
  return need;
}

std::optional<Need> ProgramBudget::need_for_deadline() const {
  return deadline ? need_for(*deadline) : std::nullopt;
}

std::optional<Need> ProgramBudget::answer() const {
  const std::optional<Need> need = need_for_deadline();
  return need ? need : need_for(budget_share);
}

std::vector<ProgramBudget> program_budgets_of(const Results& results,
                                              std::optional<Seconds> deadline) {
  const auto is_of_a_program = [](const Record& record) {
    return record.point.setup.is_by_wall_clock();
  };
  if (results.info.profile.wall_clock.empty() &&
      std::ranges::none_of(results.records, is_of_a_program)) {
    return {};
  }
  std::vector<ProgramBudget> all = joined(wall_clock_curves_of(results));
  Curves curves;
  for (const ProgramBudget& budget : all) curves.push_back(&budget.curve);
  for (std::size_t i = 0; std::string & caption : captions(curves)) {
    ProgramBudget& budget = all[i++];
    budget.caption = std::move(caption);
    const Measurement* const whole = budget.whole();
    if (whole == nullptr || times_for_a_deadline(*whole) == nullptr) continue;
    if (whole->metrics.deadline_s > 0) budget.deadline = Seconds{whole->metrics.deadline_s};
    if (deadline) budget.deadline = deadline;
  }
  return all;
}

}  // namespace smscale
