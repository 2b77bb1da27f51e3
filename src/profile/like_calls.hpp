#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "profile/call_history.hpp"

namespace smscale {

/// Calls that do the same work, so that each can stand for all on its SM count. They have one name,
/// shape and range, the same launches before and after them, and take alike on the whole GPU.
///
/// A held call is compared with those on the whole GPU just before and after it, so the work may
/// drift. It refers to the history, which must outlive it.
struct LikeCalls {
  struct Sample {
    const PastCall* call;
    double reference_s;  ///< what that call would have taken on the whole GPU
  };
  /// What is known on one count.
  struct Count {
    std::vector<Sample> samples{};
    std::size_t pending = 0;  ///< held calls that still lack a reference after them
    std::vector<Unconfined> failures{};

    /// Whether it is no use to try again.
    [[nodiscard]] bool has_failed() const;
  };

  LikeCalls(std::vector<const PastCall*> in_order, const CallHistory& history);

  /// Of the calls on the whole GPU, those that did not take like the one before.
  [[nodiscard]] double changing_share() const;
  /// Whether its work changes too much from call to call for any to stand for another.
  [[nodiscard]] bool is_erratic() const;
  /// Why it has no number on that count, if a failure is the reason.
  [[nodiscard]] std::optional<Unconfined> failure_on(int sms) const;
  /// On the whole GPU, in a mean pass.
  [[nodiscard]] double time_s() const { return calls_per_pass * call_s; }

  std::vector<const PastCall*> calls;
  std::vector<const PastCall*> whole;   ///< those that were timed alone on the whole GPU
  std::vector<const PastCall*> unheld;  ///< those, and those of dealt passes that were only traced
  std::map<int, Count> counts;          ///< that of the whole GPU has only failures
  int all_sms;
  double calls_per_pass = 0;
  double call_s = 0;  ///< the median on the whole GPU; 0 if it is unknown
  std::size_t held_since_whole = 0;

 private:
  void add_whole(const PastCall& call, std::span<const PastCall* const> held_before);
  void add_last_held(std::span<const PastCall* const> held);

  std::size_t changes_ = 0;
  bool has_stand_in_ = false;  ///< for the first of `whole`
};

std::vector<LikeCalls> like_calls_of(const CallHistory& history);

}  // namespace smscale
