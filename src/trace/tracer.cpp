#include "trace/tracer.hpp"

#include <algorithm>
#include <utility>

#include "support/errors.hpp"
#include "support/hash.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

/// Past this many launches or records, they are summed up.
constexpr std::size_t most_unsettled = 1 << 15;

Signature signature_of(const KernelId& launch) {
  Hash hash;
  for (const int side : launch.shape.grid) hash.add(std::to_string(side));
  return hash.add(std::to_string(launch.shape.threads()))
      .add(std::to_string(launch.shape.bytes))
      .add(launch.name)
      .value();
}

/// Of a call that is not needed. It is timed alone all the same, so that the GPU stays rested and
/// its clock sees all work; but not if it is one of very many, and far briefer than that takes.
bool can_run_freely(const TracedLaunch& launch, const LaunchFacts* facts) {
  constexpr std::uint64_t very_many = 256;
  constexpr double brief_s = 20e-6;
  return launch.call.position >= very_many && launch.kind != TracedLaunch::Kind::graph &&
         facts != nullptr && facts->is_clocked && !facts->clocked_kernel &&
         facts->longest_s < brief_s;
}

}  // namespace

void Tracer::attach() {
  captures_ = 0;
  graphs_.clear();
  holds_off_ = std::make_shared<char>();
  api_.subscribe(*this);
}

void Tracer::detach() {
  {
    const std::scoped_lock turn{turn_};
    stop_pass();
    error_ = nullptr;
    confiner_.reset();
  }
  api_.unsubscribe();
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
    settle_for_good();
    std::optional<CallLog>& log = pass_->log;
    if (log && log->lacks_all_times()) {
      throw MachineError{
          "CUPTI gave no times for the kernels; another profiler in the program may take them"};
    }
    pass = log ? std::move(*log).pass() : Pass{};
    pass->device = pass_->device;
    pass->foreign_launches = pass_->foreign_launches;
    pass->elapsed_s = Seconds{Clock::now() - pass_->start}.count();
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
  if (confiner_) confiner_->abandon_launch();
}

void Tracer::guarded(const std::function<void()>& step) {
  try {
    step();
  } catch (const std::exception&) {
    error_ = std::current_exception();
    stop_pass();
  }
}

void Tracer::on_call(const DriverEvent& event) {
  using enum DriverCall::Kind;
  const DriverCall::Kind kind = event.kind->kind;
  if (CudaThread::is_current()) {
    if (!event.result && kind == launches) collector_.ignore(event.id);
    return;
  }
  // On the heap, since a thread's own variables are destroyed before the last launches at its exit.
  thread_local Call* current = nullptr;
  if (!event.result) {
    if (current != nullptr && current->turn) return;  // a call within a call
    delete std::exchange(current, new Call{.kind = event.kind, .turn = std::unique_lock{turn_}});
    guarded([&] { enter(*current, event); });
    const std::optional<TracedLaunch>& launch = current->launch;
    if (pass_ && launch && launch->call.sms != 0 && !launch->call.unconfined) return;
    const bool is_ours = !confiner_ || event.context == confiner_->context();
    if (is_ours && (kind == launches || (pass_ && (kind == waits || kind == destroys_graph)))) {
      current->keeps_holds_off = holds_off_;
    }
    current->turn.unlock();
  } else if (current != nullptr && current->kind == event.kind) {
    const std::unique_ptr<Call> call{std::exchange(current, nullptr)};
    call->keeps_holds_off.reset();
    guarded([&] { leave(*call, event); });
  }
}

void Tracer::on_context_end(CUcontext context) {
  if (CudaThread::is_current()) return;
  const std::scoped_lock turn{turn_};
  if (!confiner_ || confiner_->context() != context) return;
  confiner_->let_go();
  note_clocks();
  graphs_.clear();
  // NOLINTNEXTLINE(bugprone-unused-return-value): its memory and streams go with the context.
  confiner_.release();
}

void Tracer::enter(Call& call, const DriverEvent& event) {
  using enum DriverCall::Kind;
  const DriverCall::Kind kind = call.kind->kind;
  if (kind == launches) {
    enter_launch(call, event);
    return;
  }
  if (confiner_) confiner_->let_go();
  if (event.work.graph != nullptr) {
    const auto graph = std::ranges::find(graphs_, event.work.graph, &Graph::handle);
    if (graph != graphs_.end()) *graph = {kind == destroys_graph ? nullptr : graph->handle};
  }
  if (kind == begins_capture) ++captures_;
  if (kind == ends_context && pass_) settle_for_good();
}

void Tracer::enter_launch(Call& call, const DriverEvent& event) {
  CallLog* const log = log_for(event);
  if (log == nullptr) return;
  TracedLaunch launch = launch_of(event);
  log->begin(event.id, launch);
  if (const std::optional<Deal>& deal = pass_->request.deal) {
    const int spare =
        can_run_freely(launch, log->facts_of(launch.signature)) ? 0 : pass_->device.sms;
    launch.call.sms = deal->count_for(launch.call.site, launch.call.position).value_or(spare);
  }
  if (captures_ > 0) {
    launch.call.unconfined = Unconfined::capture;
  } else {
    if (launch.call.sms != 0) confine(*log, event.work, launch);
    if (launch.call.sms == 0 || launch.call.unconfined) confiner_->let_through(event.work);
  }
  call.launch = std::move(launch);
}

CallLog* Tracer::log_for(const DriverEvent& event) {
  if (event.context == nullptr) return nullptr;
  // While a stream is capturing, waiting for the device would spoil the capture.
  if (source_ && captures_ == 0) {
    std::optional<PassRequest> request = std::exchange(source_, nullptr)();
    if (!request) return nullptr;
    pass_ = std::make_unique<RunningPass>(std::move(*request));
    collector_.open(event.id);
    if (confiner_) begin_pass_on_device();
  }
  if (!pass_) return nullptr;
  if (!confiner_ && captures_ == 0) {
    confiner_ = std::make_unique<Confiner>(api_, thread_, event.context, timeouts_);
    begin_pass_on_device();
  }
  if (confiner_ && event.context == confiner_->context() && pass_->log) {
    collector_.admit(event.id);
    return &*pass_->log;
  }
  ++pass_->foreign_launches;
  confiner_ ? collector_.ignore_context(event.context_id) : collector_.ignore(event.id);
  return nullptr;
}

void Tracer::begin_pass_on_device() {
  const DeviceInfo& device = confiner_->device();
  const std::optional<Deal>& deal = pass_->request.deal;
  const auto is_too_large = [&](int sms) { return sms > device.sms; };
  if ((deal && std::ranges::any_of(deal->deck, is_too_large)) ||
      (pass_->log && !device.is_same_as(pass_->device))) {
    throw ProgramError{"the program went on to another GPU; set CUDA_VISIBLE_DEVICES to one"};
  }
  pass_->device = device;
  if (!pass_->log) pass_->log.emplace(device.sms, pass_->request.facts);
  confiner_->begin_pass(pass_->request);
}

TracedLaunch Tracer::launch_of(const DriverEvent& event) {
  using enum TracedLaunch::Kind;
  const TracedWork& work = event.work;
  TracedLaunch launch{.kind = work.function != nullptr ? kernel : transfer,
                      .id = {work.shape, ranges_.innermost(), std::string{event.name}},
                      .is_asynchronous = work.is_asynchronous};
  if (work.graph != nullptr) {
    auto place = std::ranges::find(graphs_, work.graph, &Graph::handle);
    if (place == graphs_.end()) place = std::ranges::find(graphs_, nullptr, &Graph::handle);
    if (place == graphs_.end()) place = graphs_.emplace(place);
    place->handle = work.graph;
    launch.recorded_calls = place->recorded_calls;
    launch.kind = graph;
    launch.id.name = fmt::format("graph {}", place - graphs_.begin() + 1);
  }
  launch.signature = signature_of(launch.id);
  return launch;
}

void Tracer::confine(CallLog& log, const TracedWork& work, TracedLaunch& launch) {
  for (const auto deadline = from_now(timeouts_.least_launch);
       holds_off_.use_count() > 1 && Clock::now() < deadline;) {
    std::this_thread::yield();
  }
  // A launch is held only once a call on the whole GPU has shown what it needs.
  const LaunchFacts* facts = log.facts_of(launch.signature);
  const bool can_learn = facts != nullptr ? !facts->is_clocked : launch.is_asynchronous;
  // A graph's next call, if it is not recorded, would write into the records of its last.
  if (std::exchange(pass_->has_graph_records, false) ||
      (launch.call.sms != pass_->device.sms && can_learn)) {
    settle(confiner_->timeout_for_earlier_work());
    facts = log.facts_of(launch.signature);
  }
  if (facts == nullptr || !facts->is_clocked) launch.call.sms = pass_->device.sms;
  confiner_->before(work, facts != nullptr ? *facts : LaunchFacts{}, launch);
}

void Tracer::leave(Call& call, const DriverEvent& event) {
  using enum DriverCall::Kind;
  const bool was_confined = call.turn.owns_lock();
  if (!was_confined) call.turn.lock();

  const bool has_failed = event.result != CUDA_SUCCESS;
  const bool capture_is_over =
      call.kind->kind == begins_capture
          ? has_failed
          : call.kind->kind == ends_capture && event.result != CUDA_ERROR_ILLEGAL_STATE;
  if (capture_is_over) captures_ = std::max(captures_ - 1, 0);
  if (!call.launch || !pass_ || !pass_->log || !confiner_) return;

  CallLog& log = *pass_->log;
  if (has_failed) {
    confiner_->abandon_launch();
    log.end(event.id, {});
    return;
  }
  if (was_confined) confiner_->after(event.work, *call.launch);
  pass_->has_graph_records |=
      was_confined && call.launch->recorded_calls && call.launch->is_recorded;
  log.end(event.id, std::move(call.launch));
  if (std::max(log.unsettled(), collector_.size()) > most_unsettled && captures_ == 0) {
    settle(10 * timeouts_.least_launch);
  }
}

bool Tracer::settle(Seconds timeout) {
  if (confiner_ && captures_ == 0 && !confiner_->wait_until_idle(timeout)) return false;
  api_.flush();
  if (std::optional<CallLog>& log = pass_->log) log->settle(collector_.take());
  return true;
}

void Tracer::settle_for_good() {
  if (!settle(timeouts_.end_of_pass)) {
    throw ProgramError{
        "the GPU is still busy {} after a pass; a profile needs every kernel to end within its "
        "pass",
        format_duration(timeouts_.end_of_pass)};
  }
  if (confiner_ && captures_ == 0) {
    pass_->interference = std::max(pass_->interference, confiner_->interference());
  }
}

}  // namespace smscale
