#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "experiment/counts.hpp"
#include "trace/pass.hpp"

namespace smscale {

struct ProfileSettings {
  Counts sms{"8..max:8"};
  int passes = 3;  ///< of each count
  std::uint64_t seed = 1;
};

/// From what a user has given. Throws InputError.
ProfileSettings profile_settings(const std::optional<std::string>& sms,
                                 std::optional<std::int64_t> passes);

/// Decides what each pass of a profile does: first it warms up, then each pass has one SM count.
class Schedule {
 public:
  explicit Schedule(ProfileSettings settings) : settings_{std::move(settings)} {}

  /// Nothing when the profile is complete.
  [[nodiscard]] std::optional<PassRequest> next() const;

  /// Takes the pass that `next` asked for. False if it was a warm-up, or must be measured again.
  /// Throws ProgramError if another process keeps using the GPU.
  bool accept(const Pass& pass);

  /// The program has ended, and will start again.
  void note_restart();

  // These are known after the first pass.

  /// As they were asked for; some may be past the device's.
  [[nodiscard]] const std::vector<int>& counts() const { return counts_; }
  [[nodiscard]] std::size_t planned_passes() const { return planned_passes_; }
  [[nodiscard]] std::size_t passes_left() const { return queue_.size(); }
  /// Of the program; it needs a restart.
  [[nodiscard]] std::size_t runs_left() const;
  /// What the passes that are left take beyond the program's own time, at most.
  [[nodiscard]] Seconds added_time_left() const;

 private:
  void plan(const DeviceInfo& device);
  void accept_warm_up(const Pass& pass);
  [[nodiscard]] bool is_warm() const { return is_steady_ && passes_of_run_ >= warm_ups_; }

  ProfileSettings settings_;
  int device_sms_ = 0;
  std::vector<int> counts_;
  std::deque<int> queue_;
  std::size_t planned_passes_ = 0;

  bool is_steady_ = false;
  std::size_t warm_ups_ = 0;  ///< that a new run needs
  std::size_t passes_of_run_ = 0;
  std::size_t passes_of_last_run_ = 0;
  std::vector<KernelId> last_kernels_;

  // What earlier passes have shown.
  std::map<Signature, Needs> needs_;
  InterferenceJudge interference_;
  double longest_launch_s_ = 0;  ///< on the whole GPU
  double pass_time_s_ = 0;
  std::uint64_t launches_ = 0;
  ThrottleController throttling_;
  Seconds rest_{};
};

}  // namespace smscale
