#pragma once

#include <optional>
#include <random>
#include <span>
#include <vector>

#include "model/evidence.hpp"
#include "plan/plan.hpp"

namespace smscale {

/// A stay at one count, which gives a sample or a few.
struct Visit {
  int count = 0;
  bool settles = false;  ///< it is under PlannedCurve::settled_by

  bool operator==(const Visit&) const = default;
};

/// Decides where a program is measured next, round by round.
///
/// First comes the whole device, and then each count of a list, once. Further rounds go where the
/// budget is still open, for as long as that is worth it. Last, the budget is settled.
class BudgetSearch {
 public:
  /// Of the program under its setting. With that for the curve, a server is started four times.
  static constexpr int most_settling_starts = 3;

  /// `known` has the points that earlier runs stored as ok.
  BudgetSearch(const PlannedCurve& curve, const MeasureSettings& settings, Evidence known);

  /// In a random order, with one visit to the whole device unless it settles. Empty at the end.
  [[nodiscard]] std::vector<Visit> next_round();
  /// `results` are those of the round's visits, and `took` is without any start of the program.
  void add(std::span<const Visit> round, std::span<const Measurement> results, Seconds took);

  [[nodiscard]] const Evidence& evidence() const { return evidence_; }
  /// Stands for all that it searches for. The whole device's point has it once the search has
  /// ended.
  [[nodiscard]] std::string signature() const;

  [[nodiscard]] bool is_finished() const { return is_finished_; }
  [[nodiscard]] int starts_left() const {
    return curve_.settled_by ? most_settling_starts - starts_ : 0;
  }
  /// Of the visits that do not settle: how many are likely to be left, and how many there can be.
  [[nodiscard]] std::size_t likely_visits() const;
  [[nodiscard]] std::size_t most_visits() const;

 private:
  [[nodiscard]] std::size_t visits_to(int count) const;
  /// Whether it cannot be measured, or is not worth the try.
  [[nodiscard]] bool is_closed(int count) const;
  /// Whether its rounds have taken that part of the time that the search may take.
  [[nodiscard]] bool has_had(int count, double part) const;
  /// Whether more visits are in vain: it lies too close to the aim for its noise.
  [[nodiscard]] bool is_spent(int count) const;
  /// Whether it seems enough so far, or has hardly been tried.
  [[nodiscard]] bool has_a_chance(int count, const Aim& aim) const;
  [[nodiscard]] std::vector<int> unvisited() const;
  /// Adds the lowest `open` count that may vouch for the others. Until the lowest have been seen,
  /// it gives only a step towards them.
  [[nodiscard]] std::vector<int> with_a_voucher(std::vector<int> counts, std::span<const int> open,
                                                const Aim& aim) const;
  [[nodiscard]] std::vector<int> undecided(const Aim& aim, const Bracket& bracket) const;
  [[nodiscard]] std::vector<int> unconfirmed(const Aim& aim, const Bracket& bracket) const;
  [[nodiscard]] std::vector<int> next_counts();
  [[nodiscard]] std::optional<int> next_to_settle() const;

  const PlannedCurve& curve_;
  std::size_t listed_visits_;  ///< to each count of a list
  Evidence evidence_;
  std::vector<int> counts_;  ///< below the whole device's, ascending
  std::vector<Aim> aims_;
  std::mt19937_64 random_;
  bool is_finished_ = false;

  // Of this run.
  bool has_begun_ = false;
  int rounds_ = 0;  ///< beyond the list
  Seconds spent_{};
  std::map<int, Seconds> spent_on_;
  int starts_ = 0;
  std::optional<double> settled_whole_s_;
};

/// The count under which the program is started next, of the ascending `counts` below the whole
/// device's. The first runs the budget that the curve gives; and `is_last` makes it play safe.
std::optional<int> count_to_confirm(const Evidence& evidence, std::span<const int> counts,
                                    const Aim& aim, bool is_last);
/// The second tries fewer SMs, since a program that is told its count can be faster than it was.
std::optional<int> count_to_undercut(const Evidence& evidence, std::span<const int> counts,
                                     const Aim& aim);

}  // namespace smscale
