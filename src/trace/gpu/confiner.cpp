#include "trace/gpu/confiner.hpp"

#include <algorithm>
#include <utility>

#include "measure/placement.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

using namespace std::chrono_literals;

/// For work that the program gave the GPU earlier, of which nothing is known.
constexpr Seconds earlier_work_timeout = 10s;
/// For a job of the tracer's own.
constexpr Seconds job_timeout = 5s;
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

std::shared_ptr<ProgramGpu> open_program_gpu(CudaThread& thread, CUcontext context) {
  const auto gpu = std::make_shared<std::shared_ptr<ProgramGpu>>();
  if (!thread.run(6 * earlier_work_timeout, [=] { ProgramGpu::wait_for_device(context); }) ||
      !thread.run(6 * job_timeout, [=] { *gpu = std::make_shared<ProgramGpu>(); })) {
    throw MachineError{
        "the GPU does not become idle before the first pass; a profile needs every kernel to end"};
  }
  return *gpu;
}

}  // namespace

template <class Job>
auto Confiner::ask(Seconds timeout, Job job)
    -> std::optional<decltype(job(std::declval<ProgramGpu&>()))> {
  const auto answer = std::make_shared<decltype(job(*gpu_))>();
  if (!thread_.run(timeout, [answer, job, gpu = gpu_] { *answer = job(*gpu); })) return {};
  return *answer;
}

Confiner::Confiner(CudaThread& thread, CUcontext context)
    : thread_{thread},
      context_{context},
      gpu_{open_program_gpu(thread, context)},
      predictor_{gpu_->topology()} {}

Confiner::~Confiner() {
  let_go();
  // Freeing waits for the GPU. If the thread is still in a job, that one has the last reference.
  static_cast<void>(thread_.run(job_timeout, [gpu = std::move(gpu_)] {}));
}

void Confiner::begin_pass(const PassRequest& request) {
  request_ = request;
  clock_ = {};
  predictor_.begin_pass();
  gpu_->probe().restart();
  if (request.sms == 0) return;
  wait_until_idle(has_found_busy_ ? request.timeout : earlier_work_timeout);
  clock_.rested_mhz = wait_for_clock(request.steady_clocks, request.rest,
                                     [this](Seconds rest) { return clock_mhz_after(rest); });
}

Confiner::Clocks Confiner::clocks() const {
  return {.rested_mhz = clock_.rested_mhz,
          .mean_mhz =
              clock_.read > 0s ? clock_.cycles_millions / clock_.read.count() : clock_.rested_mhz};
}

Interference Confiner::interference() {
  if (request_.sms == 0) return Interference::none;
  const auto report = [watch = request_.watch](ProgramGpu& gpu) {
    const Interference seen = gpu.probe().report(watch);
    gpu.probe().restart();
    return seen;
  };
  return ask(request_.watch.patience + 2 * job_timeout, report).value_or(Interference::ongoing);
}

bool Confiner::wait_until_idle(Seconds timeout) {
  let_go();
  const bool is_idle =
      thread_.run(timeout, [context = context_] { ProgramGpu::wait_for_device(context); });
  has_found_busy_ |= !is_idle;
  return is_idle;
}

void Confiner::let_through(const TracedWork& work) {
  let_go();
  if (work.function != nullptr) loaded_.insert(work.function);
}

std::optional<Unconfined> Confiner::before(const TracedWork& work, Signature signature,
                                           Needs needs) {
  if (const auto obstacle = predictor_.obstacle(signature, needs, request_.sms)) return obstacle;
  const std::optional<Unconfined> failure = hold(work, group_for(needs.cluster));
  if (failure) predictor_.note_failure(signature, request_.sms, *failure);
  return failure;
}

std::optional<Unconfined> Confiner::hold(const TracedWork& work, int group) {
  const bool is_loaded = code_of(work) == nullptr || loaded_.contains(code_of(work));
  if (is_loaded && group == held_group_ && Clock::now() - held_since_ < longest_shared_hold &&
      lease_.renew(request_.timeout)) {
    return {};
  }

  // A program whose kernels wait for each other pays the long timeout once at most.
  if (!wait_until_idle(has_found_busy_ ? request_.timeout : earlier_work_timeout)) {
    return Unconfined::busy;
  }
  // The blocks' own deadline lies past the lease's, for the call and then for its work.
  const Seconds last_resort = longest_shared_hold + 2 * request_.timeout + 1s;
  const auto failure = ask(job_timeout, [=, sms = request_.sms](ProgramGpu& gpu) {
    if (!is_loaded) gpu.load(work);
    return gpu.hold(gpu.topology().pick(sms, spread_by(group)), last_resort);
  });
  if (!failure || *failure) return failure.value_or(Unconfined::not_held);

  loaded_.insert(code_of(work));
  held_group_ = group;
  held_since_ = Clock::now();
  lease_.start(gpu_->holder(), request_.timeout);
  return {};
}

std::optional<Unconfined> Confiner::after(const TracedWork& work, Signature signature) {
  const Clock::time_point launched = Clock::now();
  std::optional<Unconfined> failure = Unconfined::stalled;
  if (lease_.renew(request_.timeout)) {
    failure = ask(request_.timeout + job_timeout, [=, timeout = request_.timeout](ProgramGpu& gpu) {
                return gpu.wait(work.stream, timeout);
              }).value_or(Unconfined::stalled);
  }
  // NOLINTNEXTLINE(performance-no-int-to-ptr): CUDA defines this handle so.
  if (!failure && work.stream == CU_STREAM_PER_THREAD) synchronize_stream(work.stream);
  // This is the proof: the work has ended, and the hold has not.
  if (!failure && !lease_.renew(idle_lease)) failure = Unconfined::stalled;

  if (failure) {
    let_go();
    has_found_busy_ = true;
    loaded_.erase(code_of(work));  // its handle may have been given to other code
    predictor_.note_failure(signature, request_.sms, *failure);
  } else {
    pace(Clock::now() - launched);
  }
  return failure;
}

double Confiner::clock_mhz_after(Seconds rest) {
  return ask(job_timeout, [=](ProgramGpu& gpu) { return gpu.clock_mhz_after(rest); }).value_or(0);
}

void Confiner::pace(Seconds busy) {
  const Clock::time_point start = from_now(-busy);
  clock_.unread += busy;
  if (clock_.unread > between_clock_readings) {
    if (const double mhz = clock_mhz_after({}); mhz > 0) {
      clock_.read += clock_.unread;
      clock_.cycles_millions += mhz * clock_.unread.count();
    }
    clock_.unread = {};
  }

  const double share = static_cast<double>(request_.sms) / gpu_->info().sms;
  const Seconds with_pause = busy + pause_after(busy, share, request_.most_load);
  rested_at_ = from_now(with_pause, std::max(rested_at_, start));
  if (rested_at_ - Clock::now() > least_pause) std::this_thread::sleep_until(rested_at_);
}

}  // namespace smscale
