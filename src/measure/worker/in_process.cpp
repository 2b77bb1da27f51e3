#include "measure/worker/in_process.hpp"

#include <tuple>

#include "support/errors.hpp"

namespace smscale {

InProcess::InProcess(std::unique_ptr<Device> device, cudaStream_t stream, const Callable& callable,
                     Seconds timeout)
    : measurer_{std::make_unique<PointMeasurer>(std::move(device),
                                                std::vector{registration_of(callable)})},
      stream_{stream},
      callable_{callable},
      timeout_{timeout} {}

InProcess::~InProcess() {
  if (is_stuck_ || !measurer_->wait_until_idle(from_now(timeout_)))
    std::ignore = measurer_.release();
}

void InProcess::wait_until_idle() {
  is_stuck_ = !measurer_->wait_until_idle(from_now(timeout_));
  if (!is_stuck_) return;
  throw MachineError{
      "the callable's work is still running after {}. Raise the timeout; or, if it never ends, end "
      "this process to free the GPU",
      format_duration(timeout_)};
}

void InProcess::warm_up() {
  for (int call = 0; call < 3; ++call) {
    callable_.reset(stream_);
    callable_.launch(stream_, info().sms);
    wait_until_idle();
  }
}

Measurement InProcess::measure(const Request& request) {
  wait_until_idle();
  return measurer_->measure(request);
}

}  // namespace smscale
