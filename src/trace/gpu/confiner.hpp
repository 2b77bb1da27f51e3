#pragma once

#include <memory>
#include <optional>
#include <unordered_set>

#include "trace/gpu/cuda_thread.hpp"
#include "trace/gpu/lease.hpp"
#include "trace/gpu/program_gpu.hpp"
#include "trace/stall_predictor.hpp"

namespace smscale {

/// Runs the launches of one context one at a time, each on exactly the SMs of its pass.
///
/// Taking a hold costs more than most kernels do, so launches that follow one another closely share
/// one. It ends when the program pauses, or makes a call that would wait for it.
///
/// Its callers take turns. None of its waits is without a deadline.
class Confiner {
 public:
  /// Throws MachineError if the GPU stays busy, or cannot run the tracer's kernels.
  Confiner(CudaThread& thread, CUcontext context);
  Confiner(const Confiner&) = delete;
  Confiner& operator=(const Confiner&) = delete;
  ~Confiner();

  [[nodiscard]] CUcontext context() const { return context_; }
  [[nodiscard]] const ProgramGpu& gpu() const { return *gpu_; }

  /// Rests, and reads the clock.
  void begin_pass(const PassRequest& request);
  struct Clocks {
    double rested_mhz = 0;
    double mean_mhz = 0;
  };
  /// Of the pass so far.
  [[nodiscard]] Clocks clocks() const;

  /// Of the pass so far. The GPU must be idle.
  [[nodiscard]] Interference interference();

  /// Makes the GPU ready for a launch; or else says why that will not be confined.
  std::optional<Unconfined> before(const TracedWork& work, Signature signature, Needs needs);
  /// Waits for a launch that was to be confined, and says if it was not.
  std::optional<Unconfined> after(const TracedWork& work, Signature signature);

  /// Notes a launch that is not confined, and so loads itself.
  void let_through(const TracedWork& work);

  /// Frees all SMs. The next launch then waits for the whole device.
  void let_go() { lease_.end(); }

  /// False if the GPU is still busy after `timeout`.
  bool wait_until_idle(Seconds timeout);

 private:
  std::optional<Unconfined> hold(const TracedWork& work, int group);
  void pace(Seconds busy);
  double clock_mhz_after(Seconds rest);

  /// Runs `job(gpu)` on the CudaThread. Nothing if it has not ended in time.
  template <class Job>
  auto ask(Seconds timeout, Job job) -> std::optional<decltype(job(std::declval<ProgramGpu&>()))>;

  CudaThread& thread_;
  CUcontext context_;
  std::shared_ptr<ProgramGpu> gpu_;  ///< shared with a job that is late
  StallPredictor predictor_;
  std::unordered_set<const void*> loaded_;
  bool has_found_busy_ = false;
  Lease lease_;

  PassRequest request_;
  int held_group_ = 0;
  Clock::time_point held_since_;
  Clock::time_point rested_at_;  ///< when the launches so far will have had their pause

  struct ClockReadings {
    double rested_mhz = 0;
    Seconds unread{};  ///< the launches' time since the last one
    Seconds read{};
    double cycles_millions = 0;
  } clock_;
};

}  // namespace smscale
