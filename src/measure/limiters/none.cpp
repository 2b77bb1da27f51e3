#include "measure/limiters/limiter.hpp"

namespace smscale {
namespace {

/// An ordinary launch on the whole GPU: the reference for what a limiter costs.
class NoLimiter final : public Limiter {
 public:
  explicit NoLimiter(const Assignment& assignment)
      : Limiter{assignment}, all_{assignment.topology.all()} {}

  Proof end() override { return {.sm_ids = all_.ids()}; }

 private:
  SmSet all_;
};

}  // namespace

std::unique_ptr<Limiter> make_no_limiter(const Assignment& assignment) {
  return std::make_unique<NoLimiter>(assignment);
}

}  // namespace smscale
