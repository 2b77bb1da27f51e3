#include <fmt/core.h>

#include <smscale/census.hpp>

#include "measure/failure.hpp"
#include "measure/limiter.hpp"

namespace smscale {
namespace {

/// The assignment's green context does the confining; this proves it.
class GreenLimiter final : public Limiter {
 public:
  using Limiter::Limiter;

  Proof end() override {
    if (open_.size() == 0) open_ = census_.take(launch_.stream);
    if (open_.size() != launch_.sms) {
      throw PointFailure{Status::wrong, fmt::format("a green context of {} SMs ran work on {}",
                                                    launch_.sms, open_.size())};
    }
    return {.sm_ids = open_.ids()};
  }

 private:
  Census census_;
  SmSet open_;
};

}  // namespace

std::unique_ptr<Limiter> make_green_limiter(const Assignment& assignment) {
  return std::make_unique<GreenLimiter>(assignment);
}

}  // namespace smscale
