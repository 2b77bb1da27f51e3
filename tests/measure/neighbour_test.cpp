#include "helpers/testing.hpp"
#include "measure/fake_point.hpp"
#include "measure/gpu/gpu_sampler.hpp"

namespace smscale {
namespace {

class Neighbours : public testing::Test {
 protected:
  Neighbour& prepare(double run_s) {
    other_.run_time = Seconds{run_s};
    neighbour_ = std::make_unique<Neighbour>(gpu_, other_.make_limiter());
    neighbour_->prepare(deadline());
    return *neighbour_;
  }

  [[nodiscard]] Clock::time_point deadline() const { return gpu_.after(Seconds{30}); }

  /// The host's thread loses its core for longer than any queue of these tests lasts.
  std::string stall_of_a_long_pause() {
    neighbour_->start(Seconds{100});
    gpu_.sleep(Seconds{5});
    return error_of<Stall>([&] { neighbour_->stop(); });
  }

  FakeGpuApi gpu_;
  FakePoint other_{gpu_, fake_stream(2), {4, 5, 6, 7}};
  std::unique_ptr<Neighbour> neighbour_;
};

TEST_F(Neighbours, ShortRunsGoInGraphsOfAQuarterMillisecondOrAHundredRuns) {
  prepare(50e-6);
  EXPECT_EQ(gpu_.kernels_in_the_graph, 5);
  prepare(0.1e-6);
  EXPECT_EQ(gpu_.kernels_in_the_graph, 100);
}

TEST_F(Neighbours, ALongRunIsCapturedOnlyIfItIsSlowToEnqueue) {
  prepare(1e-3);
  EXPECT_EQ(gpu_.graph_launches, 0);
  gpu_.launch_cost = Seconds{0.5e-3};
  prepare(1e-3);
  EXPECT_EQ(gpu_.kernels_in_the_graph, 1);
}

TEST_F(Neighbours, QueueFourTimesAsDeepAfterRunningDry) {
  prepare(1e-3);
  EXPECT_THAT(stall_of_a_long_pause(), HasSubstr("did not keep the neighbour's queue filled"));
  other_.launches = 0;
  neighbour_->start(Seconds{1});
  EXPECT_THAT(neighbour_->stop().sm_ids, ElementsAre(4, 5, 6, 7));
  // One more, if its thread saw the first batch end.
  EXPECT_THAT(other_.launches.load(), testing::AnyOf(8, 9));
}

TEST_F(Neighbours, ShortRunsThatCannotBeCapturedAreNamedAsTheCause) {
  gpu_.can_capture = false;
  prepare(10e-6);
  EXPECT_THAT(stall_of_a_long_pause(), HasSubstr("cannot be captured"));
}

TEST_F(Neighbours, RunDuringASampleAndMustShareNoSm) {
  FakePoint own{gpu_, fake_stream(1), {0, 1, 2, 3}};
  other_.run_time = Seconds{0.1};
  GpuSampler sampler{gpu_, own.make_limiter(), Cache::cold,
                     std::make_unique<Neighbour>(gpu_, other_.make_limiter())};
  Metrics metrics;
  sampler.dry_run(deadline(), metrics);
  other_.launches = 0;
  EXPECT_NEAR(sampler.sample(deadline()).time.count(), 1e-3, 5e-6);
  EXPECT_GE(other_.launches, 2);

  own.sm_ids.push_back(4);
  EXPECT_EQ(error_of<PointFailure>([&] { sampler.sample(deadline()); }),
            "the two sides shared an SM");
}

TEST_F(Neighbours, InALoopShortRunsGoAsAGraphButNeverThoseOfACallable) {
  other_.run_time = Seconds{10e-6};
  const auto timed_runs_of = [&](Launching launching) {
    GpuSampler sampler{gpu_, other_.make_limiter(), Cache::warm, nullptr, launching};
    Metrics metrics;
    sampler.dry_run(deadline(), metrics);
    return sampler.sustain(Seconds{0.1}, deadline()).runs.size();
  };
  EXPECT_GT(timed_runs_of(Launching::plain), 1);
  EXPECT_EQ(gpu_.graph_launches, 0);
  const std::size_t timed_runs = timed_runs_of(Launching::batched);
  EXPECT_EQ(gpu_.graph_launches, timed_runs);
}

TEST_F(Neighbours, InALoopASlowFirstLaunchIsNotTakenForALongRunOrAReset) {
  GpuSampler sampler{gpu_, other_.make_limiter(), Cache::warm, nullptr, Launching::batched};
  Measurement result;
  sampler.dry_run(deadline(), result.metrics);
  Seconds delay{1e-3};
  other_.launch = [&](cudaStream_t stream) {
    gpu_.sleep(std::exchange(delay, {}));
    gpu_.launch(stream, Seconds{10e-6});
  };
  sampler.sustain(Seconds{0.1}, deadline());
  EXPECT_GT(gpu_.kernels_in_the_graph, 300);
  sampler.add_findings(deadline(), result);
  EXPECT_EQ(result.reason(), "");
}

}  // namespace
}  // namespace smscale
