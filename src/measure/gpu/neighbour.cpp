#include "measure/gpu/neighbour.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/failure.hpp"

namespace smscale {
namespace {

/// Many times what launching a batch takes; and short, since each sample waits for the last ones.
constexpr Seconds batch_time{250e-6};
constexpr int most_runs_per_batch = 100;
/// They outlast a pause of the host of about 0.1 s.
constexpr std::size_t most_batches_queued = 512;
constexpr Seconds gate_timeout{0.25};

}  // namespace

void Neighbour::enqueue_runs(int runs) const {
  for (int run = 0; run < runs; ++run) {
    instance_.arena->reset(stream());
    instance_.workload->reset(stream());
    limiter_->arm();
    limiter_->launch();
  }
}

void Neighbour::enqueue_batch() const {
  if (batch_) {
    cuda_check(cudaGraphLaunch(batch_.get(), stream()), "launching the neighbour");
  } else {
    enqueue_runs(runs_per_batch_);
  }
}

/// Work that cannot be captured is launched run by run.
void Neighbour::capture_batch() {
  cuda_check(cudaStreamBeginCapture(stream(), cudaStreamCaptureModeRelaxed), "capturing runs");
  bool is_whole = true;
  try {
    enqueue_runs(runs_per_batch_);
  } catch (const std::runtime_error&) {
    is_whole = false;
  }
  if (cudaGraph_t graph = nullptr; cudaStreamEndCapture(stream(), &graph) == cudaSuccess) {
    if (cudaGraphExec_t batch = nullptr;
        is_whole && cudaGraphInstantiate(&batch, graph, 0) == cudaSuccess) {
      batch_.reset(batch);
    }
    cudaGraphDestroy(graph);
  }
  cudaGetLastError();
}

void Neighbour::prepare(Clock::time_point deadline) {
  const auto ordinary = instance_.workload->prepare(limiter_->ordinary_launch());
  for (const auto& facts : {ordinary, limiter_->prepare()}) {
    if (facts && facts->resident_blocks == 0) {
      throw Unsupported{"the neighbour's block does not fit"};
    }
  }
  enqueue_runs(1);  // which loads its kernels
  wait(stream(), deadline);
  timer_.enqueue(stream(), gate_timeout, [&] { enqueue_runs(1); });
  wait(stream(), deadline);
  run_time_ = timer_.device_time();
  runs_per_batch_ = static_cast<int>(
      std::clamp<double>(std::ceil(batch_time / run_time_), 1, most_runs_per_batch));
  batch_done_.resize(runs_per_batch_ > 1 ? 3 : 2);

  const Seconds timeout = gate_timeout + 4 * timer_.enqueue_time();
  if (runs_per_batch_ > 1 || 4 * timer_.enqueue_time() > run_time_) {
    capture_batch();
    enqueue_batch();  // which uploads the graph
    wait(stream(), deadline);
  }
  // Run by run, a whole batch might not fit behind a gate.
  const auto launch = [&] { batch_ ? enqueue_batch() : enqueue_runs(1); };
  limiter_->verify({.reset = [] {}, .launch = launch, .timeout = timeout}, deadline);
}

bool Neighbour::feed(int device, Clock::time_point end, std::promise<void> started) {
  cuda_check(cudaSetDevice(device), "opening the GPU");
  const std::size_t queued = batch_done_.size();
  const auto done = [&](std::size_t batch) -> const Event& { return batch_done_[batch % queued]; };
  std::size_t batches = 0;
  for (; batches < queued; ++batches) {
    enqueue_batch();
    done(batches).record(stream());
    if (batches == 0) first_batch_done_.record(stream());
  }
  started.set_value();

  const auto start = Clock::now();
  auto last_look = start;
  Seconds idle{};  // at most
  const auto count_a_gap = [&] {
    if (done(batches - 1).has_happened()) idle += Clock::now() - last_look;
  };
  while (!stop_) {
    const auto look = Clock::now();
    if (look > end) return false;
    if (done(batches - queued).has_happened()) {
      enqueue_batch();
      count_a_gap();
      done(batches++).record(stream());
    }
    last_look = look;
  }
  count_a_gap();
  // A long stretch of runs bears a short pause of the host.
  return 100 * idle <= Clock::now() - start;
}

Seconds Neighbour::longest_drain() const {
  constexpr Seconds slack{10};
  return slack + run_time_ * runs_per_batch_ * 8 * std::ssize(batch_done_);
}

void Neighbour::start(Seconds timeout) {
  int device = 0;
  cuda_check(cudaGetDevice(&device), "finding the current device");
  stop_ = true;
  feeder_ = {};  // one that a failed sample left running
  stop_ = false;
  std::promise<void> started;
  const std::future<void> has_started = started.get_future();
  const auto end = from_now(longest_drain() + timeout);
  feeder_ = std::async(std::launch::async, &Neighbour::feed, this, device, end, std::move(started));
  has_started.wait();
  wait(first_batch_done_, end);
}

Proof Neighbour::stop() {
  stop_ = true;
  const bool ran_throughout = feeder_.get();
  wait(stream(), from_now(longest_drain()));
  Proof proof = limiter_->end();
  if (ran_throughout) return proof;

  batch_done_.resize(std::min(4 * batch_done_.size(), most_batches_queued));
  constexpr int tries = 6;
  throw Stall{
      batch_ || runs_per_batch_ == 1
          ? "the host did not keep the neighbour's queue filled; free a CPU core for that"
          : "the neighbour's runs end faster than they are launched, and cannot be captured "
            "as a CUDA graph; give it more work per run",
      tries};
}

}  // namespace smscale
