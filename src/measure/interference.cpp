#include "measure/interference.hpp"

#include <algorithm>
#include <utility>

namespace smscale {
namespace {

using namespace std::chrono_literals;

/// On Hopper a ping takes up to 30 µs beside a full memory bus, and the briefest slice 280 µs.
constexpr Seconds late_ping = 100us;
constexpr Seconds between_pings = 50us;
/// A longer gap between two looks is the host's own time.
constexpr Seconds longest_look = 2ms;

/// To move a median by 3%, half of the samples must lose that much.
constexpr double most_lost_share = 0.01;
/// One whole slice is over that share of it.
constexpr Seconds longest_stretch = 150ms;

/// It spans the pauses of a training loop, and a display's frame.
constexpr Seconds least_idle_watch = 25ms;
constexpr Seconds most_idle_watch = 5s;
constexpr double routine_watch_length = 0.1;

constexpr Seconds first_patience = 2s;
/// Short, so that a run beside a process that stays ends soon, and says so.
constexpr Seconds later_patience = 100ms;
constexpr int most_tries = 3;

}  // namespace

void InterferenceProbe::restart() {
  const std::scoped_lock lock{mutex_};
  last_look_ = counted_until_ = pinger_->now();
  waited_ = stretch_ = lost_ = {};
  had_late_stretch_ = false;
}

void InterferenceProbe::ping(Pinger::Ping kind) {
  const std::unique_lock lock{mutex_, std::try_to_lock};
  if (!lock) return;
  Clock::time_point now = pinger_->now();
  const Seconds look = std::min<Seconds>(now - std::exchange(last_look_, now), longest_look);
  waited_ += look;
  stretch_ += look;
  if (stretch_ > longest_stretch) {
    had_late_stretch_ = was_late(stretch_);
    stretch_ = lost_ = {};
  }
  if (!sent_) {
    if (now < next_ping_) return;
    pinger_->send(kind);
    sent_ = counted_until_ = now = pinger_->now();
  }
  // The time is read before each look, so a pause of the host makes no ping late.
  for (; !pinger_->has_returned(); now = pinger_->now()) {
    if (now - *sent_ < late_ping) continue;
    lost_ += now - std::exchange(counted_until_, now);
    return;
  }
  sent_.reset();
  next_ping_ = from_now(between_pings, now);
}

bool InterferenceProbe::was_late(Seconds length) const {
  return had_late_stretch_ || lost_ > most_lost_share * std::min(length, longest_stretch);
}

bool InterferenceProbe::stays_quiet_for(Seconds length) {
  restart();
  for (const auto end = from_now(length, pinger_->now());
       !was_late(length) && pinger_->now() < end;) {
    ping(uses_mps_ ? Pinger::Ping::roll_call : Pinger::Ping::event);
  }
  return !was_late(length);
}

Interference InterferenceProbe::report(const IdleWatch& watch) {
  const bool was_delayed = !watch.is_forced && was_late(waited_);
  if (!was_delayed && !watch.is_forced && !uses_mps_) return Interference::none;

  const double length = was_delayed ? watch.length : routine_watch_length;
  if (stays_quiet_for(std::clamp(length * waited_, least_idle_watch, most_idle_watch))) {
    return was_delayed ? Interference::suspected : Interference::none;
  }
  for (const auto end = from_now(watch.patience, pinger_->now()); pinger_->now() < end;) {
    if (stays_quiet_for(least_idle_watch)) return Interference::passed;
  }
  return Interference::ongoing;
}

IdleWatch InterferenceJudge::watch() const {
  // The length doubles, so that no process with a steady beat falls between all of the watches.
  return {.length = static_cast<double>(1 << suspicions_),
          .patience = has_given_up_waiting_ ? later_patience : first_patience};
}

InterferenceJudge::Verdict InterferenceJudge::judge(Interference seen) {
  if (seen == Interference::none) return close_case(Verdict::quiet);
  if (seen == Interference::suspected) {
    if (!are_delays_its_own_ && ++suspicions_ < most_tries) return Verdict::measure_again;
    // A process that was seen a moment ago is the likelier cause.
    are_delays_its_own_ |= sightings_ == 0;
    return close_case(are_delays_its_own_ ? Verdict::quiet : Verdict::disturbed);
  }
  suspicions_ = 0;
  const bool may_be_over = seen == Interference::passed && ++sightings_ < most_tries;
  return may_be_over ? Verdict::measure_again : close_case(Verdict::disturbed);
}

InterferenceJudge::Verdict InterferenceJudge::close_case(Verdict verdict) {
  suspicions_ = sightings_ = 0;
  was_last_quiet_ = verdict == Verdict::quiet;
  has_given_up_waiting_ = !was_last_quiet_;
  return verdict;
}

}  // namespace smscale
