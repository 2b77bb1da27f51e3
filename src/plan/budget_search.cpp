#include "plan/budget_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include <fmt/ranges.h>

#include "plan/identity.hpp"
#include "plan/sweep_order.hpp"
#include "support/hash.hpp"

namespace smscale {
namespace {

/// To the budget and to the count below it, however clear their first visits were.
constexpr std::size_t confirming_visits = 3;
constexpr std::size_t counts_in_a_round = 2;

// Noise is fought with this many rounds, and this many visits to one count. Where those take little
// time, there are more, until the search has taken `patience_for` its work.
constexpr int least_rounds = 20;
constexpr int most_rounds = 300;
constexpr std::size_t least_visits_to_give_up = 8;
constexpr std::size_t most_visits_to_give_up = 60;
constexpr int confirming_rounds = 4;

constexpr std::ptrdiff_t most_failed_counts = 4;

Seconds patience_for(const PlannedCurve& curve) {
  if (!curve.command) return Seconds{6};
  // A whole run repeats whatever it writes or sends, so the number of those is known beforehand.
  return Seconds{curve.command->range.empty() ? 0 : 20};
}

/// How many times as long it goes on. A range of over a quarter of the device is hardly an answer.
double persistence_at(const Bracket& bracket, const Evidence& evidence) {
  const int open = bracket.enough.value_or(evidence.all_sms) - bracket.least;
  return evidence.has_wild_calls() && open > evidence.all_sms / 4 ? 5 : 1;
}

void append(std::vector<double>& to, const std::vector<double>& more) {
  to.insert(to.end(), more.begin(), more.end());
}

/// A point fails with any of its visits.
void add_visit(Measurement& point, Measurement visit, double share) {
  if (visit.status == Status::ok) {
    visit.metrics.shares = {std::round(1e6 * share) / 1e6};
    append(point.samples_s, visit.samples_s);
    append(point.metrics.shares, visit.metrics.shares);
    append(point.metrics.latencies_s, visit.metrics.latencies_s);
    // A visit has the tail of all before it, but only of this run's.
    if (visit.metrics.timed_runs <= point.metrics.timed_runs) {
      visit.metrics.p99_s = std::max(visit.metrics.p99_s, point.metrics.p99_s);
      visit.metrics.max_s = std::max(visit.metrics.max_s, point.metrics.max_s);
      visit.metrics.timed_runs = point.metrics.timed_runs;
    }
    visit.samples_s = std::move(point.samples_s);
    visit.metrics.shares = std::move(point.metrics.shares);
    visit.metrics.latencies_s = std::move(point.metrics.latencies_s);
  }
  point = std::move(visit);
}

void refuse_absurd_share(const Evidence& evidence, Measurement& point) {
  constexpr double most_share = 2;
  if (point.status != Status::ok || point.samples_s.size() < confirming_visits) return;
  const Estimate share = evidence.share_of(point);
  if (share.low <= most_share) return;
  point = without_result(
      Status::wrong,
      fmt::format("it seems {:.1f} times as fast as on the whole device, so it does other work, "
                  "such as answering with errors",
                  share.median));
}

}  // namespace

BudgetSearch::BudgetSearch(const PlannedCurve& curve, const MeasureSettings& settings,
                           Evidence known)
    : curve_{curve},
      listed_visits_{static_cast<std::size_t>(settings.samples.value_or(1))},
      evidence_{std::move(known)},
      random_{Hash{}.add(key_of(curve.work_id, curve.point(0))).value()} {
  std::ranges::copy(counts_between(curve.counts, 0, evidence_.all_sms), back_inserter(counts_));
  if (curve.deadline) aims_.emplace_back(*curve.deadline);
  aims_.emplace_back(budget_share);

  is_finished_ =
      evidence_.whole() != nullptr && evidence_.whole()->metrics.finished_search == signature();
}

std::string BudgetSearch::signature() const {
  return Hash{}
      .add(fmt::format("{} {} {} {}", fmt::join(counts_, ","), curve_.is_auto,
                       curve_.settled_by.has_value(), curve_.deadline.value_or(Seconds{}).count()))
      .hex();
}

std::size_t BudgetSearch::visits_to(int count) const {
  const auto point = evidence_.curve.find(count);
  return point != evidence_.curve.end() ? point->second.metrics.shares.size() : 0;
}

bool BudgetSearch::is_closed(int count) const {
  // Each failure can cost a timeout or a start, and fewer SMs are no likelier to do.
  std::ptrdiff_t failures = 0;
  for (auto point = evidence_.curve.lower_bound(count); point != evidence_.curve.end(); ++point) {
    const Status status = point->second.status;
    if (status == Status::ok) continue;
    if (point->first == count || status == Status::timeout || status == Status::stalled)
      return true;
    ++failures;
  }
  return failures >= most_failed_counts;
}

bool BudgetSearch::has_had(int count, double part) const {
  const Seconds spent = spent_on_.contains(count) ? spent_on_.at(count) : Seconds{};
  return spent >= part * patience_for(curve_);
}

bool BudgetSearch::is_spent(int count) const {
  const std::size_t visits = visits_to(count);
  return visits >= most_visits_to_give_up ||
         (visits >= least_visits_to_give_up && has_had(count, 0.3));
}

bool BudgetSearch::has_a_chance(int count, const Aim& aim) const {
  const std::size_t visits = visits_to(count);
  if (is_closed(count) || visits >= most_visits_to_give_up) return false;
  return visits < confirming_visits ||
         evidence_.score_of(evidence_.curve.at(count), aim).median >= 1;
}

std::vector<int> BudgetSearch::unvisited() const {
  std::vector<int> counts = counts_;
  std::erase_if(counts, [&](int count) {
    const std::size_t visits = visits_to(count);
    if (is_closed(count) || (curve_.is_auto && visits == 0)) return true;
    // Where visits are brief, each count gets an interval of its own.
    return visits >= listed_visits_ && (visits >= visits_for_an_interval || has_had(count, 0.03));
  });
  return counts;
}

std::vector<int> BudgetSearch::with_a_voucher(std::vector<int> counts, std::span<const int> open,
                                              const Aim& aim) const {
  const auto is_seen = [&](int count) { return is_closed(count) || visits_to(count) > 0; };
  const std::span unseen{open.begin(), std::ranges::find_if(open, is_seen)};
  if (!unseen.empty()) return {unseen[(unseen.size() - 1) / 2]};
  const auto lowest =
      std::ranges::find_if(open, [&](int count) { return has_a_chance(count, aim); });
  if (lowest != open.end() && std::ranges::count(counts, *lowest) == 0) counts.push_back(*lowest);
  return counts;
}

std::vector<int> BudgetSearch::undecided(const Aim& aim, const Bracket& bracket) const {
  if (bracket.too_few == evidence_.all_sms) return {};
  const std::span<const int> open =
      counts_between(counts_, bracket.too_few, bracket.enough.value_or(evidence_.all_sms));

  // A bisection, which stays at a count until that is decided. Counts that cannot be decided split
  // it in two: above them lies the safe end, and below them the other.
  const auto is_stuck = [&](int count) { return is_closed(count) || is_spent(count); };
  const std::span above{std::ranges::find_if(open.rbegin(), open.rend(), is_stuck).base(),
                        open.end()};
  const std::span below{open.begin(), std::ranges::find_if(open, is_stuck)};
  std::vector<int> counts;
  if (!above.empty()) counts.push_back(above[(above.size() - 1) / 2]);
  // Where every count can stay open, the lowest that seems enough may vouch for those above it.
  if (std::holds_alternative<double>(aim) && evidence_.has_shown_noise_over(wild_noise)) {
    return with_a_voucher(std::move(counts), open, aim);
  }
  if (!below.empty() && below.size() < open.size()) counts.push_back(below[below.size() / 2]);
  return counts;
}

std::vector<int> BudgetSearch::unconfirmed(const Aim& aim, const Bracket& bracket) const {
  std::vector<int> counts{bracket.enough.value_or(0), bracket.too_few};
  std::erase_if(counts, [&](int count) {
    if (count == 0 || count == evidence_.all_sms || is_closed(count) || is_spent(count))
      return true;
    // A search that stops at the first clear verdict would stop at a lucky one; and brief visits
    // can all fall into one streak.
    const Estimate score = evidence_.score_of(evidence_.curve.at(count), aim);
    constexpr double precise = 0.04;
    constexpr double hopeless = 0.85;
    const bool is_clear = std::holds_alternative<Seconds>(aim) || score.uncertainty() <= precise ||
                          score.high < hopeless;
    // A whole run is long enough to span streaks, and dear.
    const bool is_dear = patience_for(curve_) == Seconds{};
    return visits_to(count) >= confirming_visits && has_had(count, 0.1) &&
           (is_clear || (is_dear && visits_to(count) >= visits_for_an_interval));
  });
  return counts;
}

std::vector<int> BudgetSearch::next_counts() {
  std::vector<int> counts = unvisited();
  std::ranges::shuffle(counts, random_);
  if (counts.empty()) {
    const auto may_go_on = [&](int more_rounds, double more_time) {
      return rounds_ < least_rounds + more_rounds ||
             (spent_ < more_time * patience_for(curve_) && rounds_ < most_rounds + more_rounds);
    };
    const Evidence unsettled{evidence_.all_sms, evidence_.curve};
    for (const Aim& aim : aims_) {
      const Bracket bracket = unsettled.bracket(aim);
      const double persistence = persistence_at(bracket, evidence_);
      std::vector<int> more =
          may_go_on(0, persistence) ? undecided(aim, bracket) : std::vector<int>{};
      // A bisection that noise does not delay is over by then.
      const bool is_delayed = 2 * rounds_ > least_rounds;
      if ((more.empty() || is_delayed) && may_go_on(confirming_rounds, persistence + 0.2)) {
        std::ranges::copy(unconfirmed(aim, bracket), std::back_inserter(more));
      }
      for (const int count : more) {
        if (std::ranges::count(counts, count) == 0) counts.push_back(count);
      }
    }
    ++rounds_;
  }
  counts.resize(std::min(counts.size(), counts_in_a_round));
  return counts;
}

std::optional<int> BudgetSearch::next_to_settle() const {
  if (starts_left() == 0) return {};
  const bool is_last = starts_left() == 1;
  for (const Aim& aim : aims_) {
    if (const auto count = count_to_confirm(evidence_, counts_, aim, is_last)) return count;
  }
  for (const Aim& aim : aims_) {
    if (const auto count = count_to_undercut(evidence_, counts_, aim)) return count;
  }
  return {};
}

std::vector<Visit> BudgetSearch::next_round() {
  const Visit whole{evidence_.all_sms};
  if (is_finished_) return {};
  if (!std::exchange(has_begun_, true)) return {whole};
  const auto voids_all = [](const auto& point) {
    return point.second.status == Status::wrong || point.second.status == Status::disturbed;
  };
  if (evidence_.whole() == nullptr || std::ranges::any_of(evidence_.curve, voids_all) ||
      std::ranges::any_of(evidence_.settled, voids_all)) {
    return {};
  }

  if (!settled_whole_s_) {
    std::vector<Visit> round;
    for (const int count : next_counts()) round.push_back({count});
    if (!round.empty() || visits_to(whole.count) < std::max(confirming_visits, listed_visits_)) {
      round.push_back(whole);
      std::ranges::shuffle(round, random_);
      return round;
    }
  }

  const std::optional<int> count = next_to_settle();
  if (!count) return {};
  // The program that has given the curve still runs, and has the whole device.
  return {{settled_whole_s_ ? *count : whole.count, true}};
}

void BudgetSearch::add(std::span<const Visit> round, std::span<const Measurement> results,
                       Seconds took) {
  spent_ += took;
  std::optional<double> whole_s = settled_whole_s_;
  for (std::size_t i = 0; i < round.size(); ++i) {
    if (round[i].count != evidence_.all_sms) continue;
    whole_s.reset();
    if (results[i].status == Status::ok) whole_s = median(results[i].samples_s);
  }

  for (std::size_t i = 0; i < round.size(); ++i) {
    const auto& [count, settles] = round[i];
    const bool is_ok = results[i].status == Status::ok;
    if (is_ok && !whole_s) continue;
    Evidence::Points& points = settles ? evidence_.settled : evidence_.curve;
    // A settled point has one visit, so that its share keeps the whole margin of the noise.
    if (settles) points.erase(count);
    add_visit(points[count], results[i], is_ok ? *whole_s / median(results[i].samples_s) : 0);
    refuse_absurd_share(evidence_, points[count]);
    spent_on_[count] += took;
    if (settles && count != evidence_.all_sms) ++starts_;
    if (settles && count == evidence_.all_sms) settled_whole_s_ = whole_s;
    if (settles && !whole_s) starts_ = most_settling_starts;
  }
}

std::size_t BudgetSearch::likely_visits() const {
  if (is_finished_ || settled_whole_s_) return 0;
  if (counts_.empty())
    return confirming_visits - std::min(visits_to(evidence_.all_sms) + 1, confirming_visits);
  std::size_t listed = 0;
  for (const int count : unvisited())
    listed += std::max(listed_visits_, visits_to(count) + 1) - visits_to(count);
  const int bisecting = curve_.is_auto ? static_cast<int>(std::bit_width(counts_.size())) : 0;
  const int rounds = std::max(bisecting + confirming_rounds - rounds_, 1);
  return listed + ((listed + 1) / counts_in_a_round) + (3 * static_cast<std::size_t>(rounds));
}

std::size_t BudgetSearch::most_visits() const {
  const std::size_t listed = curve_.is_auto && listed_visits_ == 1 ? 0 : counts_.size();
  const std::size_t rounds = counts_.empty() ? 0 : least_rounds + confirming_rounds;
  return confirming_visits + ((1 + (2 * listed)) * listed_visits_) +
         ((1 + std::min(counts_.size(), counts_in_a_round)) * rounds);
}

}  // namespace smscale
