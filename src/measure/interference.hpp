#pragma once

// Whether another process disturbed a measurement.
//
// A GPU serves one process at a time, in slices. So while smscale waits for a run, it pings the GPU
// with an event in a stream of its own: that takes no SM, and returns in microseconds unless the
// GPU is another's. The probe gathers this where the GPU is; the judge decides what follows from
// it.

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>

#include "support/clock.hpp"

namespace smscale {

inline constexpr const char* used_by_another_process =
    "another process was using the GPU; run the same again when nvidia-smi shows it idle";

/// From the mildest on.
enum class Interference : std::uint8_t {
  none,
  /// Pings were late during the runs, but not after them. Runs can do that themselves, with a
  /// large memset, or by filling the bus or all of the hardware's queues.
  suspected,
  passed,  ///< another process used the idle GPU, and then stopped
  ongoing,
};

/// How to watch the idle GPU after a measurement.
struct IdleWatch {
  bool is_forced = false;  ///< even if no ping was late, and whatever the runs did to them
  double length = 1;       ///< after late pings; in multiples of the time that was spent waiting
  Seconds patience{};      ///< for another process to stop

  bool operator==(const IdleWatch&) const = default;
};

/// The GPU and the host's clock, as the probe sees them.
class Pinger {
 public:
  enum class Ping : std::uint8_t {
    event,
    roll_call,  ///< which also waits for every SM to be empty
  };

  virtual ~Pinger() = default;

  [[nodiscard]] virtual Clock::time_point now() const = 0;
  virtual void send(Ping ping) = 0;
  [[nodiscard]] virtual bool has_returned() const = 0;
};

class InterferenceProbe {
 public:
  /// Under MPS there are no slices: other clients share the SMs, and show only on the idle GPU.
  InterferenceProbe(std::unique_ptr<Pinger> pinger, bool uses_mps)
      : pinger_{std::move(pinger)}, uses_mps_{uses_mps} {}

  /// Forgets what it has seen.
  void restart();

  /// Spins until `is_done()`, and pings meanwhile. False if `deadline` came first. Several threads
  /// can wait at once.
  template <class Condition>
  [[nodiscard]] bool wait_until(Clock::time_point deadline, Condition is_done) {
    for (const Clock::time_point start = pinger_->now();;) {
      const Clock::time_point now = pinger_->now();
      const bool is_late = now > deadline;
      if (is_late || now - start > brief_wait) ping(Pinger::Ping::event);
      if (is_done()) return true;
      if (is_late) return false;
    }
  }

  /// Since `restart`, which must follow. This process's own work must have ended.
  [[nodiscard]] Interference report(const IdleWatch& watch);

 private:
  /// Work that ends so soon had the GPU, and a ping would add to the host's time for it.
  static constexpr Seconds brief_wait{30e-6};

  void ping(Pinger::Ping kind);
  /// Of a wait that has this length in all.
  [[nodiscard]] bool was_late(Seconds length) const;
  [[nodiscard]] bool stays_quiet_for(Seconds length);

  std::unique_ptr<Pinger> pinger_;
  bool uses_mps_;
  std::mutex mutex_;                       ///< for all below
  std::optional<Clock::time_point> sent_;  ///< of a ping that has not returned
  Clock::time_point counted_until_;        ///< of that ping's delay
  Clock::time_point next_ping_;
  Clock::time_point last_look_;
  Seconds waited_{};
  // Each stretch of that is judged by itself, so that a long wait dilutes nothing.
  Seconds stretch_{};
  Seconds lost_{};  ///< in this stretch
  bool had_late_stretch_ = false;
};

/// Decides it for the points of a run, and for the passes of a profile.
class InterferenceJudge {
 public:
  enum class Verdict : std::uint8_t { quiet, measure_again, disturbed };

  /// Forgets whether the last workload delayed the pings itself.
  void start_workload() { are_delays_its_own_ = false; }

  /// If not, measuring is likely to be in vain.
  [[nodiscard]] bool was_last_quiet() const { return was_last_quiet_; }

  /// For the next report.
  [[nodiscard]] IdleWatch watch() const;
  [[nodiscard]] Verdict judge(Interference seen);

 private:
  Verdict close_case(Verdict verdict);

  bool was_last_quiet_ = false;
  bool has_given_up_waiting_ = false;
  bool are_delays_its_own_ = false;
  // Of one measurement.
  int suspicions_ = 0;
  int sightings_ = 0;
};

}  // namespace smscale
