#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "measure/fake_gpu_api.hpp"
#include "measure/gpu/limiter.hpp"

namespace smscale {

/// A workload of one kernel, and a limiter that confines nothing, on a FakeGpuApi.
class FakePoint {
 public:
  FakePoint(FakeGpuApi& gpu, cudaStream_t stream, std::vector<int> ids)
      : sm_ids{std::move(ids)}, gpu_{gpu}, stream_{stream} {}

  Seconds run_time{1e-3};
  std::function<void(cudaStream_t)> launch = [this](cudaStream_t stream) {
    gpu_.launch(stream, run_time);
  };
  Seconds reset_time{};
  std::vector<int> sm_ids;
  int holds_to_run_out = 0;

  std::atomic<int> launches = 0;
  Seconds last_timeout{};  ///< that the limiter was given

  void add_updated_array() const {
    instance_.arena->array<float>(1, Context::Role::updated);
    instance_.arena->seal();
  }

  [[nodiscard]] std::unique_ptr<Limiter> make_limiter() {
    return std::make_unique<FakeLimiter>(
        *this, LimiterArgs{instance_, point_, topology_, SmSet{sm_ids}, stream_, gpu_});
  }

 private:
  class Kernel final : public Workload {
   public:
    explicit Kernel(FakePoint& point) : point_{point} {}

    [[nodiscard]] Work work() const override { return {}; }
    std::optional<KernelFacts> prepare(const Launch& /*launch*/) override { return {}; }
    void launch(const Launch& launch) override {
      ++point_.launches;
      point_.launch(launch.stream);
    }
    void reset(cudaStream_t /*stream*/) override {
      if (point_.reset_time > Seconds::zero())
        point_.gpu_.launch(point_.stream_, point_.reset_time);
    }
    Fault check() override { return {}; }

   private:
    FakePoint& point_;
  };

  class FakeLimiter final : public Limiter {
   public:
    FakeLimiter(FakePoint& point, const LimiterArgs& args) : Limiter{args}, point_{point} {}

    void begin(Seconds timeout) override { point_.last_timeout = timeout; }
    Proof end() override {
      if (point_.holds_to_run_out-- > 0) throw BlockedByHold{};
      return {.sm_ids = point_.sm_ids};
    }

   private:
    FakePoint& point_;
  };

  FakeGpuApi& gpu_;
  cudaStream_t stream_;
  Point point_;
  Topology topology_{{SmSet{{0, 1, 2, 3, 4, 5, 6, 7}}}};
  WorkloadInstance instance_{
      {.shape = Shape::launch}, open_cpu()->make_arena({}, 1), std::make_unique<Kernel>(*this)};
};

}  // namespace smscale
