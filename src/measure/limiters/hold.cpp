#include <fmt/core.h>

#include <smscale/census.hpp>
#include <smscale/hold.hpp>

#include "measure/failure.hpp"
#include "measure/gpu_info.hpp"
#include "measure/limiter.hpp"

namespace smscale {
namespace {

class HoldLimiter final : public Limiter {
 public:
  explicit HoldLimiter(const Assignment& assignment)
      : Limiter{assignment}, sms_{assignment.sms}, holder_{sms_} {}

  void begin(Seconds patience) override {
    // What resets and flushes is to have the whole GPU.
    cuda_check(cudaStreamSynchronize(launch_.stream), "running on the GPU");
    if (!holder_.take(patience)) {
      throw PointFailure{Status::stalled,
                         "the other SMs could not be held; " + likely_interference()};
    }
  }

  Proof end() override {
    if (!open_) open_ = census_.take(launch_.stream);
    if (!holder_.release()) {
      throw PointFailure{
          Status::stalled,
          "the work did not end under the hold. It may synchronize the device, free memory or "
          "launch cooperatively; or its clusters may fit no GPC of these SMs: then try placement = "
          "\"packed\" or, in an experiment file, limiter = \"green\". Otherwise " +
              likely_interference()};
    }
    if (open_ != sms_) {
      throw PointFailure{Status::wrong, fmt::format("the hold left {} SMs open, not the {} chosen",
                                                    open_->size(), sms_.size())};
    }
    return {.sm_ids = sms_.ids()};
  }

 private:
  SmSet sms_;
  Census census_;
  std::optional<SmSet> open_;  ///< as the census under the first hold found them
  Holder holder_;              // last, so that it lets go before memory is freed
};

}  // namespace

std::unique_ptr<Limiter> make_hold_limiter(const Assignment& assignment) {
  return std::make_unique<HoldLimiter>(assignment);
}

}  // namespace smscale
