#pragma once

#include <vector>

#include "profile/schedule.hpp"

namespace smscale {

/// A kernel's part in one group of like calls. It refers to the schedule, which must outlive it.
class Stake {
 public:
  /// `code` is the kernel's in the history, and `launches` are those of a mean pass.
  Stake(const LikeCalls& like, std::size_t code, double launches, const Schedule& schedule);

  [[nodiscard]] const LikeCalls& like() const { return like_; }
  [[nodiscard]] double launches() const { return launches_; }
  /// In a mean pass on the whole GPU, also if it was never timed alone. 0 if it only ever stalled.
  [[nodiscard]] double time_s() const { return time_s_; }

  /// Of a launch. Those on the whole GPU are the means of equal stretches of its calls.
  [[nodiscard]] std::vector<double> samples_s(int sms) const;
  /// It must have a sample there.
  [[nodiscard]] const PastCall& call_on(int sms) const;

 private:
  [[nodiscard]] double own_s(const PastCall& call) const;
  [[nodiscard]] double drift_to_undo(double reference_s) const;

  const LikeCalls& like_;
  std::size_t code_;
  double launches_;
  const CallHistory& history_;
  std::size_t most_samples_;
  std::vector<double> whole_samples_s_;
  double usual_total_s_ = 0;  ///< of a launch on the whole GPU, with all its kernels
  double time_s_ = 0;
};

}  // namespace smscale
