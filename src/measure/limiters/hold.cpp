#include <fmt/core.h>

#include <smscale/census.hpp>
#include <smscale/hold.hpp>

#include "measure/gpu/gpu_info.hpp"
#include "measure/gpu/limiter.hpp"
#include "model/failure.hpp"

namespace smscale {
namespace {

class HoldLimiter final : public Limiter {
 public:
  explicit HoldLimiter(const LimiterArgs& args) : Limiter{args}, sms_{args.sms}, holder_{sms_} {}

  void begin(Seconds timeout) override {
    // The reset and the flush before the run get the whole GPU.
    cuda_check(cudaStreamSynchronize(launch_.stream), "running on the GPU");
    take(holder_, timeout);
  }

  Proof end() override {
    // A census after the hold has run out finds the whole GPU, and counts for nothing.
    const SmSet open = is_proven_ ? sms_ : census_.take(launch_.stream);
    if (!holder_.release()) throw BlockedByHold{};
    if (open != sms_) {
      throw PointFailure{Status::wrong, fmt::format("the hold left {} SMs open, not the {} chosen",
                                                    open.size(), sms_.size())};
    }
    is_proven_ = true;
    return {.sm_ids = sms_.ids()};
  }

 private:
  SmSet sms_;
  Census census_;
  bool is_proven_ = false;
  Holder holder_;  // last, so that it lets go before memory is freed
};

}  // namespace

void take(Holder& holder, Seconds timeout) {
  if (!holder.take(timeout))
    throw Stall{"the other SMs could not be held; " + likely_interference()};
}

template <>
std::unique_ptr<Limiter> make_limiter_of<LimiterKind::hold>(const LimiterArgs& args) {
  return std::make_unique<HoldLimiter>(args);
}

}  // namespace smscale
