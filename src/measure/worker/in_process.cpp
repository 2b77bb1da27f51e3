#include "measure/worker/in_process.hpp"

#include <tuple>
#include <utility>

#include "support/errors.hpp"

namespace smscale {

void throw_still_running(Seconds timeout) {
  throw MachineError{
      "the callable's work is still running after {}. Raise the timeout; or, if it never ends, end "
      "this process to free the GPU",
      format_duration(timeout)};
}

InProcess::InProcess(std::unique_ptr<Device> device, cudaStream_t stream,
                     std::vector<Callable> callables, Seconds timeout)
    : callables_{std::move(callables)},
      measurer_{std::make_unique<PointMeasurer>(std::move(device),
                                                [this](const Task& task) {
                                                  return registration_of(
                                                      callables_.at(task.point.setup.side_index()));
                                                })},
      stream_{stream},
      timeout_{timeout} {}

InProcess::~InProcess() {
  if (is_stuck_ || !measurer_->wait_until_idle(from_now(timeout_)))
    std::ignore = measurer_.release();
}

void InProcess::wait_until_idle() {
  is_stuck_ = !measurer_->wait_until_idle(from_now(timeout_));
  if (is_stuck_) throw_still_running(timeout_);
}

void InProcess::warm_up(const Plan& /*plan*/) {
  for (const Callable& callable : callables_) {
    if (callable.prepare) callable.prepare(stream_, info().sms);
    for (int call = 0; call < 3; ++call) {
      callable.reset(stream_);
      callable.launch(stream_, info().sms);
      wait_until_idle();
    }
  }
}

Measurement InProcess::measure(const Request& request) {
  wait_until_idle();
  return measurer_->measure(request);
}

}  // namespace smscale
