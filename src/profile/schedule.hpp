#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "experiment/counts.hpp"
#include "profile/dealer.hpp"

namespace smscale {

struct ProfileSettings {
  Counts sms{"8..max:8"};
  std::optional<int> samples{};  ///< of each kernel on each count; or else what its share deserves
};

/// From what a user has given. Throws InputError.
ProfileSettings profile_settings(const std::optional<std::string>& sms,
                                 std::optional<std::int64_t> passes);

/// Decides what each pass of a profile does: first it warms up, then its calls are dealt SM counts.
class Schedule {
 public:
  explicit Schedule(ProfileSettings settings) : settings_{std::move(settings)} {}
  Schedule(const Schedule&) = delete;
  Schedule& operator=(const Schedule&) = delete;

  /// Nothing when the profile is complete.
  [[nodiscard]] std::optional<PassRequest> next() const;

  /// Takes the pass that `next` asked for. False if it was a warm-up, or must be measured again.
  /// Throws ProgramError if another process keeps using the GPU, or past `most_kernels`.
  bool accept(const Pass& pass);

  /// The program has ended, and must start again for any more passes.
  void note_end_of_run();

  // These are known after the first pass.

  /// As they were asked for; some may be past the device's.
  [[nodiscard]] const std::vector<int>& counts() const { return counts_; }
  [[nodiscard]] const CallHistory& history() const { return history_; }
  [[nodiscard]] const std::vector<LikeCalls>& groups() const { return groups_; }
  [[nodiscard]] std::size_t most_samples() const { return dealer_.most_samples(); }
  [[nodiscard]] bool is_a_pass_a_run() const { return passes_of_last_run_ == 1; }
  /// An estimate, which is 0 only once the profile is complete.
  [[nodiscard]] std::size_t passes_left() const { return passes_left_; }
  [[nodiscard]] std::size_t planned_passes() const { return history_.passes() + passes_left_; }
  /// Likewise, at the end of a run.
  [[nodiscard]] std::size_t runs_left() const;

 private:
  void plan(const DeviceInfo& device);
  void accept_warm_up(const Pass& pass);
  bool accept_dealt(const Pass& pass);
  [[nodiscard]] bool is_warm() const { return is_steady_ && passes_of_run_ >= warm_ups_; }

  ProfileSettings settings_;
  std::vector<int> counts_;
  Dealer dealer_{{}, {}};
  CallHistory history_;
  std::vector<LikeCalls> groups_;
  std::size_t passes_left_ = 1;

  bool is_steady_ = false;
  std::size_t warm_ups_ = 0;  ///< that a new run needs
  std::size_t passes_of_run_ = 0;
  std::size_t passes_of_last_run_ = 0;
  std::vector<KernelId> last_kernels_;

  // What earlier passes have shown.
  FactsBySignature facts_;
  InterferenceJudge interference_;
  Seconds warm_up_time_{};
  ThrottleController throttling_;
  Seconds rest_{};
};

}  // namespace smscale
