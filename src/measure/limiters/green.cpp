#include <fmt/core.h>

#include <smscale/census.hpp>
#include <smscale/green.hpp>

#include "measure/failure.hpp"
#include "measure/limiter.hpp"

namespace smscale {
namespace {

GreenContext make_context(const Assignment& assignment) try {
  const bool fine = assignment.setup.limiter == LimiterKind::green_fine;
  return GreenContext{assignment.sms.size(), fine ? Granularity::fine : Granularity::standard};
} catch (const std::runtime_error& error) {
  throw Unsupported{error.what()};
}

class GreenLimiter final : public Limiter {
 public:
  explicit GreenLimiter(const Assignment& assignment)
      : Limiter{assignment}, context_{make_context(assignment)} {
    launch_.stream = context_.stream();
    launch_.sms = context_.sms();
  }

  Proof end() override {
    if (open_.size() == 0) open_ = census_.take(launch_.stream);
    if (open_.size() != context_.sms()) {
      throw PointFailure{Status::wrong, fmt::format("a green context of {} SMs ran work on {}",
                                                    context_.sms(), open_.size())};
    }
    return {.sm_ids = open_.ids()};
  }

 private:
  Census census_;
  GreenContext context_;
  SmSet open_;
};

}  // namespace

std::unique_ptr<Limiter> make_green_limiter(const Assignment& assignment) {
  return std::make_unique<GreenLimiter>(assignment);
}

}  // namespace smscale
