#pragma once

#include <chrono>
#include <functional>
#include <string>

#include <smscale/memory.hpp>
#include <smscale/stream.hpp>

namespace smscale {

/// Times work on the device alone. The work and its two events queue up behind a gate, a kernel of
/// one thread that the host opens afterwards, so the time that launching takes stays out.
class GpuTimer {
 public:
  using Seconds = std::chrono::duration<double>;

  /// Loads its kernels, which must not happen behind the gate.
  GpuTimer();

  /// Calls `work`, which enqueues into `stream`. The gate opens by itself after `timeout`.
  void enqueue(cudaStream_t stream, Seconds timeout, const std::function<void()>& work);

  /// Keeps one thread busy for `duration`, and then reads the clock.
  void enqueue_rest(cudaStream_t stream, Seconds duration);

  /// The least step of the GPU's timer. It waits for `stream`.
  [[nodiscard]] Seconds measure_tick(cudaStream_t stream);

  /// The architecture of the code that the current device runs of this program.
  [[nodiscard]] static std::string built_for();

  /// Whether launching the gate waited for it, as it does where kernels run one at a time.
  [[nodiscard]] bool gate_ran_alone() const { return gate_ran_alone_; }

  // Valid once the stream is idle.

  /// False if the gate opened by itself: the time may then include the host's.
  [[nodiscard]] bool gate_held() const { return signals_->expired == 0; }
  [[nodiscard]] Seconds device_time() const { return stop_.since(start_); }
  [[nodiscard]] Seconds enqueue_time() const { return enqueue_time_; }
  /// The SM clock just after the work.
  [[nodiscard]] double clock_mhz() const { return signals_->clock_mhz; }

  struct Signals {
    unsigned open;
    unsigned expired;
    float clock_mhz;
    unsigned tick_ns;
  };

 private:
  Mapped<Signals> signals_;
  Event start_;
  Event stop_;
  Seconds enqueue_time_{};
  bool gate_ran_alone_ = false;
};

}  // namespace smscale
