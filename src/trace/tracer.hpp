#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "trace/activity_collector.hpp"
#include "trace/confiner.hpp"
#include "trace/ranges.hpp"

namespace smscale {

/// Confines and times the launches of this process, from any thread, by CUPTI's callbacks. Outside
/// a pass it leaves them alone. Nothing that goes wrong in a callback reaches the program.
class Tracer final : private TraceListener {
 public:
  /// Is asked at a pass's first launch. Without a request, the pass runs untouched.
  using RequestSource = std::function<std::optional<PassRequest>()>;

  Tracer(TraceApi& api, const Ranges& ranges, TraceTimeouts timeouts = {})
      : api_{api}, ranges_{ranges}, timeouts_{timeouts} {}

  /// Throws MachineError without CUPTI, or if another profiler has it.
  void attach();
  /// Drops an open pass, and leaves CUPTI to others.
  void detach();

  void open_pass(RequestSource source);
  /// Nothing if it had no launch, or no request. Throws what went wrong during it.
  std::optional<Pass> close_pass();
  void drop_pass();

 private:
  struct RunningPass {
    PassRequest request;
    DeviceInfo device{};
    std::optional<CallLog> log{};  ///< once the device is known
    Clock::time_point start = Clock::now();
    std::uint64_t foreign_launches = 0;
    bool has_graph_records = false;                  ///< that are not settled
    Confiner::Clocks clocks{};                       ///< the lowest of its contexts
    Interference interference = Interference::none;  ///< the worst of them
  };

  struct Graph {
    CUgraphExec handle = nullptr;
    std::shared_ptr<RecordedCalls> recorded_calls = std::make_shared<RecordedCalls>();
  };

  /// A call of the driver that a thread is in.
  struct Call {
    const DriverCall* kind = nullptr;
    /// While it lives, no hold is taken: the call may wait for the whole GPU, or launch unconfined.
    std::shared_ptr<void> keeps_holds_off{};
    std::optional<TracedLaunch> launch{};
    std::unique_lock<std::mutex> turn{};  ///< held through a launch that is confined
  };

  void on_call(const DriverEvent& event) override;
  void on_context_end(CUcontext context) override;
  void on_activity(const Activity& activity) override { collector_.receive(activity); }

  // These need the turn.
  void enter(Call& call, const DriverEvent& event);
  void enter_launch(Call& call, const DriverEvent& event);
  void leave(Call& call, const DriverEvent& event);
  /// Null unless the launch is a part of a pass.
  CallLog* log_for(const DriverEvent& event);
  TracedLaunch launch_of(const DriverEvent& event);
  void confine(CallLog& log, const TracedWork& work, TracedLaunch& launch);
  void begin_pass_on_device();
  /// False if the GPU stays busy.
  bool settle(Seconds timeout);
  void settle_for_good();
  void note_clocks();
  void stop_pass();
  /// Runs `step`. If that throws, the pass is lost, and the program goes on untouched.
  void guarded(const std::function<void()>& step);

  TraceApi& api_;
  const Ranges& ranges_;
  TraceTimeouts timeouts_;
  CudaThread thread_;
  ActivityCollector collector_;

  std::mutex turn_;  ///< for all below
  int captures_ = 0;
  /// A graph is known by its place here, which it leaves to the next when it is destroyed. So one
  /// that each pass builds anew is the same, and so is that of another run.
  std::vector<Graph> graphs_;
  /// Each attachment has its own, since a call that it saw begin may end unseen.
  std::shared_ptr<void> holds_off_;
  std::unique_ptr<Confiner> confiner_;
  RequestSource source_;  ///< until the first launch of an open pass
  std::unique_ptr<RunningPass> pass_;
  std::exception_ptr error_;
};

}  // namespace smscale
