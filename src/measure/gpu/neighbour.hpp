#pragma once

#include <atomic>
#include <future>
#include <memory>
#include <vector>

#include "measure/gpu/gpu_timer.hpp"
#include "measure/limiters/limiter.hpp"

namespace smscale {

/// The other side of a co-run. From `start` to `stop`, a thread keeps some batches of its runs
/// queued. Short runs go as a CUDA graph, since the host could not launch them as fast as they end.
class Neighbour {
 public:
  explicit Neighbour(const LimiterArgs& args)
      : instance_{args.instance}, limiter_{make_limiter(args)} {}
  Neighbour(const Neighbour&) = delete;
  Neighbour& operator=(const Neighbour&) = delete;
  ~Neighbour() { stop_ = true; }

  /// Rehearses it, sizes the batches, and makes sure that they stay inside their limit.
  void prepare(Clock::time_point deadline);

  /// Returns when the neighbour is in its stride. It lasts for `timeout` then, and ends by itself.
  void start(Seconds timeout);

  /// Throws Stall if it did not run throughout.
  Proof stop();

 private:
  [[nodiscard]] cudaStream_t stream() const { return limiter_->ordinary_launch().stream; }
  void enqueue_runs(int runs) const;
  void enqueue_batch() const;
  void capture_batch();
  /// For all the batches in the queue to end.
  [[nodiscard]] Seconds longest_drain() const;
  /// The thread's work. False if the stream ran dry.
  bool feed(int device, Clock::time_point end, std::promise<void> started);

  struct DestroyGraph {
    void operator()(cudaGraphExec_t graph) const { cudaGraphExecDestroy(graph); }
  };

  const WorkloadInstance& instance_;
  std::unique_ptr<Limiter> limiter_;
  GpuTimer timer_;
  int runs_per_batch_ = 1;
  Seconds run_time_{};
  std::unique_ptr<CUgraphExec_st, DestroyGraph> batch_;
  std::vector<Event> batch_done_;  ///< one for each batch in the queue
  Event first_batch_done_;
  std::atomic<bool> stop_ = false;
  std::future<bool> feeder_;  // last, so that it ends first
};

}  // namespace smscale
