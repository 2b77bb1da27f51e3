#pragma once

#include <memory>
#include <vector>

#include "kernels/callable.hpp"
#include "measure/executor.hpp"
#include "measure/point_measurer.hpp"

namespace smscale {

[[noreturn]] void throw_still_running(Seconds timeout);

/// Measures callables in their own process. A kernel that never ends cannot be killed there, and
/// freeing any memory would wait for it.
class InProcess final : public Executor {
 public:
  /// `device` works in `stream`. For a co-run there is a callable for each side.
  InProcess(std::unique_ptr<Device> device, cudaStream_t stream, std::vector<Callable> callables,
            Seconds timeout);
  ~InProcess() override;

  [[nodiscard]] const DeviceInfo& info() const override { return measurer_->info(); }
  /// First calls compile, tune and allocate. That may take minutes, and is no part of any point.
  void warm_up(const Plan& plan) override;
  Measurement measure(const Request& request) override;

  /// Throws MachineError if the callable's work is still running after the timeout.
  void wait_until_idle();

 private:
  std::vector<Callable> callables_;
  std::unique_ptr<PointMeasurer> measurer_;
  cudaStream_t stream_;
  Seconds timeout_;
  bool is_stuck_ = false;
};

}  // namespace smscale
