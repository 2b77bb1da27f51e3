#include "measure/limiters/limiter.hpp"

#include "model/failure.hpp"

namespace smscale {

Limiter::Limiter(const LimiterArgs& args)
    : workload_{*args.instance.workload},
      launch_{.stream = args.green ? args.green->stream() : args.stream,
              .block_size = args.setup.block_size,
              .sms = args.green ? args.green->sms() : args.sms.size(),
              .device_sms = args.topology.all().size(),
              .shared_bytes = static_cast<std::size_t>(args.setup.count(shared_bytes_axis)),
              .make_stream = [this]() -> cudaStream_t {
                return further_streams_.emplace_back(green_ ? green_->make_stream() : Stream{});
              }},
      green_{args.green} {}

std::unique_ptr<Limiter> make_limiter(const LimiterArgs& args) {
  switch (args.setup.limiter) {
    case LimiterKind::queue:
      return make_queue_limiter(args);
    case LimiterKind::hold:
      return make_hold_limiter(args);
    case LimiterKind::green:
    case LimiterKind::green_fine:
      return make_green_limiter(args);
    case LimiterKind::waiters:
      return make_waiters_limiter(args);
    case LimiterKind::none:
      break;
  }
  return make_no_limiter(args);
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
