#pragma once

#include <map>
#include <vector>

#include "model/record.hpp"
#include "profile/kernel_names.hpp"
#include "trace/pass.hpp"

namespace smscale {

/// Turns measured passes into a record for each kernel at each count.
class Recorder {
 public:
  /// Returns the records that this pass on `sms` SMs has made or changed. Throws ProgramError past
  /// `most_kernels`.
  std::vector<Record> add(const Pass& pass, int sms, Role role);

  /// Without the plan.
  [[nodiscard]] ProfileInfo info() const;

 private:
  /// A kernel in one pass.
  struct Observation {
    Tally tally;  ///< without its kernel
    double clock_mhz;
    double rested_clock_mhz;
  };
  struct Kernel {
    KernelId id;
    KernelInfo info;
    int group = spread_groups.front();
    std::uint64_t calls = 0;
    std::map<int, std::vector<Observation>> by_count{};
  };

  void add_new_kernels(const Pass& pass);
  [[nodiscard]] Record record_of(const Kernel& kernel, int sms) const;
  [[nodiscard]] Measurement measurement_of(const Kernel& kernel, int sms) const;

  KernelNamer namer_;
  std::map<KernelId, std::size_t> places_;
  std::vector<Kernel> kernels_;
  std::map<int, Role> roles_;
  std::map<std::pair<int, int>, std::vector<int>> open_ids_;  ///< by count and group
  DeviceInfo device_;
  std::vector<Calls> sequence_;
  std::size_t passes_ = 0;
};

}  // namespace smscale
