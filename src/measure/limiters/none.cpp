#include "measure/gpu/limiter.hpp"

namespace smscale {
namespace {

/// An ordinary launch on the whole GPU: the reference for what a limiter costs.
class NoLimiter final : public Limiter {
 public:
  explicit NoLimiter(const LimiterArgs& args) : Limiter{args}, all_{args.topology.all()} {}

  Proof end() override { return {.sm_ids = all_.ids()}; }

 private:
  SmSet all_;
};

}  // namespace

template <>
std::unique_ptr<Limiter> make_limiter_of<LimiterKind::none>(const LimiterArgs& args) {
  return std::make_unique<NoLimiter>(args);
}

}  // namespace smscale
