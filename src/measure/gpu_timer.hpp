#pragma once

#include <chrono>
#include <functional>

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

  /// Calls `work`, which enqueues into `stream`. The gate opens by itself after `patience`.
  void enqueue(cudaStream_t stream, Seconds patience, const std::function<void()>& work);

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
  };

 private:
  Mapped<Signals> signals_;
  Event start_;
  Event stop_;
  Seconds enqueue_time_{};
};

}  // namespace smscale
