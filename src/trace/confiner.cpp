#include "trace/confiner.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>
#include <utility>

#include "measure/placement.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

using namespace std::chrono_literals;

/// Over the time that a launch takes if it scales with the SMs.
constexpr double timeout_factor = 4;
/// A hold waits this long for the next launch.
constexpr Seconds idle_lease = 500us;
/// So that a call of another thread, which waits for the whole GPU, gets its turn.
constexpr Seconds longest_shared_hold = 20ms;

constexpr Seconds between_clock_readings = 2ms;
/// The power limit acts on the mean of tens of milliseconds, so shorter pauses can be saved up.
constexpr Seconds least_pause = 2ms;

const void* code_of(const TracedWork& work) {
  return work.graph != nullptr ? static_cast<const void*>(work.graph) : work.function;
}

auto placement_of(const TracedCall& call) { return std::tie(call.sms, call.group, call.first_sms); }

std::shared_ptr<ProgramGpu> open_program_gpu(TraceApi& api, CudaThread& thread, CUcontext context,
                                             const TraceTimeouts& timeouts) {
  const auto gpu = std::make_shared<std::shared_ptr<ProgramGpu>>();
  if (!thread.run(6 * timeouts.earlier_work, [&api, context] { api.wait_for_device(context); }) ||
      !thread.run(6 * timeouts.job, [&api, gpu] { *gpu = api.open_gpu(); })) {
    throw MachineError{
        "the GPU does not become idle before the first pass; a profile needs every kernel to end"};
  }
  return *gpu;
}

}  // namespace

template <class Job>
auto Confiner::ask(Seconds timeout, const Job& job)
    -> std::optional<decltype(job(std::declval<ProgramGpu&>()))> {
  const auto answer = std::make_shared<decltype(job(*gpu_))>();
  if (!thread_.run(timeout, [answer, job, gpu = gpu_] { *answer = job(*gpu); })) return {};
  return *answer;
}

Confiner::Confiner(TraceApi& api, CudaThread& thread, CUcontext context, TraceTimeouts timeouts)
    : api_{api},
      thread_{thread},
      context_{context},
      timeouts_{timeouts},
      gpu_{open_program_gpu(api, thread, context, timeouts)},
      topology_{topology_of(gpu_->info())} {}

Confiner::~Confiner() {
  let_go();
  // Freeing waits for the GPU. If the thread is still in a job, that one has the last reference.
  static_cast<void>(thread_.run(timeouts_.job, [gpu = std::move(gpu_)] {}));
}

void Confiner::begin_pass(const PassRequest& request) {
  request_ = request;
  clock_ = {};
  predictor_.begin_pass();
  gpu_->forget_interference();
  if (!request.deal) return;
  for (const LaunchFacts& facts : std::views::values(request.facts)) {
    longest_launch_ = std::max(longest_launch_, Seconds{facts.longest_s});
  }
  wait_until_idle(timeout_for_earlier_work());
  clock_.rested_mhz = wait_for_clock(request.steady_clocks, request.rest,
                                     [this](Seconds rest) { return clock_mhz_after(rest); });
}

Confiner::Clocks Confiner::clocks() const {
  return {.rested_mhz = clock_.rested_mhz,
          .mean_mhz =
              clock_.read > 0s ? clock_.cycles_millions / clock_.read.count() : clock_.rested_mhz};
}

Interference Confiner::interference() {
  if (!request_.deal) return Interference::none;
  const auto report = [watch = request_.watch](ProgramGpu& gpu) { return gpu.interference(watch); };
  return ask(request_.watch.patience + 2 * timeouts_.job, report).value_or(Interference::ongoing);
}

Seconds Confiner::timeout_for_earlier_work() const {
  return (has_found_busy_ ? timeouts_.least_launch : timeouts_.earlier_work) +
         timeout_factor * longest_launch_;
}

bool Confiner::wait_until_idle(Seconds timeout) {
  let_go();
  const bool is_idle =
      thread_.run(timeout, [&api = api_, context = context_] { api.wait_for_device(context); });
  has_found_busy_ |= !is_idle;
  return is_idle;
}

void Confiner::let_through(const TracedWork& work) {
  let_go();
  if (work.function != nullptr) loaded_.insert(work.function);
}

void Confiner::before(const TracedWork& work, const LaunchFacts& facts, TracedLaunch& launch) {
  if (rested_at_ - Clock::now() > least_pause) std::this_thread::sleep_until(rested_at_);
  TracedCall& call = launch.call;
  Needs needs = facts.needs;
  if (work.shape.cluster > 1) needs.cluster = work.shape.cluster;
  call.group = group_for(needs.cluster);
  call.first_sms = predictor_.first_sms(needs, call.sms);
  call.unconfined = predictor_.obstacle(launch.signature, needs, call.sms);
  if (call.unconfined) return;

  const double stretch = static_cast<double>(device().sms) / call.sms;
  const Seconds scaled{timeout_factor * facts.longest_s * stretch};
  const auto broken = broken_gates_.find(launch.signature);
  const bool blocks_host = broken != broken_gates_.end() && broken->second >= 2;
  using enum TracedLaunch::Kind;
  // Without a gate, the clock includes the host's time. That is still better than these records.
  const bool needs_clock = launch.kind == graph || needs.device_runtime;
  // A copy has all of its time in its record, so it wants the clock only in place of that.
  const bool wants_clock = launch.kind == kernel || facts.clocked_kernel;
  ready_ = {.needs = needs,
            .timeout = scaled + (stretch > 1 ? timeouts_.least_launch : request_.patience),
            .is_clocked = needs_clock || (wants_clock && !blocks_host),
            .needs_clock = needs_clock,
            .gate = blocks_host ? Seconds{} : timeouts_.gate};
  const bool is_known =
      facts.clocked_kernel || (launch.recorded_calls && launch.recorded_calls->contains(call.sms));
  set_recording(!ready_.is_clocked || !is_known);
  call.unconfined = prepare(work, call);
  if (call.unconfined) {
    predictor_.note(launch.signature, needs, call.sms, call.unconfined);
    set_recording(true);
  }
  launch.is_recorded = is_recording_;
}

void Confiner::set_recording(bool is_on) {
  if (std::exchange(is_recording_, is_on) != is_on) api_.set_recording(is_on);
}

void Confiner::abandon_launch() {
  let_go();
  set_recording(true);
}

std::optional<Unconfined> Confiner::prepare(const TracedWork& work, const TracedCall& call) {
  const bool is_loaded = code_of(work) == nullptr || loaded_.contains(code_of(work));
  const bool can_share = is_loaded && placement_of(call) == placement_of(held_for_) &&
                         Clock::now() - held_since_ < longest_shared_hold;
  if (!can_share || !lease_.renew(timeouts_.gate + ready_.timeout)) {
    if (const auto failure = hold(work, call)) return failure;
  }
  const auto start = [stream = work.stream,
                      ready = ready_](ProgramGpu& gpu) -> std::optional<Unconfined> {
    if (gpu.is_of_green_context(stream)) return Unconfined::green_context;
    if (ready.is_clocked) gpu.start_clock(stream, ready.gate);
    return {};
  };
  return ask(timeouts_.job, start).value_or(Unconfined::not_held);
}

std::optional<Unconfined> Confiner::hold(const TracedWork& work, const TracedCall& call) {
  if (!wait_until_idle(timeout_for_earlier_work())) return Unconfined::busy;
  const bool must_load = code_of(work) != nullptr && !loaded_.contains(code_of(work));
  // The blocks' own deadline lies past the lease's, for the call and then for its work.
  const Seconds last_resort = longest_shared_hold + timeouts_.gate + 2 * ready_.timeout + 1s;
  const SmSet open = open_sms(topology_, call.sms, call.group, call.first_sms);
  const auto failure = ask(timeouts_.job, [=](ProgramGpu& gpu) {
    if (must_load) gpu.load(work);
    return gpu.hold(open, last_resort);
  });
  if (!failure || *failure) return failure.value_or(Unconfined::not_held);

  loaded_.insert(code_of(work));
  held_for_ = call;
  held_since_ = Clock::now();
  lease_.start(*gpu_, timeouts_.gate + ready_.timeout);
  return {};
}

void Confiner::after(const TracedWork& work, TracedLaunch& launch) {
  using Reading = std::optional<ProgramGpu::Reading>;  // nothing if the work has not ended
  const auto finish = [stream = work.stream, ready = ready_](ProgramGpu& gpu) -> Reading {
    if (ready.is_clocked) gpu.stop_clock(stream);
    if (!gpu.wait(stream, ready.timeout)) return {};
    return ready.is_clocked ? gpu.read_clock() : ProgramGpu::Reading{};
  };
  const Clock::time_point launched = Clock::now();
  Reading reading;
  if (lease_.renew(ready_.timeout)) {
    reading = ask(ready_.timeout + timeouts_.job, finish).value_or(Reading{});
  }
  set_recording(true);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): CUDA defines this handle so.
  if (reading && work.stream == CU_STREAM_PER_THREAD) api_.wait_for_stream(work.stream);

  TracedCall& call = launch.call;
  // This is the proof: the work has ended, and the hold has not.
  if (reading && lease_.renew(idle_lease)) {
    pace(Clock::now() - launched, call.sms);
    if (ready_.is_clocked) note_time(*reading, launch);
    predictor_.note(launch.signature, ready_.needs, call.sms, {});
    return;
  }
  let_go();
  has_found_busy_ = true;
  loaded_.erase(code_of(work));  // its handle may have been given to other code
  call.unconfined = Unconfined::stalled;
  predictor_.note(launch.signature, ready_.needs, call.sms, call.unconfined);
}

void Confiner::note_time(ProgramGpu::Reading reading, TracedLaunch& launch) {
  if (!reading.gate_held) {
    ++broken_gates_[launch.signature];
  } else if (ready_.gate > 0s) {
    broken_gates_.erase(launch.signature);
  }
  if (reading.gate_held || ready_.needs_clock) {
    launch.clocked_time = reading.time;
  } else if (!launch.is_recorded) {
    launch.call.unconfined = Unconfined::not_held;
  }
}

double Confiner::clock_mhz_after(Seconds rest) {
  return ask(timeouts_.job, [=](ProgramGpu& gpu) { return gpu.clock_mhz_after(rest); }).value_or(0);
}

void Confiner::pace(Seconds busy, int sms) {
  const Clock::time_point start = from_now(-busy);
  clock_.unread += busy;
  if (clock_.unread > between_clock_readings) {
    if (const double mhz = clock_mhz_after({}); mhz > 0) {
      clock_.read += clock_.unread;
      clock_.cycles_millions += mhz * clock_.unread.count();
    }
    clock_.unread = {};
  }

  const double share = static_cast<double>(sms) / device().sms;
  const Seconds with_pause = busy + pause_after(busy, share, request_.most_load);
  rested_at_ = from_now(with_pause, std::max(rested_at_, start));
}

}  // namespace smscale
