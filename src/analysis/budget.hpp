#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/curves.hpp"
#include "model/evidence.hpp"
#include "support/units.hpp"

namespace smscale {

/// The fewest measured SMs that are enough for some aim.
struct Budget {
  int sms = 0;
  int too_few = 0;     ///< the next lower count that was measured; 0 if there is none
  int block_size = 0;  ///< of the point at `sms`; 0 for a workload that takes none
  /// The fewest SMs, not under `sms`, that a green context can have; none where that is unknown.
  std::optional<int> green_sms{};
  std::vector<int> dips{};  ///< the measured counts above `sms` that miss the aim again

  /// "31", "132 (128 is too few)", "8 or fewer", "64 (56 is too few; dips at 88)". A `unit` such
  /// as "SM" follows the count.
  [[nodiscard]] std::string text(std::string_view unit = {}) const;

  /// Whether the count just below was measured too, and was too few.
  [[nodiscard]] bool is_exact() const { return too_few + 1 == sms; }

  bool operator==(const Budget&) const = default;
};

/// False where only blocks were limited, and other numbers of SMs worked than were asked for.
bool counts_are_sms(const Curve& curve);

/// Whether budgets for a share of its best rate mean what they say: its run has finished, its
/// counts are SMs, it has a result on the whole device, and it had no pressure. A
/// curve by the wall clock has other rules: see ProgramBudget.
bool has_budgets(const Curve& curve);

/// For `share` of the curve's best rate. The curve needs a point.
Budget budget_for(const Curve& curve, double share);

/// For `share` of the best rate without pressure. The whole device leaves no SM to make any, so
/// that is no budget.
std::optional<Budget> budget_under_pressure(const Curve& curve, double share, double quiet_best_s);

/// The percentages of the best rate for which budgets are given.
inline constexpr std::array<int, 3> budget_percents{90, 95, 99};

/// One for each of `budget_percents`, if the curve `has_budgets`.
std::vector<Budget> budgets_of(const Curve& curve);

/// Of such budgets, the one for `budget_share`.
std::optional<Budget> default_budget(std::span<const Budget> budgets);

/// The fewest SMs whose 99th percentile of device time meets a deadline. A callable takes at least
/// the host's time to enqueue it.
struct DeadlineBudget {
  /// With this many, the chance that no sample lies past the true percentile is under 5%.
  static constexpr std::size_t samples_needed = 300;

  std::optional<Budget> budget{};  ///< none if no measured count meets the deadline
  // Of the budget's point; without one, of the point that came nearest.
  double p99_s = 0;
  double max_s = 0;
  std::size_t samples = 0;
};

/// If a 99th percentile of so many samples means little.
std::optional<Note> few_samples_note(std::size_t samples);

/// Looks at every record of the curve, so on an envelope at every block size. It needs a point.
DeadlineBudget budget_for(const Curve& curve, Seconds deadline);

}  // namespace smscale
