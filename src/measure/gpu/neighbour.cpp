#include "measure/gpu/neighbour.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace smscale {
namespace {

/// Many times what launching a batch takes; and short, since each sample waits for the last ones.
constexpr Seconds batch_time{250e-6};
constexpr int most_runs_per_batch = 100;
/// Enough to cover a pause of the host of about 0.1 s.
constexpr std::size_t most_batches_queued = 512;
constexpr Seconds gate_timeout{0.25};

}  // namespace

void Neighbour::enqueue_runs(int runs) const {
  for (int run = 0; run < runs; ++run) limiter_->enqueue_reset_and_run();
}

void Neighbour::enqueue_batch() const {
  launch_graph_ ? launch_graph_() : enqueue_runs(runs_per_batch_);
}

void Neighbour::set_queue_depth(std::size_t batches) {
  while (batch_done_.size() < batches) batch_done_.push_back(gpu_.make_marker());
}

void Neighbour::prepare(Clock::time_point deadline) {
  const auto ordinary = limiter_->instance().workload->prepare(limiter_->ordinary_launch());
  for (const auto& facts : {ordinary, limiter_->prepare()}) {
    if (facts && facts->resident_blocks == 0) {
      throw Unsupported{"the neighbour's block does not fit"};
    }
  }
  enqueue_runs(1);  // which loads its kernels
  gpu_.wait(stream(), deadline);
  gpu_.timer().enqueue(stream(), gate_timeout, [&] { enqueue_runs(1); });
  gpu_.wait(stream(), deadline);
  const Sample run = gpu_.timer().sample();
  run_time_ = run.time;
  runs_per_batch_ = static_cast<int>(
      std::clamp<double>(std::ceil(batch_time / run_time_), 1, most_runs_per_batch));
  set_queue_depth(runs_per_batch_ > 1 ? 3 : 2);

  const Seconds timeout = gate_timeout + 4 * run.enqueue;
  if (runs_per_batch_ > 1 || 4 * run.enqueue > run_time_) {
    launch_graph_ = gpu_.capture(stream(), [&] { enqueue_runs(runs_per_batch_); });
    enqueue_batch();  // which uploads the graph
    gpu_.wait(stream(), deadline);
  }
  // Run by run, a whole batch might not fit behind a gate.
  const auto launch = [&] { launch_graph_ ? launch_graph_() : enqueue_runs(1); };
  limiter_->verify({.reset = [] {}, .launch = launch, .timeout = timeout}, deadline);
}

bool Neighbour::feed(Clock::time_point end, std::promise<void> started) {
  gpu_.make_current();
  const std::size_t queued = batch_done_.size();
  const auto done = [&](std::size_t batch) -> Marker& { return *batch_done_[batch % queued]; };
  std::size_t batches = 0;
  for (; batches < queued; ++batches) {
    enqueue_batch();
    done(batches).record(stream());
    if (batches == 0) first_batch_done_->record(stream());
  }
  const auto start = gpu_.now();
  started.set_value();

  auto last_look = start;
  Seconds idle{};  // at most
  const auto count_a_gap = [&] {
    if (done(batches - 1).has_happened()) idle += gpu_.now() - last_look;
  };
  while (!stop_) {
    const auto look = gpu_.now();
    if (look > end) return false;
    if (done(batches - queued).has_happened()) {
      enqueue_batch();
      count_a_gap();
      done(batches++).record(stream());
    }
    last_look = look;
  }
  count_a_gap();
  // Up to 1% of idle time passes, as after a short pause of the host.
  return 100 * idle <= gpu_.now() - start;
}

Seconds Neighbour::longest_drain() const {
  constexpr Seconds slack{10};
  return slack + run_time_ * runs_per_batch_ * 8 * std::ssize(batch_done_);
}

void Neighbour::start(Seconds timeout) {
  stop_ = true;
  feeder_ = {};  // one that a failed sample left running
  stop_ = false;
  std::promise<void> started;
  const std::future<void> has_started = started.get_future();
  const auto end = gpu_.after(longest_drain() + timeout);
  feeder_ = std::async(std::launch::async, &Neighbour::feed, this, end, std::move(started));
  has_started.wait();
  GpuApi::wait(*first_batch_done_, end);
}

Proof Neighbour::stop() {
  stop_ = true;
  const bool ran_throughout = feeder_.get();
  gpu_.wait(stream(), gpu_.after(longest_drain()));
  Proof proof = limiter_->end();
  if (ran_throughout) return proof;

  set_queue_depth(std::min(4 * batch_done_.size(), most_batches_queued));
  constexpr int tries = 6;
  throw Stall{
      launch_graph_ || runs_per_batch_ == 1
          ? "the host did not keep the neighbour's queue filled; free a CPU core for that"
          : "the neighbour's runs end faster than they are launched, and cannot be captured "
            "as a CUDA graph; give it more work per run",
      tries};
}

}  // namespace smscale
