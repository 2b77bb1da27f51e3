#pragma once

#include <atomic>
#include <future>
#include <memory>
#include <utility>
#include <vector>

#include "measure/gpu/limiter.hpp"

namespace smscale {

/// The other side of a co-run: a load beside the measurement. From `start` to `stop`, a thread
/// keeps some batches of its runs queued. Short runs go as a CUDA graph, since the host could not
/// launch them as fast as they end.
class Neighbour {
 public:
  Neighbour(GpuApi& gpu, std::unique_ptr<Limiter> limiter)
      : gpu_{gpu}, limiter_{std::move(limiter)} {}
  Neighbour(const Neighbour&) = delete;
  Neighbour& operator=(const Neighbour&) = delete;
  ~Neighbour() { stop_ = true; }

  /// Runs it once, sizes the batches, and makes sure that they stay inside their limit.
  void prepare(Clock::time_point deadline);

  /// Returns once its first batch is done. Without a `stop`, it ends by itself after `timeout`.
  void start(Seconds timeout);

  /// Throws Stall if it did not run throughout.
  Proof stop();

 private:
  [[nodiscard]] cudaStream_t stream() const { return limiter_->ordinary_launch().stream; }
  void enqueue_runs(int runs) const;
  void enqueue_batch() const;
  void set_queue_depth(std::size_t batches);
  /// For all the batches in the queue to end.
  [[nodiscard]] Seconds longest_drain() const;
  /// The thread's work. False if the stream ran dry.
  bool feed(Clock::time_point end, std::promise<void> started);

  GpuApi& gpu_;
  std::unique_ptr<Limiter> limiter_;

  int runs_per_batch_ = 1;
  Seconds run_time_{};
  std::function<void()> launch_graph_;               ///< a batch; empty where it goes run by run
  std::vector<std::unique_ptr<Marker>> batch_done_;  ///< one for each batch in the queue
  std::unique_ptr<Marker> first_batch_done_ = gpu_.make_marker();
  std::atomic<bool> stop_ = false;
  std::future<bool> feeder_;  // last, so that it ends first
};

}  // namespace smscale
