#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "measure/device.hpp"

namespace smscale {

struct Request {
  Point point;
  MeasureSettings settings;
  std::string series;  ///< points of one series share one instance of the workload
};

/// Measures points in the calling process. It keeps the last workload and its arrays.
class Bench {
 public:
  explicit Bench(DeviceChoice choice) : device_{open_device(choice)} {}

  [[nodiscard]] const DeviceInfo& info() const { return device_->info(); }

  /// Never throws for what the workload does. After `crashed` or `timeout` the device is in an
  /// unknown state, and even destroying the bench can wait for ever.
  /// `on_start` is called when the workload is made, and the point's timeout starts.
  Measurement measure(
      const Request& request, const Registration& workload,
      const std::function<void()>& on_start = [] {});

 private:
  void load(const Request& request, const Registration& workload);
  void take_samples(const Request& request, Measurement& result);

  std::unique_ptr<Device> device_;
  std::string series_;
  std::optional<Instance> instance_;
  bool warm_ = false;
  /// A member, so that a failure does not free its memory, which would wait for a stuck kernel.
  std::unique_ptr<Rig> rig_;
};

}  // namespace smscale
