#include "measure/limiters/limiter.hpp"

#include "model/failure.hpp"

namespace smscale {

Limiter::Limiter(const Assignment& assignment)
    : workload_{*assignment.instance.workload},
      launch_{.stream = assignment.green ? assignment.green->stream() : assignment.stream,
              .block_size = assignment.setup.block_size,
              .sms = assignment.green ? assignment.green->sms() : assignment.sms.size(),
              .device_sms = assignment.topology.all().size(),
              .shared_bytes = static_cast<std::size_t>(assignment.setup.count(shared_bytes_axis)),
              .make_stream = [this]() -> cudaStream_t {
                return further_streams_.emplace_back(green_ ? green_->make_stream() : Stream{});
              }},
      green_{assignment.green} {}

std::unique_ptr<Limiter> make_limiter(const Assignment& assignment) {
  switch (assignment.setup.limiter) {
    case LimiterKind::queue:
      return make_queue_limiter(assignment);
    case LimiterKind::hold:
      return make_hold_limiter(assignment);
    case LimiterKind::green:
    case LimiterKind::green_fine:
      return make_green_limiter(assignment);
    case LimiterKind::waiters:
      return make_waiters_limiter(assignment);
    case LimiterKind::none:
      break;
  }
  return make_no_limiter(assignment);
}

void wait(cudaStream_t stream, Clock::time_point deadline) {
  if (!wait_until(stream, deadline)) throw PointFailure{Status::timeout, out_of_time};
}

void wait(const Event& event, Clock::time_point deadline) {
  for (bool late = false; !event.has_happened(); late = Clock::now() > deadline) {
    if (late) throw PointFailure{Status::timeout, out_of_time};
  }
}

}  // namespace smscale
