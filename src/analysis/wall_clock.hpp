#pragma once

// The budgets of whole programs.

#include <optional>
#include <string>
#include <vector>

#include "analysis/curves.hpp"
#include "model/evidence.hpp"

namespace smscale {

/// The fewest SMs that are sure to be enough for an aim.
struct Need {
  int sms = 0;
  int least = 0;                 ///< that may be enough; under `sms` where noise leaves that open
  int too_few = 0;               ///< the next count below those; 0 if none was measured
  std::vector<int> dips{};       ///< the measured counts above `sms` that miss the aim again
  bool may_dip_by_noise = true;  ///< none of those is sure to
  Estimate share{};
  const Record* witness = nullptr;  ///< the point that shows it
  /// The point at which it was run as a user would deploy it; null if there is none.
  const Record* deployed = nullptr;

  /// As `Budget::text`, or "88 (40 may do)" where noise leaves it open.
  [[nodiscard]] std::string text(std::string_view unit = {}) const;
};

/// The answers for one command or function. It refers to the Results, which must outlive it.
struct ProgramBudget {
  Curve curve;
  std::optional<Curve> settled{};  ///< under the setting, where `curve` is under a hold
  Evidence evidence{};
  std::string caption{};
  std::optional<Seconds> deadline{};  ///< only if it has times to hold against one

  /// Its point on the whole device, if that is ok.
  [[nodiscard]] const Measurement* whole() const { return evidence.whole(); }
  /// The end of a sentence that starts with "since"; nothing if it has budgets.
  [[nodiscard]] std::optional<std::string> why_no_budget() const;
  /// Nothing if it has no budgets, or no count meets that deadline.
  [[nodiscard]] std::optional<Need> need_for(const Aim& aim) const;
  [[nodiscard]] std::optional<Need> need_for_deadline() const;
  /// What it is set to: for the deadline if that can be met, or else for `budget_share`.
  [[nodiscard]] std::optional<Need> answer() const;

  /// Of both curves, by their counts.
  [[nodiscard]] std::vector<const Record*> records() const;
  /// Of one of those that is ok.
  [[nodiscard]] Estimate share_of(const Record& record) const;
};

/// One for each command or function of an experiment that has a point; a profile has one at most.
/// Without a `deadline`, each has the one that it was measured for.
std::vector<ProgramBudget> program_budgets_of(const Results& results,
                                              std::optional<Seconds> deadline = {});

}  // namespace smscale
