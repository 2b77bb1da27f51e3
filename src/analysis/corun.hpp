#pragma once

// Two workloads at once. All of this refers to the Results, which must outlive it.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "analysis/curves.hpp"
#include "model/sharing.hpp"
#include "support/units.hpp"

namespace smscale {

/// One workload's part of an arrangement.
struct SideFindings {
  CurvePoint beside;                  ///< with its neighbour running
  std::optional<CurvePoint> alone{};  ///< on the same SMs with its neighbour idle, if that was run
  /// Its rate beside the neighbour, of its rate alone on the whole device; or where that was not
  /// measured, of its best rate alone at any split.
  double share = 0;
  std::optional<double> latency_s{};  ///< see SideOutcome

  [[nodiscard]] const Measurement& result() const { return beside.record->result; }
  /// Whether its latency is one that it printed, or rests on enough runs.
  [[nodiscard]] bool has_percentile() const {
    return !result().metrics.latencies_s.empty() ||
           latency_of(result()).runs >= Latency::least_runs;
  }
  /// "p99", "slowest run", or "latency" for one that it printed.
  [[nodiscard]] std::string latency_name() const;
  /// Whether its SMs waited for the host's launches.
  [[nodiscard]] bool is_host_limited() const { return result().metrics.is_starved(); }
  /// 1 if the neighbour costs it nothing.
  [[nodiscard]] std::optional<double> slowdown() const {
    return alone ? std::optional{beside.time_s.median / alone->time_s.median} : std::nullopt;
  }
};

/// An arrangement, all of whose points are ok.
struct Sharing {
  Outcome outcome;
  std::array<SideFindings, 2> sides;
  /// Of a split: the SMs in the proofs of both sides while both ran. None if a side has no proof.
  std::optional<std::vector<int>> shared_sm_ids{};

  [[nodiscard]] Arrangement arrangement() const { return outcome.arrangement; }
  [[nodiscard]] int first_count() const { return sides[0].beside.record->point.sms_requested; }
  [[nodiscard]] bool is(const Sharing& other) const {
    return sides[0].beside.record == other.sides[0].beside.record;
  }
  [[nodiscard]] std::optional<bool> is_disjoint() const {
    return shared_sm_ids ? std::optional{shared_sm_ids->empty()} : std::nullopt;
  }
  [[nodiscard]] bool overlaps() const { return is_disjoint() == false; }
  [[nodiscard]] double total_share() const { return sides[0].share + sides[1].share; }
};

/// An arrangement that was tried, and has no numbers.
struct FailedSharing {
  Arrangement arrangement;
  int first_count;
  const Measurement* cause;  ///< null if a point is missing

  [[nodiscard]] std::string reason() const {
    return cause != nullptr ? cause->reason() : "a point is missing";
  }
};

/// The split at which the first side is fastest while the deadlines are met.
struct DeadlineSplit {
  bool is_met;
  Sharing split;              ///< if they are not met, the one that came nearest
  std::vector<Note> notes{};  ///< which the co-run's notes have too
};

struct CorunFindings {
  std::string label;
  std::string caption;  ///< the label, and what tells it from other co-runs of that label
  /// The setup, device and unit of each side; no records. The limiter is that of the splits.
  std::array<Curve, 2> sides;
  std::array<std::optional<CurvePoint>, 2> whole{};  ///< each side alone on the whole device
  SharingGoal goal{};
  std::vector<const Record*> records{};  ///< whatever their status
  // By kind, and then by the first side's count.
  std::vector<Sharing> arrangements{};
  std::vector<FailedSharing> failures{};

  // An unfinished run has none of the answers below. None is a split that overlaps.

  /// It needs `whole`, and a split or cap with numbers if any was tried.
  std::optional<Sharing> verdict{};
  std::optional<Sharing> nearest_miss{};  ///< if only the deadlines keep it from having a verdict
  /// The greatest sum of shares, if most of the splits that were asked for count; but the split
  /// that meets the deadlines, if it `was_searched_for_deadlines`.
  std::optional<Sharing> best_split{};
  bool splits_tie = false;  ///< their sums of shares differ only by noise
  bool was_searched_for_deadlines = false;
  std::optional<DeadlineSplit> deadline_split{};
  std::vector<Note> notes{};

  [[nodiscard]] const DeviceInfo& device() const { return *sides[0].device; }
  [[nodiscard]] const std::string& name_of_side(std::size_t side) const {
    return sides.at(side).setup.label;
  }
  [[nodiscard]] bool is_of_commands() const { return sides[0].setup.is_by_wall_clock(); }
  [[nodiscard]] bool has_shares() const { return whole[0] && whole[1]; }
  [[nodiscard]] std::vector<Sharing> splits() const;
  /// In all of its arrangements, of which there must be one.
  [[nodiscard]] std::string latency_name(std::size_t side) const;
  /// Of a side beside its neighbour, in any arrangement; 0 without one.
  [[nodiscard]] double best_rate(std::size_t side) const;
  /// `shared`, if that has numbers.
  [[nodiscard]] const Sharing* by_default() const;
  /// In the goal's merit, over the default, as a fraction.
  [[nodiscard]] std::optional<double> gain_of(const Sharing& sharing) const;
  /// Whether the sides of its splits never shared an SM; none if a proof is missing, or there is no
  /// split.
  [[nodiscard]] std::optional<bool> is_disjoint() const;
};

/// One for each label, limiter, load and device that has records of both sides, in the order of
/// their first records. A `deadline` takes the place of the second side's own.
std::vector<CorunFindings> coruns_of(const Results& results, std::optional<Seconds> deadline = {});

/// "shared", "cap 96", "split 40 + 92".
std::string sharing_text(Arrangement arrangement, int first_count, const DeviceInfo& device);
std::string sharing_text(const Sharing& sharing, const DeviceInfo& device);

// In corun_notes.cpp.

/// On a co-run that has its answers; it adds those of `deadline_split` there too.
void add_notes(CorunFindings& corun);
/// Says which splits shared SMs, if any did.
std::optional<Note> overlap_note(const CorunFindings& corun);

}  // namespace smscale
