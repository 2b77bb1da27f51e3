#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "trace/pass.hpp"

namespace smscale {

/// A call, whose portions refer to the kernels of its history.
struct PastCall : TracedCall {
  std::size_t pass = 0;    ///< 0 for the warm-up
  std::size_t serial = 0;  ///< its place in the history
  double total_s = 0;
  std::uint64_t contents = 0;  ///< a hash of its recorded kernels, which a graph can change
  double clock_mhz = 0;
  double rested_clock_mhz = 0;
};

/// The calls of a profile's last warm-up, and of all its dealt passes.
class CallHistory {
 public:
  /// It counts only until a pass has been dealt.
  void add_warm_up(const Pass& pass);
  /// Throws ProgramError past `most_kernels`.
  void add(const Pass& pass);

  [[nodiscard]] const DeviceInfo& device() const { return device_; }
  [[nodiscard]] std::size_t passes() const { return passes_; }  ///< that were dealt
  [[nodiscard]] const std::deque<PastCall>& calls() const { return calls_; }
  [[nodiscard]] const std::vector<TracedKernel>& kernels() const { return kernels_; }
  /// Of the last pass.
  [[nodiscard]] const std::vector<Calls>& sequence() const { return sequence_; }

  /// The same for all kernels that differ only in their range.
  [[nodiscard]] std::size_t code_of(std::size_t kernel) const { return codes_[kernel]; }

  /// With `*` for its numbers if they are counters, as in "batch 17": if they change from pass to
  /// pass, or a pass has more than `most_names` of that kind.
  [[nodiscard]] std::string name_of_range(const std::string& range, std::size_t most_names) const;

 private:
  struct RangeNames {
    std::set<std::string> all;  ///< up to a limit
    std::size_t most_in_a_pass = 0;
  };

  void note_ranges(const Pass& pass);
  void append(const Pass& pass, std::size_t number);

  DeviceInfo device_;
  std::size_t passes_ = 0;
  std::deque<PastCall> calls_;
  std::vector<TracedKernel> kernels_;
  std::vector<std::size_t> codes_;
  std::map<KernelId, std::size_t> places_;
  std::map<KernelId, std::size_t> places_of_codes_;
  std::map<std::string, RangeNames> ranges_;  ///< by `without_numbers`
  std::vector<Calls> sequence_;
};

}  // namespace smscale
