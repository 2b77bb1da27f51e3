#include "model/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace smscale {
namespace {

/// A share counts as decided once its interval reaches no further than this to the other side of
/// the aim. Without that, no number of samples would decide a count that lies right on it.
constexpr double indifference = 0.02;
constexpr double unknown_noise = 0.25;
constexpr std::size_t samples_for_noise = 3;
/// Beyond this noise, it is the host's.
constexpr double restless = 0.05;

const Measurement* find_in(const Evidence::Points& points, int count) {
  const auto found = points.find(count);
  return found != points.end() ? &found->second : nullptr;
}

/// Where that very point lies; the end if it is not one of them.
Evidence::Points::const_iterator place_in(const Evidence::Points& points,
                                          const Measurement& result) {
  return std::ranges::find(points, &result, [](const auto& point) { return &point.second; });
}

/// Nothing unless enough ranges or calls were timed singly.
std::optional<double> time_at_best_s(const Measurement& result) {
  constexpr std::size_t least_times = 50;
  const Metrics& metrics = result.metrics;
  if (metrics.timed_runs >= least_times && metrics.p2_s > 0) return metrics.p2_s;
  if (metrics.sampled != "call" || result.samples_s.size() < least_times) return {};
  return second_percentile(result.samples_s);
}

/// Whether even its fastest sample is too slow beside most of the whole device's. A host's noise
/// only ever slows a sample, so this holds where the intervals say nothing.
bool falls_short(const Measurement& run, const Measurement* whole, double share) {
  if (whole == nullptr) return false;
  std::vector<double> times_s = whole->samples_s;
  const auto slow = times_s.begin() + ((std::ssize(times_s) - 1) * 3 / 4);
  std::ranges::nth_element(times_s, slow);
  return *slow < (1 - indifference) * share * std::ranges::min(run.samples_s);
}

/// The least share on `more` SMs of work that keeps `share` on `fewer`. What it loses there is the
/// time of further waves of blocks, and more SMs need fewer of those.
double share_implied(double share, int fewer, int more, int all_sms) {
  const double of_large_grids =
      (std::ceil(1.0 * all_sms / more) - 1) / ((1.0 * all_sms / fewer) - 1);
  const double of_small_grids = 1 / std::floor(1.0 * more / fewer);
  const double part = std::min(std::max(of_large_grids, of_small_grids), 1.0);
  return 1 / (1 + (part * std::max((1 / share) - 1, 0.0)));
}

/// Where the host is restless, and slow for the whole run, that hides what the GPU needs once the
/// host is at its best.
double share_at_best(const Evidence& evidence, const Measurement& result) {
  const std::optional<double> own_s = time_at_best_s(result);
  if (!own_s || evidence.noise() <= restless || evidence.whole() == nullptr) return HUGE_VAL;
  return time_at_best_s(*evidence.whole()).value_or(*own_s) / *own_s;
}

/// Whether the visits to the counts from `first` to `last` reach the aim together, and beyond doubt
/// come close to it. A search looks often, so for that it takes three standard errors.
bool reach_together(const Evidence& evidence, int first, int last, double aim) {
  constexpr std::size_t least_visits = 8;
  constexpr double standard_errors = 3;
  constexpr double close = 0.05;
  std::vector<double> logs;
  for (const auto& [count, result] : evidence.curve) {
    if (count < first || count > last) continue;
    for (const double share : result.metrics.shares) logs.push_back(std::log(share));
  }
  if (logs.size() < least_visits || median(logs) < std::log(aim)) return false;
  const auto size = static_cast<double>(logs.size());
  const double centre = mean(logs);
  double squares = 0;
  for (const double one : logs) squares += (one - centre) * (one - centre);
  const double standard_error = std::sqrt(squares / (size - 1) / size);
  return centre - (standard_errors * standard_error) >= std::log(aim - close);
}

/// In a long search, one of the open counts will be lucky. But more SMs are no slower, so what
/// those from `first` to `last` say must also hold with all that lie above them.
bool is_borne_out(const Evidence& evidence, int first, int last, double aim) {
  // No search waits for a lower share, so its counts have had few looks.
  if (!evidence.has_wild_calls() || first == evidence.all_sms || aim < budget_share) return true;
  return reach_together(evidence, first, last, aim) &&
         reach_together(evidence, first, evidence.all_sms - 1, aim);
}

/// Whether a count that noise leaves open is enough on the word of a lower one. That must itself
/// seem enough, in many visits: a loss that can be seen may be of a kind that more SMs do not mend.
bool is_vouched_for(const Evidence& evidence, const Measurement& result, double aim) {
  constexpr std::size_t least_visits = 12;
  const double least = (1 - indifference) * aim;
  const auto own = place_in(evidence.curve, result);
  if (own == evidence.curve.end() || !evidence.has_shown_noise_over(restless) ||
      share_at_best(evidence, result) < least)
    return false;

  std::vector<double> on_the_way = result.metrics.shares;
  for (auto point = std::make_reverse_iterator(own); point != evidence.curve.rend(); ++point) {
    const Measurement& below = point->second;
    if (below.status != Status::ok) continue;
    const Estimate share = evidence.share_of(below);
    if (share.high < aim) return false;
    std::ranges::copy(below.metrics.shares, std::back_inserter(on_the_way));
    if (below.metrics.shares.size() >= least_visits && share.median >= aim &&
        median(on_the_way) >= aim && is_borne_out(evidence, point->first, own->first, aim) &&
        share_implied(share.low, below.sms, result.sms, evidence.all_sms) >= least) {
      return true;
    }
  }
  return false;
}

/// Of a point whose median reaches the aim.
bool is_sure_to_keep(const Evidence& evidence, const Measurement& result, double aim) {
  const auto own = place_in(evidence.curve, result);
  const bool is_clear =
      evidence.score_of(result, aim).low >= 1 - indifference &&
      (own == evidence.curve.end() || is_borne_out(evidence, own->first, own->first, aim));
  return is_clear || is_vouched_for(evidence, result, aim);
}

}  // namespace

bool is_of_a_rate(const Measurement& result) {
  return std::ranges::count(sampled_times, result.metrics.sampled) == 0;
}

const std::vector<double>* times_for_a_deadline(const Measurement& result) {
  if (!result.metrics.latencies_s.empty()) return &result.metrics.latencies_s;
  return is_of_a_rate(result) ? nullptr : &result.samples_s;
}

double time_to_meet_s(const Measurement& result) {
  const std::vector<double>& printed = result.metrics.latencies_s;
  return printed.empty() ? latency_of(result).p99_s : estimate(printed).high;
}

const Measurement* Evidence::whole() const {
  const Measurement* const result = find_in(curve, all_sms);
  return result != nullptr && result->status == Status::ok ? result : nullptr;
}

double Evidence::noise() const {
  if (whole() == nullptr || whole()->samples_s.size() < samples_for_noise) return unknown_noise;
  // With normal noise, 93% of the ratios of two samples lie within the span of the middle 80%.
  std::vector<double> times_s = whole()->samples_s;
  std::ranges::sort(times_s);
  const std::size_t tenth = times_s.size() / 10;
  return (times_s[times_s.size() - 1 - tenth] / times_s[tenth]) - 1;
}

bool Evidence::has_shown_noise_over(double level) const {
  return whole() != nullptr && whole()->samples_s.size() >= samples_for_noise && noise() > level;
}

bool Evidence::has_wild_calls() const {
  return has_shown_noise_over(wild_noise) && whole()->metrics.sampled == "call";
}

Estimate Evidence::share_of(const Measurement& result) const {
  const std::vector<double>& shares = result.metrics.shares;
  if (&result == whole() || shares.empty()) return Estimate::exactly(1);
  Estimate share = estimate(shares);
  share.low = std::min(share.low, share_at_best(*this, result));
  if (shares.size() >= visits_for_an_interval) return share;
  double margin = 1 + (noise() / std::sqrt(static_cast<double>(shares.size())));
  // The samples that a settled point is held against may themselves have met a streak.
  if (const Measurement* const again = find_in(settled, all_sms);
      again != nullptr && again->status == Status::ok && whole() != nullptr &&
      place_in(settled, result) != settled.end()) {
    const double change = median(again->samples_s) / median(whole()->samples_s);
    margin = std::max({margin, change, 1 / change});
  }
  share.low = std::min(share.low, share.median / margin);
  share.high = std::max(share.high, share.median * margin);
  return share;
}

Estimate Evidence::score_of(const Measurement& result, const Aim& aim) const {
  if (const double* const share = std::get_if<double>(&aim)) {
    return share_of(result).times(1 / *share);
  }
  const std::vector<double>* const times_s = times_for_a_deadline(result);
  if (times_s == nullptr) return {};
  const double deadline_s = std::get<Seconds>(aim).count();
  const Estimate time_s = estimate(*times_s);
  const double score = deadline_s / time_to_meet_s(result);
  // More samples can hardly mend a p99 that is far off.
  constexpr double far_off = 0.5;
  if (score < far_off) return Estimate::exactly(score);
  return {deadline_s / time_s.median, score, deadline_s / time_s.low};
}

Sufficiency Evidence::judge(const Measurement& result, const Aim& aim) const {
  if (result.status != Status::ok) return Sufficiency::unsure;
  const Estimate score = score_of(result, aim);
  const double* const share = std::get_if<double>(&aim);
  const double slack = share != nullptr ? indifference : 0;
  if (score.median < 1) return score.high < 1 + slack ? Sufficiency::too_few : Sufficiency::unsure;
  const bool is_sure = share != nullptr ? is_sure_to_keep(*this, result, *share) : score.low >= 1;
  return is_sure ? Sufficiency::enough : Sufficiency::unsure;
}

const Measurement* Evidence::witness(int count, const Aim& aim) const {
  const Measurement* const on_curve = find_in(curve, count);
  const Measurement* const run = find_in(settled, count);
  if (run == nullptr || (count == all_sms && on_curve != nullptr)) return on_curve;
  // A deadline needs no pair, so for that the setting always has the last word.
  if (on_curve == nullptr || run->status != Status::ok || std::holds_alternative<Seconds>(aim) ||
      judge(*run, aim) != Sufficiency::unsure) {
    return run;
  }
  const bool has_reached = score_of(*run, aim).median >= 1;
  const bool has_missed =
      noise() > restless ? falls_short(*run, whole(), std::get<double>(aim)) : !has_reached;
  const bool contradicts = judge(*on_curve, aim) == Sufficiency::enough ? has_missed : has_reached;
  return contradicts || on_curve->status != Status::ok ? run : on_curve;
}

int Evidence::refuted(const Aim& aim) const {
  int most = 0;
  for (const auto& [count, run] : settled) {
    const Measurement* const on_curve = find_in(curve, count);
    if (on_curve != nullptr && judge(*on_curve, aim) == Sufficiency::enough &&
        judge(*witness(count, aim), aim) != Sufficiency::enough) {
      most = count;
    }
  }
  return most;
}

Bracket Evidence::bracket(const Aim& aim) const {
  std::set<int> counts;
  for (const Points* points : {&curve, &settled}) {
    for (const auto& [count, result] : *points) counts.insert(count);
  }
  // Once the curve has been wrong, its word alone is not enough.
  const bool trusts_curve = refuted(aim) == 0;

  Bracket bracket;
  for (const int count : counts) {
    const Measurement& result = *witness(count, aim);
    if (result.status != Status::ok) continue;
    const Sufficiency verdict = judge(result, aim);
    if (verdict == Sufficiency::too_few) {
      bracket = {.too_few = count};
      continue;
    }
    if (bracket.least == 0) bracket.least = count;
    if (verdict == Sufficiency::enough &&
        (trusts_curve || settled.contains(count) || count == all_sms)) {
      bracket.enough = count;
      break;
    }
  }
  return bracket;
}

}  // namespace smscale
