#pragma once

#include <optional>
#include <span>
#include <vector>

#include "profile/like_calls.hpp"

namespace smscale {

/// Of a kernel's time, what must have samples on a count. The rest is taken to scale likewise.
inline constexpr double least_sampled_share = 0.8;

/// Deals SM counts to the calls that lack them, and tells when enough is known.
class Dealer {
 public:
  /// What one more pass costs, which decides how much it must bring.
  enum class Cost : std::uint8_t {
    a_pass,
    a_run,             ///< the program must start again
    a_run_for_itself,  ///< and that run has no other pass
  };

  /// `counts` are those below the whole GPU. With `samples`, every kernel gets that many on each.
  Dealer(std::vector<int> counts, std::optional<int> samples);

  /// That a point has at most.
  [[nodiscard]] std::size_t most_samples() const { return samples_.value_or(usual_samples); }

  [[nodiscard]] Deal deal(std::span<const LikeCalls> groups) const;

  /// An estimate, after so many `passes`. It is 0 once the profile is complete.
  [[nodiscard]] std::size_t passes_left(std::span<const LikeCalls> groups, std::size_t passes,
                                        Cost cost) const;

 private:
  static constexpr std::size_t usual_samples = 3;

  std::vector<int> deck_;  ///< so that its first few already outline a curve
  std::optional<std::size_t> samples_;
};

}  // namespace smscale
