#pragma once

#include "model/device_info.hpp"
#include "model/record.hpp"
#include "plan/plan.hpp"
#include "plan/request.hpp"

namespace smscale {

/// Where a run's points are measured: in a worker process, or in the caller's own.
class Executor {
 public:
  virtual ~Executor() = default;

  [[nodiscard]] virtual const DeviceInfo& info() const = 0;
  /// Once the plan is known to be sound, before its folder is touched.
  virtual void warm_up(const Plan& /*plan*/) {}
  /// By the wall clock, this is one visit to the point.
  virtual Measurement measure(const Request& request) = 0;
  /// After the last point.
  virtual void release_device() {}
};

}  // namespace smscale
