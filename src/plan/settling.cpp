#include <algorithm>

#include "plan/budget_search.hpp"
#include "plan/sweep_order.hpp"

namespace smscale {
namespace {

/// A program that is not told its count can take a quarter longer, and that is with a margin.
constexpr double most_gain_from_being_told = 1.33;
/// Beyond this, samples of two processes cannot show that fewer SMs are enough.
constexpr double most_noise_to_undercut = 0.1;

}  // namespace

std::optional<int> count_to_confirm(const Evidence& evidence, std::span<const int> counts,
                                    const Aim& aim, bool is_last) {
  const std::optional<int> enough = evidence.bracket(aim).enough;
  if (!enough) return {};
  const bool is_whole = enough == evidence.all_sms;
  if (!is_whole && !evidence.settled.contains(*enough)) return enough;

  const int refuted = evidence.refuted(aim);
  if (refuted == 0 || refuted > *enough) return {};
  const int tried = std::prev(evidence.settled.lower_bound(*enough))->first;
  std::span<const int> left = counts_between(counts, tried, *enough);
  // No program gains more than in proportion.
  const Measurement& run = evidence.settled.at(tried);
  const double score = run.status == Status::ok ? evidence.score_of(run, aim).median : 1;
  while (left.size() > 1 && left.front() * score < tried) left = left.subspan(1);
  if (left.empty()) return {};
  return is_last && is_whole ? left[left.size() / 2] : left.front();
}

std::optional<int> count_to_undercut(const Evidence& evidence, std::span<const int> counts,
                                     const Aim& aim) {
  const std::optional<int> enough = evidence.bracket(aim).enough;
  const bool is_share = std::holds_alternative<double>(aim);
  if (!enough || (is_share && evidence.noise() > most_noise_to_undercut)) return {};

  const auto above = evidence.settled.lower_bound(*enough);
  const int tried = above == evidence.settled.begin() ? 0 : std::prev(above)->first;
  std::span<const int> left = counts_between(counts, tried, *enough);
  const auto hopeless = std::ranges::find_if(left.rbegin(), left.rend(), [&](int count) {
    const auto point = evidence.curve.find(count);
    return point != evidence.curve.end() && point->second.status == Status::ok &&
           evidence.score_of(point->second, aim).median * most_gain_from_being_told < 1;
  });
  left = {hopeless.base(), left.end()};
  if (left.empty()) return {};

  // Where the setting has beaten the curve and lost nothing at all, the budget may lie well below.
  constexpr double level = 0.99;
  const auto point = evidence.curve.find(*enough);
  const bool is_level =
      above != evidence.settled.end() && evidence.share_of(above->second).median >= level &&
      (point == evidence.curve.end() || evidence.judge(point->second, aim) != Sufficiency::enough);
  return is_level ? left[left.size() / 2] : left.back();
}

}  // namespace smscale
