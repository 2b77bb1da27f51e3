#pragma once

// Two workloads at once, each on its own SMs. All of this refers to the Results, which must outlive
// it.

#include <optional>
#include <string>
#include <vector>

#include "analysis/curves.hpp"
#include "support/units.hpp"

namespace smscale {

/// One workload's part of a split.
struct SplitSide {
  CurvePoint alone;   ///< with its neighbour idle
  CurvePoint beside;  ///< with its neighbour running
  double share = 0;   ///< its rate beside the neighbour, of its best rate alone at any split
  double p99_s = 0;   ///< beside the neighbour

  /// Whether its SMs waited for the host's launches, beside the neighbour.
  [[nodiscard]] bool is_host_limited() const { return beside.record->result.metrics.is_starved(); }
  /// 1 if the neighbour costs it nothing.
  [[nodiscard]] double slowdown() const { return beside.time_s.median / alone.time_s.median; }
};

/// A division of the device, all four of whose points are ok.
struct Split {
  SplitSide first;
  SplitSide second;
  /// The SMs in the proofs of both sides while both ran. None if a side has no proof.
  std::optional<std::vector<int>> shared_sm_ids{};

  [[nodiscard]] std::optional<bool> is_disjoint() const {
    return shared_sm_ids ? std::optional{shared_sm_ids->empty()} : std::nullopt;
  }
  [[nodiscard]] bool overlaps() const { return is_disjoint() == false; }
  [[nodiscard]] double total_share() const { return first.share + second.share; }
};

/// The split at which the first side is fastest while the second's 99th percentile meets a
/// deadline.
struct DeadlineSplit {
  Seconds deadline;
  bool is_met;
  Split split;                ///< if it is not met, the one that came nearest
  std::vector<Note> notes{};  ///< which the co-run's notes have too
};

struct CorunFindings {
  std::string label;
  std::string caption;  ///< the label, and what tells it from other co-runs of that label
  // The setup, device and unit of each side; no records.
  Curve first;
  Curve second;
  std::vector<const Record*> records{};  ///< whatever their status
  std::vector<Split> splits{};           ///< by the first side's SMs
  // An unfinished run has no best split, with a deadline or without. None is a split that overlaps.
  /// The greatest sum of shares, if most of the splits that were asked for count; but the split
  /// that meets `searched_deadline`, if there is that.
  std::optional<Split> best{};
  bool is_tie = false;  ///< its splits' sums of shares differ only by noise, so `best` is no better
  std::size_t tied_with_best = 0;              ///< other splits
  std::optional<Seconds> searched_deadline{};  ///< if all its splits were chosen for this one
  std::optional<DeadlineSplit> deadline{};
  std::vector<Note> notes{};

  /// Whether the sides never shared an SM; none if a proof is missing, or there is no split.
  [[nodiscard]] std::optional<bool> is_disjoint() const;
};

/// One for each label, limiter, load and device that has records of both sides, in the order of
/// their first records.
std::vector<CorunFindings> coruns_of(const Results& results, std::optional<Seconds> deadline = {});

/// "40 + 92 SMs".
std::string split_text(const Split& split, const CorunFindings& corun);

/// Says which splits shared SMs, if any did.
std::optional<Note> overlap_note(const CorunFindings& corun);

}  // namespace smscale
