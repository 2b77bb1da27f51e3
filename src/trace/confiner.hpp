#pragma once

#include <map>
#include <memory>
#include <optional>
#include <unordered_set>

#include "trace/call_log.hpp"
#include "trace/cuda_thread.hpp"
#include "trace/lease.hpp"
#include "trace/stall_predictor.hpp"

namespace smscale {

/// The waits for which no pass tells a length.
struct TraceTimeouts {
  Seconds earlier_work{10};  ///< that the program gave the GPU, of which nothing is known
  Seconds job{5};            ///< of the tracer's own
  Seconds least_launch{0.1};
  Seconds gate{0.25};  ///< for the driver to enqueue a launch
  Seconds end_of_pass{120};
};

/// Runs the launches of one context one at a time, each on exactly the SMs that it was dealt, and
/// times them by the clock.
///
/// Taking a hold costs more than most kernels do, so launches that follow one another closely on
/// one count share it. It ends when the program pauses, or makes a call that would wait for it.
///
/// Its callers take turns. None of its waits is without a deadline.
class Confiner {
 public:
  /// Throws MachineError if the GPU stays busy, or cannot run the tracer's kernels.
  Confiner(TraceApi& api, CudaThread& thread, CUcontext context, TraceTimeouts timeouts);
  Confiner(const Confiner&) = delete;
  Confiner& operator=(const Confiner&) = delete;
  ~Confiner();

  [[nodiscard]] CUcontext context() const { return context_; }
  [[nodiscard]] const DeviceInfo& device() const { return gpu_->info(); }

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

  /// Makes the GPU ready for a launch on the count of its call; or else notes there why that will
  /// not be confined.
  void before(const TracedWork& work, const LaunchFacts& facts, TracedLaunch& launch);
  /// Waits for the launch that was made ready, and notes its time or its failure.
  void after(const TracedWork& work, TracedLaunch& launch);

  /// In place of that, if the launch or the pass has failed.
  void abandon_launch();

  /// Notes a launch that is not confined, and so loads itself.
  void let_through(const TracedWork& work);

  /// Frees all SMs. The next launch then waits for the whole device.
  void let_go() { lease_.end(); }

  /// False if the GPU is still busy after `timeout`.
  bool wait_until_idle(Seconds timeout);
  /// A program whose kernels wait for each other pays the long timeout once at most.
  [[nodiscard]] Seconds timeout_for_earlier_work() const;

 private:
  /// The launch between `before` and `after`.
  struct Ready {
    Needs needs{};
    Seconds timeout{};
    bool is_clocked = false;
    bool needs_clock = false;  ///< even without a gate
    Seconds gate{};
  };

  std::optional<Unconfined> prepare(const TracedWork& work, const TracedCall& call);
  std::optional<Unconfined> hold(const TracedWork& work, const TracedCall& call);
  void set_recording(bool is_on);
  void note_time(ProgramGpu::Reading reading, TracedLaunch& launch);
  void pace(Seconds busy, int sms);
  double clock_mhz_after(Seconds rest);

  /// Runs `job(gpu)` on the CudaThread. Nothing if it has not ended in time.
  template <class Job>
  auto ask(Seconds timeout, const Job& job)
      -> std::optional<decltype(job(std::declval<ProgramGpu&>()))>;

  TraceApi& api_;
  CudaThread& thread_;
  CUcontext context_;
  TraceTimeouts timeouts_;
  std::shared_ptr<ProgramGpu> gpu_;  ///< shared with a job that is late
  Topology topology_;
  StallPredictor predictor_{topology_};
  std::unordered_set<const void*> loaded_;
  std::map<Signature, int> broken_gates_;  ///< in a row, as by a call that waits for its work
  bool has_found_busy_ = false;
  bool is_recording_ = true;
  Lease lease_;

  PassRequest request_;
  Seconds longest_launch_{};
  Ready ready_;
  TracedCall held_for_;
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
