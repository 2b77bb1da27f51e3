#include "profile/stake.hpp"

#include <algorithm>
#include <functional>

#include "model/statistics.hpp"

namespace smscale {
namespace {

template <class Time>
std::vector<double> means_of_stretches_s(const std::vector<const PastCall*>& calls,
                                         std::size_t most, Time time_of) {
  std::vector<double> sums_s(std::min(most, calls.size()));
  std::vector<double> repeats(sums_s.size());
  for (std::size_t i = 0; i < calls.size(); ++i) {
    const std::size_t stretch = i * sums_s.size() / calls.size();
    sums_s[stretch] += static_cast<double>(calls[i]->repeats) * time_of(*calls[i]);
    repeats[stretch] += static_cast<double>(calls[i]->repeats);
  }
  std::ranges::transform(sums_s, repeats, sums_s.begin(), std::divides{});
  return sums_s;
}

}  // namespace

Stake::Stake(const LikeCalls& like, std::size_t code, double launches, const Schedule& schedule)
    : like_{like},
      code_{code},
      launches_{launches},
      history_{schedule.history()},
      most_samples_{schedule.most_samples()} {
  if (like.whole.empty()) {
    const PastCall& first = *like.calls.front();
    if (first.total_s > 0) time_s_ = launches * (like.call_s * own_s(first) / first.total_s);
    return;
  }
  whole_samples_s_ = means_of_stretches_s(like.unheld, most_samples_,
                                          [&](const PastCall& call) { return own_s(call); });
  usual_total_s_ =
      median(means_of_stretches_s(like.unheld, most_samples_, std::mem_fn(&PastCall::total_s)));
  time_s_ = launches * median(whole_samples_s_);
}

std::vector<double> Stake::samples_s(int sms) const {
  if (sms == like_.all_sms) return whole_samples_s_;
  const auto count = like_.counts.find(sms);
  if (like_.whole.empty() || count == like_.counts.end() || like_.is_erratic()) return {};
  const auto is_recorded = [](const auto& sample) { return sample.call->is_recorded_graph; };
  const bool has_exact = !std::ranges::all_of(count->second.samples, is_recorded);
  std::vector<double> samples;
  for (const auto& [call, reference_s] : count->second.samples) {
    if (has_exact && call->is_recorded_graph) continue;
    if (samples.size() == most_samples_) break;
    samples.push_back(own_s(*call) * drift_to_undo(reference_s));
  }
  return samples;
}

const PastCall& Stake::call_on(int sms) const {
  return sms == like_.all_sms ? *like_.whole.back() : *like_.counts.at(sms).samples.front().call;
}

double Stake::own_s(const PastCall& call) const {
  double sum_s = 0;
  for (const Portion& portion : call.portions) {
    if (history_.code_of(portion.kernel) == code_) sum_s += portion.time_s;
  }
  return sum_s;
}

/// A small difference is jitter, which a held call does not have in proportion.
double Stake::drift_to_undo(double reference_s) const {
  constexpr double jitter_s = 0.5e-6;
  const double drifted_s =
      std::clamp(usual_total_s_, reference_s - jitter_s, reference_s + jitter_s);
  return drifted_s > 0 ? usual_total_s_ / drifted_s : 1;
}

}  // namespace smscale
