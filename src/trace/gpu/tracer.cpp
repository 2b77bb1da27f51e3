#include "trace/gpu/tracer.hpp"

#include <algorithm>
#include <utility>

#include <pthread.h>

#include "measure/gpu/gpu_info.hpp"
#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/units.hpp"
#include "trace/gpu/cupti.hpp"
#include "trace/ranges.hpp"

namespace smscale {
namespace {

using namespace std::chrono_literals;

/// Past this many launches or records, they are summed up.
constexpr std::size_t most_unsettled = 1 << 15;
constexpr Seconds settling_timeout = 1s;
constexpr Seconds end_of_pass_timeout = 2min;

/// The ids of a later CUPTI go past those of the headers.
constexpr CUpti_CallbackId most_driver_calls = 2048;

bool is_forked = false;

Signature hash_of(std::string_view name, const TracedShape& shape) {
  Hash hash;
  for (const int side : shape.grid) hash.add(std::to_string(side));
  return hash.add(std::to_string(shape.threads()))
      .add(std::to_string(shape.bytes))
      .add(name)
      .value();
}

}  // namespace

Tracer& process_tracer() {
  static Tracer* const tracer = [] {
    pthread_atfork(nullptr, nullptr, [] { is_forked = true; });
    return new Tracer;
  }();
  return *tracer;
}

bool is_forked_from_tracer() { return is_forked; }

Signature Tracer::RunningPass::signature_of(const TracedWork& work,
                                            const CUpti_CallbackData& data) {
  if (work.graph != nullptr) {
    return hash_of(std::to_string(graphs.try_emplace(work.graph, graphs.size()).first->second), {});
  }
  const bool has_symbol = work.function != nullptr && data.symbolName != nullptr;
  return hash_of(has_symbol ? data.symbolName : data.functionName, work.shape);
}

void Tracer::attach() {
  if (const auto obstacle = serial_launches_in_environment()) throw MachineError{"{}", *obstacle};
  const Cupti& api = cupti();
  api.check(api.Subscribe(&subscriber_, on_callback, this), "subscribing");
  try {
    calls_.resize(most_driver_calls);
    captures_ = 0;
    holds_off_ = std::make_shared<char>();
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
    collector_.enable();
  } catch (const MachineError&) {
    detach();
    throw;
  }
}

void Tracer::detach() {
  {
    const std::scoped_lock turn{turn_};
    stop_pass();
    error_ = nullptr;
    confiner_.reset();
  }
  if (subscriber_ == nullptr) return;
  ActivityCollector::disable();
  cupti().Unsubscribe(std::exchange(subscriber_, nullptr));
}

void Tracer::open_pass(RequestSource source) {
  const std::scoped_lock turn{turn_};
  source_ = std::move(source);
}

std::optional<Pass> Tracer::close_pass() {
  const std::scoped_lock turn{turn_};
  std::optional<Pass> pass;
  guarded([&] {
    if (!pass_) return;
    settle(end_of_pass_timeout);
    const bool lacks_times = pass_->log.untimed_launches() > 0;
    pass = std::move(pass_->log).pass();
    // In a warm-up, a flush can meet the launch of another thread and lose it.
    if (lacks_times && (pass_->request.sms != 0 || pass->tallies.empty())) {
      throw MachineError{
          "CUPTI gave no times for some kernels; another profiler in the program may take them"};
    }
    pass->device = pass_->device;
    pass->foreign_launches = pass_->foreign_launches;
    pass->interference = pass_->interference;
    note_clocks();
    pass->rested_clock_mhz = pass_->clocks.rested_mhz;
    pass->clock_mhz = pass_->clocks.mean_mhz;
  });
  stop_pass();
  if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
  return pass;
}

void Tracer::drop_pass() {
  const std::scoped_lock turn{turn_};
  stop_pass();
}

void Tracer::note_clocks() {
  if (!pass_ || !confiner_) return;
  const Confiner::Clocks clocks = confiner_->clocks();
  if (pass_->clocks.mean_mhz == 0 || clocks.mean_mhz < pass_->clocks.mean_mhz)
    pass_->clocks = clocks;
}

void Tracer::stop_pass() {
  source_ = nullptr;
  pass_.reset();
  collector_.close();
  if (confiner_) confiner_->let_go();
}

void Tracer::guarded(const std::function<void()>& step) {
  try {
    step();
  } catch (const std::exception&) {
    error_ = std::current_exception();
    stop_pass();
  }
}

void Tracer::on_callback(void* tracer, CUpti_CallbackDomain domain, CUpti_CallbackId id,
                         const void* data) {
  Tracer& self = *static_cast<Tracer*>(tracer);
  if (is_forked) return;
  if (domain == CUPTI_CB_DOMAIN_RESOURCE) {
    self.on_context_end(static_cast<const CUpti_ResourceData*>(data)->context);
  } else if (const std::optional<DriverCall>& kind = self.calls_.at(id)) {
    self.on_call(*kind, *static_cast<const CUpti_CallbackData*>(data));
  }
}

void Tracer::on_call(const DriverCall& kind, const CUpti_CallbackData& data) {
  const bool enters = data.callbackSite == CUPTI_API_ENTER;
  if (CudaThread::is_current()) {
    if (enters && kind.read != nullptr) collector_.ignore(data.correlationId);
    return;
  }
  // On the heap, since a thread's own variables are destroyed before the last launches at its exit.
  thread_local Call* current = nullptr;
  if (enters) {
    if (current != nullptr && current->turn) return;  // a call within a call
    delete std::exchange(current, new Call{.kind = &kind, .turn = std::unique_lock{turn_}});
    guarded([&] { enter(*current, data); });
    const bool is_confined =
        pass_ && pass_->request.sms != 0 && current->launch && !current->launch->unconfined;
    if (is_confined) return;
    const bool is_ours = !confiner_ || data.context == confiner_->context();
    if (is_ours && (kind.kind == DriverCall::Kind::launches ||
                    (kind.kind == DriverCall::Kind::waits && pass_))) {
      current->keeps_holds_off = holds_off_;
    }
    current->turn.unlock();
  } else if (current != nullptr && current->kind == &kind) {
    const std::unique_ptr<Call> call{std::exchange(current, nullptr)};
    call->keeps_holds_off.reset();
    guarded([&] { leave(*call, data); });
  }
}

void Tracer::on_context_end(CUcontext context) {
  if (CudaThread::is_current()) return;
  const std::scoped_lock turn{turn_};
  if (!confiner_ || confiner_->context() != context) return;
  confiner_->let_go();
  note_clocks();
  // NOLINTNEXTLINE(bugprone-unused-return-value): its memory and streams go with the context.
  confiner_.release();
}

void Tracer::enter(Call& call, const CUpti_CallbackData& data) {
  using enum DriverCall::Kind;
  if (call.kind->kind == launches) {
    enter_launch(call, data);
    return;
  }
  if (confiner_) confiner_->let_go();
  if (call.kind->kind == begins_capture) ++captures_;
  if (call.kind->kind == ends_context && pass_) settle(end_of_pass_timeout);
}

void Tracer::enter_launch(Call& call, const CUpti_CallbackData& data) {
  // While a stream is capturing, waiting for the device would spoil the capture.
  if (source_ && captures_ == 0 && data.context != nullptr && !start_pass(data)) return;
  if (!pass_ || data.context == nullptr) return;
  if (!confiner_ && captures_ == 0) adopt(data.context);
  if (!confiner_ || data.context != confiner_->context()) {
    ++pass_->foreign_launches;
    if (confiner_) {
      collector_.ignore_context(data.contextUid);
    } else {
      collector_.ignore(data.correlationId);
    }
    return;
  }
  collector_.admit(data.correlationId);

  const TracedWork& work = call.work = call.kind->work_of(data.functionParams);
  TracedLaunch launch{.signature = pass_->signature_of(work, data),
                      .range = process_ranges().innermost(),
                      .is_kernel = work.function != nullptr};
  const PassRequest& request = pass_->request;
  const auto known = request.needs.find(launch.signature);
  Needs needs = known != request.needs.end() ? known->second : Needs{};
  if (work.shape.cluster > 1) needs.cluster = work.shape.cluster;
  launch.group = group_for(needs.cluster);

  if (captures_ > 0) {
    launch.unconfined = Unconfined::capture;
  } else if (request.sms != 0) {
    for (const auto deadline = from_now(request.timeout);
         holds_off_.use_count() > 1 && Clock::now() < deadline;) {
      std::this_thread::yield();
    }
    launch.unconfined = confiner_->before(work, launch.signature, needs);
  }
  if (captures_ == 0 && (request.sms == 0 || launch.unconfined)) confiner_->let_through(work);
  call.launch = std::move(launch);
}

void Tracer::leave(Call& call, const CUpti_CallbackData& data) {
  using enum DriverCall::Kind;
  const CUresult result = *static_cast<const CUresult*>(data.functionReturnValue);
  const bool was_confined = call.turn.owns_lock();
  if (!was_confined) call.turn.lock();

  const bool capture_is_over =
      call.kind->kind == begins_capture
          ? result != CUDA_SUCCESS
          : call.kind->kind == ends_capture && result != CUDA_ERROR_ILLEGAL_STATE;
  if (capture_is_over) captures_ = std::max(captures_ - 1, 0);
  if (!call.launch || !pass_ || !confiner_) return;
  if (result != CUDA_SUCCESS) {
    confiner_->let_go();
    return;
  }
  if (!was_confined && pass_->request.sms != 0 && !call.launch->unconfined) return;  // of a warm-up
  if (was_confined) call.launch->unconfined = confiner_->after(call.work, call.launch->signature);
  pass_->log.add(data.correlationId, std::move(*call.launch));
  if (std::max(pass_->log.open_launches(), collector_.size()) > most_unsettled && captures_ == 0 &&
      confiner_->wait_until_idle(settling_timeout)) {
    pass_->log.settle(collector_.take());
  }
}

bool Tracer::start_pass(const CUpti_CallbackData& data) {
  std::optional<PassRequest> request = std::exchange(source_, nullptr)();
  if (!request) return false;
  pass_ = std::make_unique<RunningPass>(std::move(*request));
  collector_.open(data.correlationId);
  if (confiner_) {
    pass_->device = confiner_->gpu().info();
    confiner_->begin_pass(pass_->request);
  }
  return true;
}

void Tracer::adopt(CUcontext context) {
  confiner_ = std::make_unique<Confiner>(thread_, context);
  const DeviceInfo& device = confiner_->gpu().info();
  if (pass_->request.sms > device.sms ||
      (pass_->device.sms != 0 && !device.is_same_as(pass_->device))) {
    throw ProgramError{"the program went on to another GPU; set CUDA_VISIBLE_DEVICES to one"};
  }
  pass_->device = device;
  collector_.describe(confiner_->gpu().sm_limits());
  confiner_->begin_pass(pass_->request);
}

void Tracer::settle(Seconds timeout) {
  if (confiner_ && captures_ == 0 && !confiner_->wait_until_idle(timeout)) {
    throw ProgramError{
        "the GPU is still busy {} after a pass; a profile needs every kernel to end within its "
        "pass",
        format_duration(timeout)};
  }
  if (confiner_ && captures_ == 0) {
    pass_->interference = std::max(pass_->interference, confiner_->interference());
  }
  pass_->log.settle(collector_.take());
}

}  // namespace smscale
