#pragma once

// All that the sampling code asks of CUDA and of the host's clock. CudaApi is the real one; the
// tests have another, in which time is made up.

#include <functional>
#include <memory>
#include <string>

#include "measure/gpu/occupancy.hpp"
#include "measure/gpu/timer.hpp"
#include "measure/interference.hpp"
#include "model/failure.hpp"

namespace smscale {

/// A place in a stream: a CUDA event.
class Marker {
 public:
  virtual ~Marker() = default;

  virtual void record(cudaStream_t stream) = 0;
  /// Makes later work in `stream` wait for it.
  virtual void block(cudaStream_t stream) = 0;
  [[nodiscard]] virtual bool wait_until(Clock::time_point deadline) const = 0;
};

class GpuApi {
 public:
  virtual ~GpuApi() = default;

  [[nodiscard]] virtual Clock::time_point now() const = 0;
  virtual void sleep(Seconds duration) = 0;
  /// Without giving up the core, after which the thread would be slow for a while.
  virtual void spin(Seconds duration) = 0;

  /// False if the stream is still busy at `deadline`.
  [[nodiscard]] virtual bool wait_until(cudaStream_t stream, Clock::time_point deadline) = 0;
  virtual void synchronize() = 0;
  /// Calls `work`. What that enqueues, into whichever streams, starts after what `stream` has now,
  /// and ends before what `stream` gets later. No hold may be taken, since that is work too.
  virtual void enclose(cudaStream_t stream, const std::function<void()>& work) = 0;
  /// Makes this GPU the calling thread's.
  virtual void make_current() = 0;

  virtual Timer& timer() = 0;
  [[nodiscard]] virtual std::unique_ptr<Timer> make_timer() = 0;
  [[nodiscard]] virtual std::unique_ptr<Marker> make_marker() = 0;

  /// What `work` enqueues, as a function that launches a CUDA graph. Empty if it cannot be
  /// captured.
  [[nodiscard]] virtual std::function<void()> capture(cudaStream_t stream,
                                                      const std::function<void()>& work) = 0;

  /// See CacheFlusher.
  [[nodiscard]] virtual bool flush_cache(cudaStream_t stream) = 0;
  /// See measure_watts.
  [[nodiscard]] virtual double watts_during(const std::function<void()>& load, Seconds skipped) = 0;
  [[nodiscard]] virtual SmLimits sm_limits() const = 0;

  [[nodiscard]] Clock::time_point after(Seconds duration) const {
    return from_now(duration, now());
  }

  /// Tells when half of the time that is now left has gone.
  [[nodiscard]] std::function<bool()> past_halfway_to(Clock::time_point deadline) const {
    return [this, halfway = after((deadline - now()) / 2)] { return now() > halfway; };
  }

  // These throw PointFailure at `deadline`.
  void wait(cudaStream_t stream, Clock::time_point deadline) {
    if (!wait_until(stream, deadline)) throw PointFailure{Status::timeout, out_of_time};
  }
  static void wait(const Marker& marker, Clock::time_point deadline) {
    if (!marker.wait_until(deadline)) throw PointFailure{Status::timeout, out_of_time};
  }
};

/// For the current CUDA device, which has this UUID. It sets itself up in `stream`, and waits
/// through `probe`.
std::unique_ptr<GpuApi> make_cuda_api(Timer& timer, InterferenceProbe& probe, std::string uuid,
                                      cudaStream_t stream);

}  // namespace smscale
