#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "measure/device.hpp"
#include "measure/pacer.hpp"
#include "model/failure.hpp"
#include "plan/request.hpp"

namespace smscale {

/// Turns a request into a measurement, in the calling process. It keeps the last workload and its
/// arrays.
class PointMeasurer {
 public:
  /// A request names one of `workloads`, unless it brings code of its own.
  PointMeasurer(std::unique_ptr<Device> device, std::vector<Registration> workloads)
      : device_{std::move(device)}, workloads_{std::move(workloads)} {}

  [[nodiscard]] const DeviceInfo& info() const { return device_->info(); }
  [[nodiscard]] bool wait_until_idle(Clock::time_point deadline) const {
    return device_->wait_until_idle(deadline);
  }

  /// Of what the workload throws, only Interrupted comes through. After `crashed` or `timeout` the
  /// device is in an unknown state, and until it is idle, even destroying the measurer
  /// can wait for ever. The point's timeout starts once the workload is made.
  Measurement measure(
      const Request& request, const Deadline::Listener& on_deadline = [](Seconds) {});

 private:
  /// A workload that is kept from point to point.
  struct Slot {
    std::optional<Task> made_for;
    std::optional<std::string> why_not_made;
    WorkloadInstance instance;
    std::optional<Notes> notes;  ///< once the workload is verified and warm
  };

  static void free(Slot& slot);
  /// Throws Unsupported.
  void load(const Task& task, Slot& slot);
  void get_ready(const Request& request, Deadline& deadline, Measurement& result);
  void take_samples(const Request& request, Deadline& deadline, Measurement& result);
  void add_work_and_notes(const Request& request, Measurement& result) const;
  void add_energy(Deadline& deadline, Measurement& result);
  /// Finds out why a run did not end under its hold, by trying other placements.
  Measurement explain(const BlockedByHold& stall, const Request& request, Deadline& deadline);

  std::unique_ptr<Device> device_;
  Pacer pacer_{*device_};
  std::vector<Registration> workloads_;
  // Members and not locals: freeing GPU memory after a failure would wait for a stuck kernel.
  Slot measured_;
  Slot neighbour_;
  std::unique_ptr<Sampler> sampler_;
};

}  // namespace smscale
