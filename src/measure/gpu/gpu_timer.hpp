#pragma once

#include <string>

#include <smscale/memory.hpp>
#include <smscale/stream.hpp>

#include "measure/gpu/timer.hpp"

namespace smscale {

class GpuTimer final : public Timer {
 public:
  /// Loads its kernels, which must not happen behind the gate.
  GpuTimer();

  void enqueue(cudaStream_t stream, Seconds timeout, const std::function<void()>& work) override;
  void enqueue_bare(cudaStream_t stream, const std::function<void()>& work) override;
  [[nodiscard]] bool gate_ran_alone() const override { return gate_ran_alone_; }
  [[nodiscard]] bool gate_held() const override { return signals_->expired == 0; }
  [[nodiscard]] Sample sample() const override {
    return {stop_.since(start_), enqueue_time_, clock_mhz()};
  }

  // For work that another thread enqueues between these two. The gate waits `timeout` at most.
  void close_gate(cudaStream_t stream, Seconds timeout);
  void open_gate(cudaStream_t stream);
  /// Without an end to the sample. It makes no CUDA call.
  void abandon_gate() const { signals_->open = 1; }

  /// Keeps one thread busy for `duration`, and then reads the clock.
  void enqueue_rest(cudaStream_t stream, Seconds duration);
  [[nodiscard]] double clock_mhz() const { return signals_->clock_mhz; }

  /// What a sample takes beyond the time that its kernel adds to a stream. It waits for `stream`.
  [[nodiscard]] Seconds measure_overhead(cudaStream_t stream);

  /// The least step of the GPU's timer. It waits for `stream`.
  [[nodiscard]] Seconds measure_tick(cudaStream_t stream);

  /// The architecture of the code that the current device runs of this program.
  [[nodiscard]] static std::string built_for();

  struct Signals {
    unsigned open;
    unsigned expired;
    float clock_mhz;
    unsigned tick_ns;
  };

 private:
  void enqueue_gate(cudaStream_t stream, Seconds timeout);

  Mapped<Signals> signals_;
  Event start_;
  Event stop_;
  Seconds enqueue_time_{};
  bool gate_ran_alone_ = false;
};

}  // namespace smscale
