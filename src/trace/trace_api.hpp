#pragma once

// All that the tracer asks of CUPTI and of the driver, so that tests can stand in for them.

#include <memory>
#include <optional>
#include <string_view>

#include <smscale/topology.hpp>

#include "trace/activity.hpp"
#include "trace/calls.hpp"

namespace smscale {

/// A call of the driver that a thread enters or leaves.
struct DriverEvent {
  const DriverCall* kind = nullptr;
  std::optional<CUresult> result{};  ///< once it leaves
  CallId id = 0;
  CUcontext context = nullptr;
  std::uint32_t context_id = 0;  ///< as its activities have it
  std::string_view name{};       ///< of the kernel, or else of the call
  TracedWork work{};
};

/// The tracer's kernels and memory, in the context of the program. Only the CudaThread may make,
/// call and destroy it. Where the program's own work has faulted, it throws ProgramError.
class ProgramGpu {
 public:
  virtual ~ProgramGpu() = default;

  /// Does what a first launch would, which waits for the whole GPU.
  virtual void load(const TracedWork& work) = 0;
  [[nodiscard]] virtual bool is_of_green_context(CUstream stream) const = 0;

  /// Leaves only `open` free, on an idle GPU. The first hold on each set gets a census.
  [[nodiscard]] virtual std::optional<Unconfined> hold(const SmSet& open, Seconds timeout) = 0;

  // The clock times what is launched into a stream between these two. A gate keeps that work back,
  // for `timeout` at most, so that the host's time is left out. With 0 there is no gate.
  virtual void start_clock(CUstream stream, Seconds timeout) = 0;
  virtual void stop_clock(CUstream stream) = 0;
  /// False if the work in a stream of the program has not ended in time.
  [[nodiscard]] virtual bool wait(CUstream stream, Seconds timeout) = 0;
  struct Reading {
    Seconds time{};  ///< without what the events add
    bool gate_held = false;
  };
  /// After that wait.
  [[nodiscard]] virtual Reading read_clock() const = 0;

  /// One thread keeps the GPU awake during the rest.
  [[nodiscard]] virtual double clock_mhz_after(Seconds rest) = 0;
  /// Of the waits since the last time. The GPU must be idle.
  [[nodiscard]] virtual Interference interference(const IdleWatch& watch) = 0;

  // These make no CUDA call, so any thread may use them.
  [[nodiscard]] virtual const DeviceInfo& info() const = 0;
  /// Of a hold that was taken: whether it has neither been ended nor ended by itself.
  [[nodiscard]] virtual bool has_lasted() const = 0;
  /// Ends the hold and opens the gate, and waits for neither.
  virtual void let_go() = 0;
  virtual void forget_interference() = 0;
};

/// Any thread may call these. None may throw.
class TraceListener {
 public:
  virtual ~TraceListener() = default;

  virtual void on_call(const DriverEvent& event) = 0;
  virtual void on_context_end(CUcontext context) = 0;
  virtual void on_activity(const Activity& activity) = 0;
};

class TraceApi {
 public:
  virtual ~TraceApi() = default;

  /// Starts the callbacks and the recording. `listener` must outlive the process's use of CUPTI.
  /// Throws MachineError without CUPTI, or if another profiler has it.
  virtual void subscribe(TraceListener& listener) = 0;
  /// Leaves CUPTI to others.
  virtual void unsubscribe() = 0;
  /// It does not throw.
  virtual void set_recording(bool is_on) = 0;
  /// Delivers the activities so far. Throws MachineError if some were dropped.
  virtual void flush() = 0;

  /// The only call of the driver that a callback may make.
  virtual void wait_for_stream(CUstream stream) = 0;

  // Only the CudaThread may call these.
  /// Makes `context` current, and waits for its work.
  virtual void wait_for_device(CUcontext context) = 0;
  /// On the current context, which must be idle.
  [[nodiscard]] virtual std::shared_ptr<ProgramGpu> open_gpu() = 0;
};

}  // namespace smscale
