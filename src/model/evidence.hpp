#pragma once

// Which counts are enough for a program, for the search and the analysis alike.
//
// A program's speed drifts by tens of percent with its host. So each visit to a count is paired
// with one to the whole device, and what counts is the ratio of the two: the visit's share.

#include <cstdint>
#include <map>
#include <optional>
#include <variant>

#include "model/record.hpp"
#include "model/statistics.hpp"

namespace smscale {

/// A share of the speed on the whole device, or a deadline.
using Aim = std::variant<double, Seconds>;

/// The share that every budget is for, unless another is named.
inline constexpr int budget_share_percent = 95;
inline constexpr double budget_share = budget_share_percent / 100.0;

/// From so many visits on, they tell their own noise.
inline constexpr std::size_t visits_for_an_interval = 5;

/// Noise that can leave every count open.
inline constexpr double wild_noise = 0.1;

enum class Sufficiency : std::uint8_t { too_few, unsure, enough };

/// Whether its samples are one over a printed rate.
bool is_of_a_rate(const Measurement& result);

/// The times that a deadline is held against: the printed latencies, or else the samples. Null
/// where the samples are of a rate.
const std::vector<double>* times_for_a_deadline(const Measurement& result);
/// The one of them that must meet it: the high end of the latencies' interval, or else the p99 of
/// single runs, ranges or calls.
double time_to_meet_s(const Measurement& result);

/// What is known of the fewest SMs that are enough. The counts are those that were asked for.
struct Bracket {
  std::optional<int> enough{};  ///< the fewest that are sure to be
  int least = 0;                ///< the fewest that may be
  int too_few = 0;              ///< the most below those that are sure not to be; 0 for none
};

/// The points of one program, by the counts that were asked for.
struct Evidence {
  using Points = std::map<int, Measurement>;

  int all_sms = 0;
  Points curve{};
  /// Under the setting that a user deploys, where `curve` is not. Each is of another process than
  /// the samples of the whole device, and so is paired with them only loosely.
  Points settled{};

  /// Null unless it is ok.
  [[nodiscard]] const Measurement* whole() const;
  /// How far the share of one visit can be off, as a fraction.
  [[nodiscard]] double noise() const;
  /// False while there are too few samples to tell, when `noise` assumes much.
  [[nodiscard]] bool has_shown_noise_over(double level) const;
  /// Whether it is a function whose noise is wild. Its usual few seconds then decide little, so its
  /// search may go on for longer, and a count must show more to be enough.
  [[nodiscard]] bool has_wild_calls() const;
  /// Of one of its points that is ok.
  [[nodiscard]] Estimate share_of(const Measurement& result) const;
  /// Likewise; 1 if it just reaches the aim.
  [[nodiscard]] Estimate score_of(const Measurement& result, const Aim& aim) const;
  [[nodiscard]] Sufficiency judge(const Measurement& result, const Aim& aim) const;

  /// The point that decides on a count: the settled one, unless noise leaves that open. Null if
  /// there is none.
  [[nodiscard]] const Measurement* witness(int count, const Aim& aim) const;
  /// The most SMs that were enough on the curve, but not once settled; 0 if there are none.
  [[nodiscard]] int refuted(const Aim& aim) const;
  [[nodiscard]] Bracket bracket(const Aim& aim) const;
};

}  // namespace smscale
