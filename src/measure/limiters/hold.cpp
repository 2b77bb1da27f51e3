#include <cmath>

#include <fmt/format.h>

#include <smscale/census.hpp>
#include <smscale/hold.hpp>

#include "measure/gpu/gpu_info.hpp"
#include "measure/gpu/limiter.hpp"
#include "model/failure.hpp"

namespace smscale {
namespace {

/// Null where the held SMs sleep, or none is held.
std::unique_ptr<const Pressure> pressure_for(const LimiterArgs& args) {
  const PressureKind kind = args.point.setup.pressure();
  if (kind == PressureKind::none || args.sms == args.topology.all()) return {};
  return std::make_unique<const Pressure>(kind == PressureKind::memory ? Pressure::On::memory
                                                                       : Pressure::On::cache);
}

class HoldLimiter final : public Limiter {
 public:
  explicit HoldLimiter(const LimiterArgs& args)
      : Limiter{args},
        gpu_{args.gpu},
        sms_{args.sms},
        pressure_{pressure_for(args)},
        holder_{sms_} {}

  [[nodiscard]] int most_slowdown() const override { return pressure_ ? 4 : 1; }

  /// In a run of its own, so that reading the count is in no sample.
  void add_metrics(const Trial& trial, Clock::time_point deadline, Metrics& metrics) override {
    if (!pressure_) return;
    trial.reset();
    begin(trial.timeout);
    gpu_.timer().enqueue(launch_.stream, trial.gate_timeout,
                         [&] { pressure_->meter(launch_.stream, trial.launch); });
    gpu_.wait(launch_.stream, deadline);
    end();
    metrics.pressure_bytes_per_s = std::round(pressure_->bytes_per_s());
  }

  void begin(Seconds timeout) override {
    // The reset and the flush before the run get the whole GPU.
    cuda_check(cudaStreamSynchronize(launch_.stream), "running on the GPU");
    take(holder_, timeout, pressure_.get());
  }

  Proof end() override {
    // A census after the hold has run out finds the whole GPU, and counts for nothing.
    const SmSet open = is_proven_ ? sms_ : census_.take(launch_.stream);
    if (!holder_.release()) {
      if (!holder_.was_displaced()) throw BlockedByHold{};
      throw Stall{
          "the GPU moved the parked blocks, as it can after a time slice of a display or another "
          "process; use the limiter \"green\", or a GPU that has no other work"};
    }
    if (open != sms_) {
      throw PointFailure{Status::wrong, fmt::format("the hold left {} SMs open, not the {} chosen",
                                                    open.size(), sms_.size())};
    }
    is_proven_ = true;
    return {.sm_ids = sms_.ids()};
  }

 private:
  GpuApi& gpu_;
  SmSet sms_;
  std::unique_ptr<const Pressure> pressure_;
  Census census_;
  bool is_proven_ = false;
  Holder holder_;  // last, so that it lets go before memory is freed
};

}  // namespace

void take(Holder& holder, Seconds timeout, const Pressure* pressure) {
  if (!holder.take(timeout, pressure))
    throw Stall{"the other SMs could not be held; " + likely_interference()};
}

template <>
std::unique_ptr<Limiter> make_limiter_of<LimiterKind::hold>(const LimiterArgs& args) {
  return std::make_unique<HoldLimiter>(args);
}

}  // namespace smscale
