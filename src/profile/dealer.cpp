#include "profile/dealer.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <utility>

namespace smscale {
namespace {

/// Of the time, what may be left without its curves.
constexpr double most_share_left = 0.02;
/// What has not been called for so many passes may never be again.
constexpr std::size_t passes_until_gone = 10;

/// The fewest first, and then always the one that is farthest from those so far.
std::vector<int> coarse_to_fine(std::vector<int> counts) {
  std::ranges::sort(counts);
  std::vector<int> deck;
  const double top = counts.empty() ? 0 : counts.back() + 1;
  const auto distance = [&](int count) {
    double least = std::log(top / count);
    for (const int other : deck) least = std::min(least, std::abs(std::log(1.0 * other / count)));
    return least;
  };
  while (!counts.empty()) {
    const auto farthest = std::ranges::max_element(counts, {}, distance);
    deck.push_back(*farthest);
    counts.erase(farthest);
  }
  return deck;
}

/// In a long profile, what only one pass has had is no likelier to come again.
bool is_gone(const LikeCalls& like, std::size_t passes) {
  const std::size_t last = like.calls.back()->pass;
  return (like.calls.front()->pass == last ? 0 : last) + passes_until_gone < passes;
}

bool is_hopeless(const LikeCalls& like) {
  return like.is_erratic() || like.failure_on(like.all_sms);
}

bool has_changed(const LikeCalls& like) { return like.changing_share() > 0.1; }

/// After so many references. Work that has changed gets more of them, and at no steady beat, or
/// work that takes turns would look steady.
std::size_t held_in_a_row(const LikeCalls& like, std::size_t references) {
  return has_changed(like) ? 1 + (references % 2) : most_held_in_a_row;
}

/// A graph's first call on each count is recorded, which only tells how its time divides.
std::size_t extra_rounds(const LikeCalls& like) {
  return std::ranges::any_of(like.calls, &PastCall::is_recorded_graph) ? 1 : 0;
}

/// Whether one sample on each count will do.
bool needs_few_samples(const LikeCalls& like, double all_s) {
  constexpr std::uint64_t nodes_that_even_out = 32;
  std::uint64_t nodes = 0;
  for (const Portion& portion : like.calls.front()->portions) nodes += portion.calls;
  const bool is_minor = like.calls_per_pass < 3 && 10 * like.time_s() < all_s;
  return is_minor || nodes >= nodes_that_even_out;
}

std::size_t rounds_done(const LikeCalls::Count& count) {
  const auto recorded = std::ranges::count_if(
      count.samples, [](const auto& sample) { return sample.call->is_recorded_graph; });
  // A graph is recorded again where its records were lost.
  return count.samples.size() + count.pending - (recorded == 2 ? 1 : 0);
}

/// The counts that it must still be dealt, round by round.
std::vector<int> lacking(const LikeCalls& like, std::span<const int> deck, std::size_t samples) {
  std::vector<int> counts;
  for (std::size_t round = 0; round < samples; ++round) {
    for (const int sms : deck) {
      const auto known = like.counts.find(sms);
      if (known == like.counts.end() ||
          (!known->second.has_failed() && known->second.failures.size() < 2 * samples &&
           rounds_done(known->second) <= round)) {
        counts.push_back(sms);
      }
    }
  }
  return counts;
}

/// Until it has so many samples on each count of `deck`.
std::size_t calls_left(const LikeCalls& like, std::span<const int> deck, std::size_t samples) {
  if (is_hopeless(like)) return 0;
  const std::size_t held = lacking(like, deck, samples).size();
  const bool awaits_reference = std::ranges::any_of(like.counts, [&](const auto& count) {
    return count.second.pending > 0 && count.second.samples.size() < samples;
  });
  const std::size_t references =
      (held / held_in_a_row(like, 0)) + (awaits_reference || like.whole.empty() ? 1 : 0);
  const std::size_t on_all = samples - std::min(samples, like.whole.size() + extra_rounds(like));
  return held + std::max(references, on_all);
}

/// In a run that spends much of its time on launches that it calls often, the others only set it
/// up. So does the first call of a loop, which is cold.
class SetUp {
 public:
  SetUp(std::span<const LikeCalls> groups, double all_s) {
    for (const LikeCalls& like : groups) {
      Launch& launch = launches_[like.calls.front()->site.launch];
      launch.calls += like.calls_per_pass;
      launch.time_s += like.time_s();
      if (like.calls_per_pass >= often) launch.in_loops_s += like.time_s();
    }
    double repeated_s = 0;
    for (const Launch& launch : std::views::values(launches_)) {
      if (launch.calls >= often) repeated_s += launch.time_s;
    }
    has_main_loop_ = 4 * repeated_s >= all_s;
  }

  [[nodiscard]] bool includes(const LikeCalls& like) const {
    constexpr double seldom = 3;
    const Launch& launch = launches_.at(like.calls.front()->site.launch);
    const bool follows_loop = launch.in_loops_s >= least_sampled_share * launch.time_s;
    return has_main_loop_ && (follows_loop ? like.calls_per_pass : launch.calls) <= seldom;
  }

 private:
  static constexpr double often = 20;  ///< enough for a curve in one pass

  struct Launch {
    double calls = 0;
    double time_s = 0;
    double in_loops_s = 0;
  };
  std::map<std::uint64_t, Launch> launches_;
  bool has_main_loop_;
};

}  // namespace

Dealer::Dealer(std::vector<int> counts, std::optional<int> samples)
    : deck_{coarse_to_fine(std::move(counts))}, samples_{samples} {}

Deal Dealer::deal(std::span<const LikeCalls> groups) const {
  Deal deal;
  for (std::size_t round = 0; round < most_samples(); ++round) {
    deal.deck.insert(deal.deck.end(), deck_.begin(), deck_.end());
  }
  // A site's next calls are taken to be like those of the last pass that had it.
  std::map<Site, std::size_t> last_passes;
  for (const LikeCalls& like : groups) {
    for (const PastCall* call : like.calls) {
      last_passes[call->site] = std::max(last_passes[call->site], call->pass);
    }
  }
  for (const LikeCalls& like : groups) {
    std::vector<int> counts;
    if (!is_hopeless(like)) counts = lacking(like, deck_, most_samples() + extra_rounds(like));
    auto next = counts.begin();
    std::size_t in_a_row = like.whole.empty() ? most_held_in_a_row : like.held_since_whole;
    std::size_t on_all = like.whole.size();
    for (const PastCall* call : like.calls) {
      if (call->pass != last_passes[call->site]) continue;
      auto& of_site = deal.by_site[call->site];
      if (next != counts.end() && in_a_row < held_in_a_row(like, on_all)) {
        of_site[call->position] = *next++;
        ++in_a_row;
      } else if (std::exchange(in_a_row, 0) > 0 || on_all < most_samples()) {
        of_site[call->position] = like.all_sms;
        ++on_all;
      }
    }
  }
  return deal;
}

std::size_t Dealer::passes_left(std::span<const LikeCalls> groups, std::size_t passes,
                                Cost cost) const {
  if (passes > (4 * most_samples() * (deck_.size() + 1)) + passes_until_gone) return 0;
  double all_s = 0;
  for (const LikeCalls& like : groups) all_s += like.time_s();
  const SetUp set_up{groups, all_s};

  std::multimap<std::size_t, double, std::greater<>> times_by_passes;
  for (const LikeCalls& like : groups) {
    if (like.calls_per_pass == 0 || is_gone(like, passes)) continue;
    std::span deck{deck_};
    std::size_t samples = most_samples();
    if (!samples_) {
      // Where the work changes, a single sample could be of an odd call.
      if (!has_changed(like) && (needs_few_samples(like, all_s) || cost != Cost::a_pass)) {
        samples = 1;
      }
      if (cost == Cost::a_run_for_itself && set_up.includes(like) && !deck.empty()) {
        deck = deck.first(1);
      }
    }
    if (cost == Cost::a_pass) samples += extra_rounds(like);
    const double left = static_cast<double>(calls_left(like, deck, samples)) / like.calls_per_pass;
    times_by_passes.emplace(static_cast<std::size_t>(std::ceil(left)), like.time_s());
  }

  // So that work which differs between passes shows itself.
  const std::size_t least_passes = cost == Cost::a_pass ? 3 : 1;
  const std::size_t least_left = least_passes - std::min(least_passes, passes);
  double left_s = 0;
  for (const auto& [left, time_s] : times_by_passes) {
    left_s += time_s;
    if (samples_ || left_s > most_share_left * all_s) return std::max(left, least_left);
  }
  return least_left;
}

}  // namespace smscale
