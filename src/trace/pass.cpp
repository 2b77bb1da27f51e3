#include "trace/pass.hpp"

#include <algorithm>
#include <cmath>

namespace smscale {

std::optional<int> Deal::count_for(Site site, std::uint64_t position) const {
  if (const auto known = by_site.find(site); known != by_site.end()) {
    const auto dealt = known->second.find(position);
    return dealt != known->second.end() ? std::optional{dealt->second} : std::nullopt;
  }
  constexpr std::uint64_t period = most_held_in_a_row + 1;
  const std::uint64_t turn = position - (position / period) - 1;
  return position % period != 0 && turn < deck.size() ? std::optional{deck[turn]} : std::nullopt;
}

double TracedCall::time_s() const {
  double sum_s = 0;
  for (const Portion& portion : portions) sum_s += portion.time_s;
  return sum_s;
}

double unlikeness(double one_s, double other_s) {
  constexpr double most_share = 0.1;
  constexpr double jitter_s = 2e-6;
  return std::abs(one_s - other_s) / ((most_share * std::min(one_s, other_s)) + jitter_s);
}

double Pass::time_s() const {
  double sum_s = 0;
  for (const TracedCall& call : calls) sum_s += static_cast<double>(call.repeats) * call.time_s();
  return sum_s;
}

}  // namespace smscale
