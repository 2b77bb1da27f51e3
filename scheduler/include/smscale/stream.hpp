#pragma once

#include <chrono>
#include <memory>

#include <smscale/cuda_error.hpp>

namespace smscale {

/// A stream that does not synchronize with the default stream.
class Stream {
 public:
  Stream() {
    cudaStream_t stream = nullptr;
    cuda_check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "creating a stream");
    handle_.reset(stream);
  }

  /// Takes over a stream that was made elsewhere.
  explicit Stream(cudaStream_t stream) : handle_{stream} {}

  // NOLINTNEXTLINE(google-explicit-constructor): it stands wherever CUDA takes a stream.
  operator cudaStream_t() const { return handle_.get(); }

  void wait() const { cuda_check(cudaStreamSynchronize(*this), "waiting for a stream"); }

 private:
  struct Destroy {
    void operator()(cudaStream_t stream) const { cudaStreamDestroy(stream); }
  };
  std::unique_ptr<CUstream_st, Destroy> handle_;
};

/// Sends the work in `stream` to the GPU. Under WSL2, the driver can keep launches back until the
/// host asks about them, which a host that only polls memory never does.
inline void submit(cudaStream_t stream) {
  const cudaError_t status = cudaStreamQuery(stream);
  if (status != cudaErrorNotReady) cuda_check(status, "running on the GPU");
}

/// Waits for the work in `stream`. False if it is still running at `deadline`.
[[nodiscard]] inline bool wait_until(cudaStream_t stream,
                                     std::chrono::steady_clock::time_point deadline) {
  for (;;) {
    const bool late = std::chrono::steady_clock::now() > deadline;
    const cudaError_t status = cudaStreamQuery(stream);
    if (status != cudaErrorNotReady) {
      cuda_check(status, "running on the GPU");
      return true;
    }
    if (late) return false;
  }
}

class Event {
 public:
  Event() {
    cudaEvent_t event = nullptr;
    cuda_check(cudaEventCreate(&event), "creating an event");
    handle_.reset(event);
  }

  void record(cudaStream_t stream) const {
    cuda_check(cudaEventRecord(handle_.get(), stream), "recording an event");
  }

  /// Makes later work in `stream` wait for this event.
  void block(cudaStream_t stream) const {
    cuda_check(cudaStreamWaitEvent(stream, handle_.get()), "ordering two streams");
  }

  /// Whether the work before its last `record` is done.
  [[nodiscard]] bool has_happened() const {
    const cudaError_t status = cudaEventQuery(handle_.get());
    if (status != cudaErrorNotReady) cuda_check(status, "running on the GPU");
    return status == cudaSuccess;
  }

  /// Device time from `start` to this event. Both must have happened.
  [[nodiscard]] std::chrono::duration<double> since(const Event& start) const {
    float milliseconds = 0;
    cuda_check(cudaEventElapsedTime(&milliseconds, start.handle_.get(), handle_.get()),
               "reading an event's time");
    return std::chrono::duration<double, std::milli>{milliseconds};
  }

 private:
  struct Destroy {
    void operator()(cudaEvent_t event) const { cudaEventDestroy(event); }
  };
  std::unique_ptr<CUevent_st, Destroy> handle_;
};

}  // namespace smscale
