#pragma once

#include <memory>

#include "measure/device.hpp"
#include "measure/gpu/cache_flusher.hpp"
#include "measure/gpu/gpu_timer.hpp"
#include "measure/limiters/limiter.hpp"
#include "model/failure.hpp"

namespace smscale {

class GpuSampler final : public Sampler {
 public:
  /// Without a `flusher`, the cache stays warm.
  GpuSampler(const WorkloadInstance& instance, std::unique_ptr<Limiter> limiter, GpuTimer& timer,
             const CacheFlusher* flusher, std::string uuid);

  void dry_run(Clock::time_point deadline, Metrics& metrics) override;
  Notes verify_workload(Clock::time_point deadline) override;
  void run(Clock::time_point deadline) override;
  Sample sample(Clock::time_point deadline) override;
  Window sustain(Seconds length, Clock::time_point deadline) override;
  [[nodiscard]] Proof proof() const override { return proof_; }
  void add_findings(Clock::time_point deadline, Measurement& result) override;
  void measure_energy(Seconds run_time, Metrics& metrics) override;

 private:
  // In gpu_sampler_checks.cpp.
  void verify_work_ends_with_the_stream(Clock::time_point deadline);
  void verify_work_waits_for_the_stream(Clock::time_point deadline);
  /// On the whole GPU. Empty if the gate did not hold.
  std::optional<Seconds> time_unconfined(Clock::time_point deadline);

  // In gpu_sampler_sustained.cpp.
  void enqueue_reset();
  void enqueue_reset_and_run();
  Seconds time_turnaround(Clock::time_point deadline);
  std::vector<Sample> run_back_to_back(Seconds length, Clock::time_point deadline);

  OwnMetrics own_metrics(Clock::time_point deadline);
  /// Ends the limit, once a run is known to fit it: if a hold ran out, that had this `cause`.
  Proof end_after(const char* cause);

  /// Throws Stall. With `find_cause`, that names why the gate did not hold.
  Sample try_sample(Clock::time_point deadline, bool find_cause);
  /// Makes a try, and after a Stall as many more as that allows.
  template <class Try>
  static auto with_retries(Try attempt) {
    for (int tries = 1;; ++tries) {
      try {
        return attempt(tries);
      } catch (const Stall& stall) {
        if (tries >= stall.tries()) throw;
      }
    }
  }
  /// Resets the arrays with the whole GPU, and makes the limiter's stream wait for that.
  void reset(bool flush);
  /// From before `enqueue` until the stream is done.
  template <class Enqueue>
  Seconds wall_time_of(Enqueue enqueue, Clock::time_point deadline) {
    const auto start = Clock::now();
    enqueue();
    wait(stream_, deadline);
    return Clock::now() - start;
  }
  /// Returns the wall time.
  Seconds run_unconfined(Clock::time_point deadline);
  [[nodiscard]] Seconds wait_limit() const;

  const WorkloadInstance& instance_;
  std::unique_ptr<Limiter> limiter_;
  cudaStream_t stream_;
  GpuTimer& timer_;
  const CacheFlusher* flusher_;
  std::string uuid_;
  Event reset_done_;
  Seconds predicted_{};  ///< a run's wall time at most; 0 while that is unknown
  Proof proof_;
  bool was_cold_ = true;
  std::optional<Seconds> first_run_;      ///< of an unchecked kernel
  std::optional<Seconds> turnaround_;     ///< of a reset and a run, both confined
  std::optional<GpuTimer> second_timer_;  ///< for runs back to back
};

}  // namespace smscale
