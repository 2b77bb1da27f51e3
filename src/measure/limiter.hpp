#pragma once

#include <memory>
#include <optional>

#include <smscale/topology.hpp>

#include "measure/device.hpp"

namespace smscale {

/// What a limiter is made for.
struct Assignment {
  const Instance& instance;
  const Setup& setup;
  const Topology& topology;
  SmSet sms;
  cudaStream_t stream;  ///< the device's own
};

/// Confines the runs of one point. Between `begin` and `end` come one or more of `arm` and
/// `launch`, and a wait for the stream. Only `launch` is timed.
class Limiter {
 public:
  explicit Limiter(const Assignment& assignment)
      : workload_{*assignment.instance.workload},
        launch_{.stream = assignment.stream,
                .block_size = assignment.setup.block_size,
                .sms = assignment.sms.size(),
                .device_sms = assignment.topology.all().size()} {}
  Limiter(const Limiter&) = delete;
  Limiter& operator=(const Limiter&) = delete;
  virtual ~Limiter() = default;

  /// The workload's own launch at this point. All of a run goes into its stream.
  [[nodiscard]] const Launch& ordinary_launch() const { return launch_; }

  /// How the kernel that `launch` runs fits an SM, if that is known.
  virtual std::optional<KernelFacts> prepare() { return workload_.prepare(launch_); }

  /// A limit that must end by itself lasts for `patience`.
  virtual void begin(Seconds /*patience*/) {}
  virtual void arm() {}
  virtual void launch() { workload_.launch(launch_); }
  /// Throws PointFailure if the limit did not hold.
  virtual Proof end() = 0;

 protected:
  Workload& workload_;
  Launch launch_;
};

// One file each, in limiters/. They throw Unsupported for what they cannot do.
std::unique_ptr<Limiter> make_queue_limiter(const Assignment& assignment);
std::unique_ptr<Limiter> make_hold_limiter(const Assignment& assignment);
std::unique_ptr<Limiter> make_green_limiter(const Assignment& assignment);
std::unique_ptr<Limiter> make_waiters_limiter(const Assignment& assignment);
std::unique_ptr<Limiter> make_no_limiter(const Assignment& assignment);

}  // namespace smscale
