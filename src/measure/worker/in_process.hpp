#pragma once

#include <memory>

#include "kernels/callable.hpp"
#include "measure/executor.hpp"
#include "measure/point_measurer.hpp"

namespace smscale {

/// Measures a callable in its own process. A kernel that never ends cannot be killed there, and
/// freeing any memory would wait for it.
class InProcess final : public Executor {
 public:
  /// `device` works in `stream`.
  InProcess(std::unique_ptr<Device> device, cudaStream_t stream, const Callable& callable,
            Seconds timeout);
  ~InProcess() override;

  [[nodiscard]] const DeviceInfo& info() const override { return measurer_->info(); }
  /// First calls compile, tune and allocate. That may take minutes, and is no part of any point.
  void warm_up() override;
  Measurement measure(const Request& request) override;

  /// Throws MachineError if the callable's work is still running after the timeout.
  void wait_until_idle();

 private:
  std::unique_ptr<PointMeasurer> measurer_;
  cudaStream_t stream_;
  Callable callable_;
  Seconds timeout_;
  bool is_stuck_ = false;
};

}  // namespace smscale
