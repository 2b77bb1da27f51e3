#pragma once

#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include <cupti.h>

#include "trace/gpu/activity_collector.hpp"
#include "trace/gpu/calls.hpp"
#include "trace/gpu/confiner.hpp"
#include "trace/pass_log.hpp"

namespace smscale {

/// Confines and times the launches of this process, from any thread, by CUPTI's callbacks. Outside
/// a pass it leaves them alone. Nothing that goes wrong in a callback reaches the program.
class Tracer {
 public:
  /// Is asked at a pass's first launch. Without a request, the pass runs untouched.
  using RequestSource = std::function<std::optional<PassRequest>()>;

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
    PassLog log{};
    std::map<CUgraphExec, std::size_t> graphs{};  ///< numbered as they first appear
    std::uint64_t foreign_launches = 0;
    Confiner::Clocks clocks{};                       ///< the lowest of its contexts
    Interference interference = Interference::none;  ///< the worst of them

    Signature signature_of(const TracedWork& work, const CUpti_CallbackData& data);
  };

  /// A call of the driver that a thread is in.
  struct Call {
    const DriverCall* kind = nullptr;
    /// While it lives, no hold is taken: the call may wait for the whole GPU, or launch unconfined.
    std::shared_ptr<void> keeps_holds_off{};
    TracedWork work{};
    std::optional<TracedLaunch> launch{};
    std::unique_lock<std::mutex> turn{};  ///< held through a launch that is confined
  };

  static void on_callback(void* tracer, CUpti_CallbackDomain domain, CUpti_CallbackId id,
                          const void* data);
  void on_call(const DriverCall& kind, const CUpti_CallbackData& data);
  void on_context_end(CUcontext context);

  // These need the turn.
  void enter(Call& call, const CUpti_CallbackData& data);
  void leave(Call& call, const CUpti_CallbackData& data);
  void enter_launch(Call& call, const CUpti_CallbackData& data);
  bool start_pass(const CUpti_CallbackData& data);
  void adopt(CUcontext context);
  void settle(Seconds timeout);
  void note_clocks();
  void stop_pass();
  /// Runs `step`. If that throws, the pass is lost, and the program goes on untouched.
  void guarded(const std::function<void()>& step);

  CUpti_SubscriberHandle subscriber_ = nullptr;
  std::vector<std::optional<DriverCall>> calls_;  ///< by CUPTI's id
  CudaThread thread_;
  ActivityCollector collector_;

  std::mutex turn_;  ///< for all below
  int captures_ = 0;
  /// Each attachment has its own, since a call that it saw begin may end unseen.
  std::shared_ptr<void> holds_off_;
  std::unique_ptr<Confiner> confiner_;
  RequestSource source_;  ///< until the first launch of an open pass
  std::unique_ptr<RunningPass> pass_;
  std::exception_ptr error_;
};

/// This process's. It is never destroyed, since CUDA may be gone by the time that it would be.
Tracer& process_tracer();

/// Whether this process is a fork of one that had a tracer, whose threads it lacks.
bool is_forked_from_tracer();

}  // namespace smscale
