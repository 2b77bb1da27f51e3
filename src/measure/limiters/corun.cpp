#include "measure/gpu/neighbour.hpp"
#include "measure/limiters/limiter.hpp"
#include "model/failure.hpp"

namespace smscale {
namespace {

class CorunLimiter final : public Limiter {
 public:
  CorunLimiter(const LimiterArgs& own, const LimiterArgs& neighbour)
      : Limiter{own}, own_{make_limiter(own)}, neighbour_{neighbour} {}

  std::optional<KernelFacts> prepare() override {
    // Both workloads' inputs are made in the device's own stream.
    cuda_check(cudaDeviceSynchronize(), "running on the GPU");
    return own_->prepare();
  }

  void verify(const Trial& trial, Clock::time_point deadline) override {
    own_->verify(trial, deadline);
    neighbour_.prepare(deadline);
  }

  void begin(Seconds timeout) override {
    // What resets and flushes is to have the whole GPU.
    cuda_check(cudaStreamSynchronize(launch_.stream), "running on the GPU");
    // Beside the neighbour, a run can take many times as long as was predicted.
    neighbour_.start(10 * timeout);
  }

  void arm() override { own_->arm(); }
  void launch() override { own_->launch(); }

  Proof end() override {
    const SmSet neighbours_sms{neighbour_.stop().sm_ids};
    Proof proof = own_->end();
    if (const SmSet own_sms{proof.sm_ids}; own_sms.without(neighbours_sms) != own_sms) {
      throw PointFailure{Status::wrong, "the two sides shared an SM"};
    }
    return proof;
  }

 private:
  std::unique_ptr<Limiter> own_;
  Neighbour neighbour_;
};

}  // namespace

std::unique_ptr<Limiter> make_corun_limiter(const LimiterArgs& own, const LimiterArgs& neighbour) {
  return std::make_unique<CorunLimiter>(own, neighbour);
}

}  // namespace smscale
