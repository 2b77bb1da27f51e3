#include <algorithm>
#include <cmath>

#include "measure/failure.hpp"
#include "measure/gpu_info.hpp"
#include "measure/limiter.hpp"

namespace smscale {
namespace {

/// Runs of the neighbour are enqueued for this many times as long as a run beside it took.
constexpr double margin = 2;
/// And for the host to get the run under way.
constexpr Seconds head_start{1e-3};
/// A stream's queue holds about a thousand launches, and then makes the host wait.
constexpr int most_neighbour_runs = 300;

constexpr Seconds patience_alone{10};

/// One workload inside its limit.
class Side {
 public:
  explicit Side(const Assignment& assignment)
      : instance_{assignment.instance}, limiter_{make_limiter(assignment)} {}

  [[nodiscard]] Limiter& limiter() const { return *limiter_; }
  [[nodiscard]] cudaStream_t stream() const { return limiter_->ordinary_launch().stream; }

  void enqueue_run() const {
    instance_.arena->reset(stream());
    instance_.workload->reset(stream());
    limiter_->arm();
    limiter_->launch();
  }

  void wait(Seconds patience) const {
    if (!wait_until(stream(), from_now(patience))) {
      throw PointFailure{Status::timeout, "a side of the co-run did not end"};
    }
  }

  /// Of the second of two runs, since the first loads kernels.
  [[nodiscard]] Seconds time_alone() const {
    Seconds time{};
    for (int run = 0; run < 2; ++run) {
      const auto start = Clock::now();
      enqueue_run();
      wait(patience_alone);
      time = Clock::now() - start;
      limiter_->end();
    }
    return time;
  }

 private:
  const Instance& instance_;
  std::unique_ptr<Limiter> limiter_;
};

class CorunLimiter final : public Limiter {
 public:
  CorunLimiter(const Assignment& own, const Assignment& neighbour)
      : Limiter{own},
        own_{own},
        neighbour_{neighbour},
        neighbours_workload_{*neighbour.instance.workload} {}

  std::optional<KernelFacts> prepare() override {
    // Both workloads' inputs are made in the device's own stream.
    cuda_check(cudaDeviceSynchronize(), "running on the GPU");
    const auto ordinary = neighbours_workload_.prepare(neighbour_.limiter().ordinary_launch());
    for (const auto& facts : {ordinary, neighbour_.limiter().prepare()}) {
      if (facts && facts->resident_blocks == 0)
        throw Unsupported{"the neighbour's block does not fit"};
    }
    const auto facts = own_.limiter().prepare();
    if (facts && facts->resident_blocks == 0) return facts;

    const Seconds each = neighbour_.time_alone();
    Seconds own_time = own_.time_alone();
    // Beside the neighbour a run can take many times as long, so that is tried until it is covered.
    for (bool covered = false; !covered && runs_ < most_neighbour_runs;) {
      const double needed = std::ceil((margin * own_time + head_start) / each) + 2;
      covered = needed <= runs_ * 1.25;
      runs_ = static_cast<int>(std::clamp<double>(needed, runs_, most_neighbour_runs));
      if (!covered) own_time = time_beside_the_neighbour();
    }
    neighbours_patience_ = 2 * (runs_ * each + own_time) * margin + Seconds{0.2};
    return facts;
  }

  void begin(Seconds /*patience*/) override {
    own_.wait(patience_alone);  // what resets and flushes is to have the whole GPU
    started_ = Clock::now();
    for (int run = 0; run < runs_; ++run) {
      neighbour_.enqueue_run();
      if (run == 0) first_run_done_.record(neighbour_.stream());
    }
    // With one run behind it and the next one queued, the neighbour is in its stride.
    first_run_done_.block(own_.stream());
  }

  void arm() override { own_.limiter().arm(); }
  void launch() override { own_.limiter().launch(); }

  Proof end() override {
    const bool still_running = !wait_until(neighbour_.stream(), Clock::time_point::min());
    neighbour_.wait(patience_alone + neighbours_patience_);
    const bool paused = Clock::now() - started_ > neighbours_patience_;
    Proof proof = own_.limiter().end();
    const SmSet own_sms{proof.sm_ids};
    if (own_sms.without(SmSet{neighbour_.limiter().end().sm_ids}) != own_sms) {
      throw PointFailure{Status::wrong, "the two sides shared an SM"};
    }
    if (!still_running || paused) {
      throw PointFailure{Status::stalled,
                         "the neighbour did not run throughout: its runs may be too short beside "
                         "this one's, or " +
                             likely_interference()};
    }
    return proof;
  }

 private:
  Seconds time_beside_the_neighbour() {
    begin({});
    own_.wait(patience_alone);
    const auto start = Clock::now();
    own_.enqueue_run();
    own_.wait(patience_alone);
    const Seconds time = Clock::now() - start;
    neighbour_.wait(patience_alone + runs_ * time);
    return time;
  }

  Side own_;
  Side neighbour_;
  Workload& neighbours_workload_;
  int runs_ = 0;
  Seconds neighbours_patience_{};
  Clock::time_point started_;
  Event first_run_done_;
};

}  // namespace

std::unique_ptr<Limiter> make_corun_limiter(const Assignment& own, const Assignment& neighbour) {
  return std::make_unique<CorunLimiter>(own, neighbour);
}

}  // namespace smscale
