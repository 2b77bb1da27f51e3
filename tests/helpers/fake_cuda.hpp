#pragma once

// A GPU, its driver and CUPTI for the tracer. Its kernels take no real time.

#include <atomic>
#include <bit>
#include <functional>
#include <mutex>
#include <set>
#include <thread>

#include <nlohmann/json.hpp>

#include "measure/placement.hpp"
#include "store/json.hpp"
#include "support/files.hpp"
#include "trace/tracer.hpp"

namespace smscale {

/// As the tracer described an NVIDIA H200.
inline const DeviceInfo& an_h200() {
  static const auto device =
      Json::parse(read_file(SOURCE_DIR "/tests/trace/h200.json")).get<DeviceInfo>();
  return device;
}

using TimeOn = std::function<double(int sms)>;

/// It takes `whole_s` from `most_sms` on, and is linear below.
inline TimeOn scaling(double whole_s, int most_sms = 132) {
  return [=](int sms) { return whole_s * most_sms / std::min(sms, most_sms); };
}

struct FakeKernel {
  enum class Record : std::uint8_t { sound, lost, late, too_long };

  std::string name = "k";
  TimeOn time_s = scaling(100e-6);
  int blocks = 132;
  int cluster = 1;
  bool is_cooperative = false;
  Record record = Record::sound;
  double recorded_factor = 1;  ///< how much recording slows it
  TimeOn hidden_s = {};        ///< of the work that it launches itself
  std::function<bool(const SmSet& open)> stalls = {};
  // In a graph.
  std::uint32_t stream = 0;
  bool starts_early = false;  ///< with the node before it
};

struct FakeLaunch {
  std::vector<FakeKernel> kernels;
  std::intptr_t graph = 0;
  bool blocks_host = false;
  CUresult result = CUDA_SUCCESS;
  std::intptr_t context = 1;
  bool is_in_green_context = false;
  const char* call = "cuLaunchKernel";
};

class FakeCuda final : public TraceApi {
 public:
  /// Returns the SMs that it got.
  int launch(const FakeLaunch& launch) {
    const auto kind = DriverCall::named(launch.graph != 0 ? "cuGraphLaunch" : launch.call);
    const FakeKernel& first = launch.kernels.front();
    DriverEvent event = event_of(kind ? &*kind : nullptr, launch.context);
    event.name = first.name;
    event.work = {.stream = std::bit_cast<CUstream>(std::intptr_t{launch.is_in_green_context}),
                  .graph = std::bit_cast<CUgraphExec>(launch.graph),
                  .is_asynchronous = true};
    if (launch.graph == 0) {
      event.work.function = std::bit_cast<CUfunction>(std::hash<std::string>{}(first.name));
      event.work.shape = {.grid = {first.blocks, 1, 1}, .block = {256, 1, 1}};
    }
    int sms = 0;
    within(event, launch.result, [&] { sms = run(launch, event); });
    return sms;
  }
  int launch(const FakeKernel& kernel) { return launch(FakeLaunch{{kernel}}); }

  /// Any call that launches nothing.
  void call(const char* name, std::intptr_t graph = 0, const std::function<void()>& body = [] {}) {
    const auto kind = DriverCall::named(name);
    DriverEvent event = event_of(kind ? &*kind : nullptr, 1);
    event.work.graph = std::bit_cast<CUgraphExec>(graph);
    within(event, CUDA_SUCCESS, body);
  }

  void reset_device() {
    call("cuDevicePrimaryCtxReset", 0,
         [&] { listener_->on_context_end(std::bit_cast<CUcontext>(std::intptr_t{1})); });
  }

  [[nodiscard]] bool is_held() const { return is_held_; }

  std::atomic<bool> is_stuck = false;  ///< a wait for the device then lasts, for 10 s at most
  std::atomic<bool> has_faulted = false;
  std::atomic<bool> refuses_holds = false;
  std::atomic<bool> drops_records = false;
  std::atomic<int> overlapping_launches = 0;  ///< under a hold
  std::atomic<int> holds = 0;
  std::atomic<double> clock_mhz = 1980;
  std::atomic<Interference> interference = Interference::none;

 private:
  class Gpu final : public ProgramGpu {
   public:
    explicit Gpu(FakeCuda& cuda) : cuda_{cuda} {}

    void load(const TracedWork& /*work*/) override {}
    bool is_of_green_context(CUstream stream) const override { return stream != nullptr; }
    std::optional<Unconfined> hold(const SmSet& open, Seconds /*timeout*/) override {
      const std::scoped_lock lock{cuda_.mutex_};
      const bool holds_some = open != cuda_.all_;
      if (holds_some && cuda_.refuses_holds) return Unconfined::not_held;
      cuda_.open_ = open;
      cuda_.is_held_ = holds_some;
      cuda_.holds += holds_some ? 1 : 0;
      has_lasted_ = true;
      return {};
    }
    void start_clock(CUstream /*stream*/, Seconds timeout) override {
      is_gated_ = timeout > Seconds{};
    }
    void stop_clock(CUstream /*stream*/) override {}
    bool wait(CUstream /*stream*/, Seconds timeout) override {
      if (cuda_.has_faulted) throw ProgramError{"an illegal address"};
      const std::scoped_lock lock{cuda_.mutex_};
      return cuda_.last_s_ < timeout.count();
    }
    [[nodiscard]] Reading read_clock() const override {
      const std::scoped_lock lock{cuda_.mutex_};
      return {Seconds{cuda_.last_s_}, !is_gated_ || !cuda_.last_blocked_host_};
    }
    double clock_mhz_after(Seconds /*rest*/) override { return cuda_.clock_mhz; }
    Interference interference(const IdleWatch& /*watch*/) override { return cuda_.interference; }
    [[nodiscard]] const DeviceInfo& info() const override { return an_h200(); }
    [[nodiscard]] bool has_lasted() const override { return has_lasted_; }
    void let_go() override { has_lasted_ = cuda_.is_held_ = false; }
    void forget_interference() override {}

   private:
    FakeCuda& cuda_;
    std::atomic<bool> has_lasted_ = false;
    bool is_gated_ = false;
  };

  void subscribe(TraceListener& listener) override { listener_ = &listener; }
  void unsubscribe() override { listener_ = nullptr; }
  void set_recording(bool is_on) override { is_recording_ = is_on; }
  void flush() override {
    if (drops_records) throw MachineError{"CUPTI had no room"};
    const std::scoped_lock lock{mutex_};
    for (const Activity& activity : std::exchange(due_, std::exchange(late_, {}))) {
      listener_->on_activity(activity);
    }
  }
  void wait_for_stream(CUstream /*stream*/) override {}
  void wait_for_device(CUcontext /*context*/) override {
    for (const auto end = from_now(Seconds{10}); is_stuck && Clock::now() < end;) {
      std::this_thread::sleep_for(Seconds{1e-3});
    }
  }
  std::shared_ptr<ProgramGpu> open_gpu() override { return std::make_shared<Gpu>(*this); }

  DriverEvent event_of(const DriverCall* kind, std::intptr_t context) {
    return {.kind = kind,
            .id = ++last_id_,
            .context = std::bit_cast<CUcontext>(context),
            .context_id = static_cast<std::uint32_t>(context)};
  }

  void within(DriverEvent event, CUresult result, const std::function<void()>& body) {
    const bool is_heard = listener_ != nullptr && event.kind != nullptr;
    if (is_heard) listener_->on_call(event);
    if (result == CUDA_SUCCESS) body();
    event.result = result;
    if (is_heard) listener_->on_call(event);
  }

  int run(const FakeLaunch& launch, const DriverEvent& event) {
    if (++running_ > 1 && is_held_) ++overlapping_launches;
    std::this_thread::yield();
    const std::scoped_lock lock{mutex_};
    const SmSet& open = is_held_ ? open_ : all_;
    const std::uint64_t first_ns = now_ns_;
    std::uint64_t start_ns = now_ns_;
    bool has_stalled = false;
    for (const FakeKernel& kernel : launch.kernels) {
      const auto to_ns = [](double time_s) { return static_cast<std::uint64_t>(1e9 * time_s); };
      const std::uint64_t time_ns =
          to_ns(kernel.time_s(open.size()) * (is_recording_ ? kernel.recorded_factor : 1));
      if (!kernel.starts_early) start_ns = now_ns_;
      const std::uint64_t end_ns = (kernel.stream != 0 ? start_ns : now_ns_) + time_ns;
      if (is_recording_) record(kernel, event, start_ns, end_ns);
      now_ns_ =
          std::max(now_ns_, end_ns) + (kernel.hidden_s ? to_ns(kernel.hidden_s(open.size())) : 0);
      has_stalled |= (kernel.stalls && kernel.stalls(open)) ||
                     topology_.largest_cluster(open) < kernel.cluster;
    }
    last_s_ = has_stalled ? 1e9 : 1e-9 * static_cast<double>(now_ns_ - first_ns);
    last_blocked_host_ = launch.blocks_host;
    --running_;
    return open.size();
  }

  void record(const FakeKernel& kernel, const DriverEvent& event, std::uint64_t start_ns,
              std::uint64_t end_ns) {
    using enum FakeKernel::Record;
    if (kernel.record == lost) return;
    (kernel.record == late ? late_ : due_)
        .push_back({.call = event.id,
                    .name = *names_.insert(kernel.name).first,
                    .shape = {{kernel.blocks, 1, 1}, {256, 1, 1}, kernel.cluster},
                    .start_ns = start_ns,
                    .end_ns = end_ns + (kernel.record == too_long ? 1'000'000'000 : 0),
                    .context = event.context_id,
                    .stream = kernel.stream,
                    .blocks_per_sm = 1,
                    .is_cooperative = kernel.is_cooperative});
  }

  Topology topology_ = topology_of(an_h200());
  SmSet all_ = topology_.all();
  TraceListener* listener_ = nullptr;
  std::atomic<CallId> last_id_ = 0;
  std::atomic<bool> is_held_ = false;
  std::atomic<bool> is_recording_ = true;
  std::atomic<int> running_ = 0;

  std::mutex mutex_;  ///< for all below
  SmSet open_;
  std::uint64_t now_ns_ = 1;
  double last_s_ = 0;
  bool last_blocked_host_ = false;
  std::set<std::string> names_;
  std::vector<Activity> due_;
  std::vector<Activity> late_;
};

/// A process with the tracer in it.
struct FakeProcess {
  /// It is never destroyed, since the tracer's thread never ends.
  static FakeProcess& start(TraceTimeouts timeouts = {.least_launch = Seconds{5}}) {
    static auto* const all = new std::vector<FakeProcess*>;
    FakeProcess& process = *all->emplace_back(new FakeProcess{timeouts});
    process.tracer.attach();
    return process;
  }

  /// Empty if it had no launch.
  Pass pass(const PassRequest& request, const std::function<void()>& body) {
    tracer.open_pass([request] { return request; });
    body();
    return tracer.close_pass().value_or(Pass{});
  }

  TraceTimeouts timeouts;
  FakeCuda cuda{};
  Ranges ranges{};
  Tracer tracer{cuda, ranges, timeouts};
};

}  // namespace smscale
