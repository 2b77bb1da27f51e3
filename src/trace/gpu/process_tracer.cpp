#include "trace/gpu/process_tracer.hpp"

#include <cstdlib>
#include <ctime>
#include <utility>

#include <pthread.h>
#include <sys/utsname.h>

#include "measure/gpu/gpu_info.hpp"
#include "trace/gpu/cupti.hpp"
#include "trace/gpu/program_gpu.hpp"
#include "trace/gpu/records.hpp"

namespace smscale {
namespace {

/// The ids of a later CUPTI go past those of the headers.
constexpr CUpti_CallbackId most_driver_calls = 2048;

bool is_forked = false;

/// CUPTI's default clock, as cupti_activity.h describes it. An earlier profiler may have left one
/// that counts cycles, and a later one may expect the default.
std::uint64_t default_timestamp_ns() {
  static const clockid_t clock = [] {
    utsname system{};
    uname(&system);
    const bool is_wsl = std::string_view{system.release}.find("microsoft") != std::string::npos;
    return is_wsl ? CLOCK_MONOTONIC_RAW : CLOCK_REALTIME;
  }();
  timespec now{};
  clock_gettime(clock, &now);
  return (std::uint64_t{1'000'000'000} * now.tv_sec) + now.tv_nsec;
}

class CuptiApi final : public TraceApi {
 public:
  /// CUPTI passes nothing of ours to the callbacks for its buffers.
  static CuptiApi& instance() {
    static auto* const api = new CuptiApi;
    return *api;
  }

  void subscribe(TraceListener& listener) override {
    if (const auto obstacle = serial_launches_in_environment()) throw MachineError{"{}", *obstacle};
    listener_ = &listener;
    cupti().check(cupti().Subscribe(&subscriber_, on_callback, nullptr), "subscribing");
    try {
      enable_callbacks();
      start_recording();
    } catch (const MachineError&) {
      unsubscribe();
      throw;
    }
  }

  void unsubscribe() override {
    if (subscriber_ == nullptr) return;
    set_recording(false);
    cupti().ActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED);
    cupti().Unsubscribe(std::exchange(subscriber_, nullptr));
  }

  void set_recording(bool is_on) override {
    // What failed here would leave a kernel to the clock.
    for (const CUpti_ActivityKind kind : recorded_kinds) {
      is_on ? cupti().ActivityEnable(kind) : cupti().ActivityDisable(kind);
    }
  }

  void flush() override {
    cupti().check(cupti().ActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED),
                  "flushing its records");
    std::size_t dropped = 0;
    cupti().ActivityGetNumDroppedRecords(nullptr, 0, &dropped);
    if (dropped > 0) throw MachineError{"CUPTI had no room for {} of its records", dropped};
  }

  void wait_for_stream(CUstream stream) override { synchronize_stream(stream); }
  void wait_for_device(CUcontext context) override { synchronize_context(context); }

  std::shared_ptr<ProgramGpu> open_gpu() override {
    std::shared_ptr<ProgramGpu> gpu = open_current_context();
    const SmLimits sm = current_sm_limits();
    const std::scoped_lock lock{mutex_};
    decoder_.sm = sm;
    return gpu;
  }

 private:
  void enable_callbacks() {
    const Cupti& api = cupti();
    for (CUpti_CallbackId id = 1; id < most_driver_calls; ++id) {
      const char* name = nullptr;
      if (api.GetCallbackName(CUPTI_CB_DOMAIN_DRIVER_API, id, &name) != CUPTI_SUCCESS) continue;
      calls_[id] = DriverCall::named(name);
      if (!calls_[id]) continue;
      api.check(api.EnableCallback(1, subscriber_, CUPTI_CB_DOMAIN_DRIVER_API, id), "subscribing");
    }
    api.check(api.EnableCallback(1, subscriber_, CUPTI_CB_DOMAIN_RESOURCE,
                                 CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING),
              "subscribing");
  }

  static void start_recording() {
    const auto lend = [](std::uint8_t** buffer, std::size_t* bytes, std::size_t* most_records) {
      *bytes = std::size_t{1} << 20;
      *buffer = static_cast<std::uint8_t*>(std::calloc(*bytes, 1));
      *most_records = 0;
    };
    const auto take_back = [](CUcontext, std::uint32_t, std::uint8_t* buffer, std::size_t,
                              std::size_t bytes) {
      instance().receive(buffer, bytes);
      std::free(buffer);
    };
    const Cupti& api = cupti();
    api.check(api.ActivityRegisterTimestampCallback(default_timestamp_ns), "choosing its clock");
    std::size_t dropped_earlier = 0;  // reading this resets it
    api.ActivityGetNumDroppedRecords(nullptr, 0, &dropped_earlier);
    api.check(api.ActivityRegisterCallbacks(lend, take_back), "taking buffers");
    for (const CUpti_ActivityKind kind : recorded_kinds) {
      api.check(api.ActivityEnable(kind), "starting to record");
    }
  }

  void receive(std::uint8_t* buffer, std::size_t bytes) {
    const std::scoped_lock lock{mutex_};
    if (decoder_.sm.threads == 0) return;  // no pass has begun
    for (CUpti_Activity* record = nullptr;
         cupti().ActivityGetNextRecord(buffer, bytes, &record) == CUPTI_SUCCESS;) {
      if (const auto activity = decoder_.decode(*record)) listener_->on_activity(*activity);
    }
  }

  static void on_callback(void* /*ours*/, CUpti_CallbackDomain domain, CUpti_CallbackId id,
                          const void* data) {
    if (is_forked) return;
    const CuptiApi& self = instance();
    if (domain == CUPTI_CB_DOMAIN_RESOURCE) {
      self.listener_->on_context_end(static_cast<const CUpti_ResourceData*>(data)->context);
    } else if (const std::optional<DriverCall>& kind = self.calls_.at(id)) {
      self.listener_->on_call(event_of(*kind, *static_cast<const CUpti_CallbackData*>(data)));
    }
  }

  static DriverEvent event_of(const DriverCall& kind, const CUpti_CallbackData& data) {
    DriverEvent event{.kind = &kind,
                      .id = data.correlationId,
                      .context = data.context,
                      .context_id = data.contextUid,
                      .name = data.functionName};
    if (kind.read != nullptr) event.work = kind.work_of(data.functionParams);
    if (data.callbackSite == CUPTI_API_EXIT) {
      event.result = *static_cast<const CUresult*>(data.functionReturnValue);
    } else if (event.work.function != nullptr && data.symbolName != nullptr) {
      event.name = data.symbolName;
    }
    return event;
  }

  TraceListener* listener_ = nullptr;
  CUpti_SubscriberHandle subscriber_ = nullptr;
  std::vector<std::optional<DriverCall>> calls_{most_driver_calls};  ///< by CUPTI's id
  std::mutex mutex_;
  RecordDecoder decoder_;
};

}  // namespace

Tracer& process_tracer() {
  static Tracer* const tracer = [] {
    pthread_atfork(nullptr, nullptr, [] { is_forked = true; });
    return new Tracer{CuptiApi::instance(), process_ranges()};
  }();
  return *tracer;
}

bool is_forked_from_tracer() { return is_forked; }

}  // namespace smscale
