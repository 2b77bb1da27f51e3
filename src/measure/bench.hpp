#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "measure/device.hpp"
#include "measure/request.hpp"

namespace smscale {

/// Measures points in the calling process. It keeps the last workload and its arrays.
class Bench {
 public:
  explicit Bench(DeviceChoice choice) : device_{open_device(choice)} {}

  /// Measures `workload`, whichever a request names.
  Bench(std::unique_ptr<Device> device, Registration workload)
      : device_{std::move(device)}, only_workload_{std::move(workload)} {}

  [[nodiscard]] const DeviceInfo& info() const { return device_->info(); }
  [[nodiscard]] bool settles(Clock::time_point deadline) const {
    return device_->settles(deadline);
  }

  /// Of what the workload throws, only Interrupted comes through. After `crashed` or `timeout` the
  /// device is in an unknown state, and unless it `settles`, even destroying the bench can wait for
  /// ever.
  /// `on_start` is called when the workload is made, and the point's timeout starts.
  Measurement measure(const Request& request, const std::function<void()>& on_start = [] {});

 private:
  /// A workload that is kept from point to point.
  struct Slot {
    std::optional<Task> made_for;
    std::optional<std::string> why_not_made;
    Instance instance;
    bool warm = false;
  };

  /// Throws Unsupported.
  void load(const Task& task, Slot& slot);
  void take_samples(const Request& request, Measurement& result);

  std::unique_ptr<Device> device_;
  std::optional<Registration> only_workload_;
  // Members, so that a failure frees no memory, which would wait for a stuck kernel.
  Slot measured_;
  Slot neighbour_;
  std::unique_ptr<Rig> rig_;
};

}  // namespace smscale
