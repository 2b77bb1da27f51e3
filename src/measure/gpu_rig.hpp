#pragma once

#include <memory>

#include "measure/cache_flusher.hpp"
#include "measure/device.hpp"
#include "measure/gpu_timer.hpp"
#include "measure/limiter.hpp"

namespace smscale {

class GpuRig final : public Rig {
 public:
  /// Without a `flusher`, the cache stays warm.
  GpuRig(const Instance& instance, std::unique_ptr<Limiter> limiter, GpuTimer& timer,
         const CacheFlusher* flusher, std::string uuid);

  void rehearse(Clock::time_point deadline, Metrics& metrics) override;
  void verify_timer(Clock::time_point deadline) override;
  Proof run(Clock::time_point deadline) override;
  Sample sample(Clock::time_point deadline) override;
  void add_metrics(Clock::time_point deadline, Metrics& metrics) override;
  void measure_energy(Seconds run_time, Metrics& metrics) override;

 private:
  void verify_work_ends_with_the_stream(Clock::time_point deadline);
  void verify_work_waits_for_the_stream(Clock::time_point deadline);
  /// Empty if the gate did not hold.
  std::optional<Sample> try_sample(Clock::time_point deadline);
  /// Resets the arrays with the whole GPU, and makes the limiter's stream wait for that.
  void reset(bool flush);
  /// Returns the wall time.
  Seconds run_unconfined(Clock::time_point deadline);
  [[nodiscard]] Seconds patience() const;

  const Instance& instance_;
  std::unique_ptr<Limiter> limiter_;
  cudaStream_t stream_;
  GpuTimer& timer_;
  const CacheFlusher* flusher_;
  std::string uuid_;
  Event reset_done_;
  Seconds predicted_{};  ///< a run's wall time at most
};

}  // namespace smscale
