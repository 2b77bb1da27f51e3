#include "measure/gpu/gpu_sampler.hpp"

#include <utility>

#include "analysis/curves.hpp"
#include "helpers/notes.hpp"
#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"
#include "measure/fake_point.hpp"
#include "measure/gpu/power_meter.hpp"
#include "measure/sampling.hpp"

namespace smscale {
namespace {

using testing::AnyOf;
using testing::DoubleNear;
using testing::Each;

/// What a Pacer needs: it has the full clock after any rest.
class RestingDevice final : public Device {
 public:
  Seconds rested{};

  [[nodiscard]] const DeviceInfo& info() const override { return info_; }
  double rest(Seconds duration) override {
    rested += duration;
    return FakeGpuApi::full_mhz;
  }
  std::unique_ptr<Arena> make_arena(Params /*params*/, std::uint64_t /*seed*/) override {
    return {};
  }
  std::unique_ptr<Sampler> make_sampler(PointWork /*work*/) override { return {}; }

 private:
  DeviceInfo info_ = sample_gpu(8);
};

class Sampling : public testing::Test {
 protected:
  Sampler& start(Cache cache = Cache::cold) {
    sampler_ = std::make_unique<GpuSampler>(gpu_, point_.make_limiter(), cache);
    Metrics metrics;
    sampler_->dry_run(deadline(), metrics);
    point_.launches = 0;
    return *sampler_;
  }

  [[nodiscard]] Clock::time_point deadline() const { return gpu_.after(Seconds{30}); }

  /// "ok", or the status and the reason.
  template <class Action>
  static std::string outcome_of(Action action) {
    try {
      action();
      return "ok";
    } catch (const PointFailure& failure) {
      return fmt::format("{}: {}", name_of(failure.status()), failure.what());
    }
  }
  std::string sample() {
    return outcome_of([&] { sampler_->sample(deadline()); });
  }
  std::string verify() {
    return outcome_of([&] { start().verify_workload(deadline()); });
  }

  Measurement burst(int samples) {
    Deadline limit{Seconds{3600}, [](Seconds) {}};
    Pacer pacer{device_};
    pacer.start_point(1, limit);
    Measurement result;
    sample_burst(*sampler_, pacer, {}, {.samples = samples}, limit, result);
    return result;
  }

  /// From here on, the host is held up for a second in that many launches.
  void pause_the_host(int times) {
    point_.launch = [this, times](cudaStream_t stream) mutable {
      if (times-- > 0) gpu_.sleep(Seconds{1});
      gpu_.launch(stream, point_.run_time);
    };
  }

  static constexpr double run_s = 1e-3 + FakeGpuApi::time_of_nothing.count();
  FakeGpuApi gpu_;
  FakePoint point_{gpu_, fake_stream(1), {0, 1}};
  RestingDevice device_;
  std::unique_ptr<GpuSampler> sampler_;
};

TEST_F(Sampling, LeavesTheHostsTimeOutAndFlushesOnlyAColdCache) {
  gpu_.launch_cost = Seconds{5e-3};
  const Sample sample = start().sample(deadline());
  EXPECT_NEAR(sample.time.count(), run_s, 2e-9);
  EXPECT_NEAR(sample.enqueue.count(), 5e-3, 1e-9);
  EXPECT_THAT(sampler_->proof().sm_ids, ElementsAre(0, 1));
  EXPECT_EQ(gpu_.flushes, 1);
  start(Cache::warm).sample(deadline());
  EXPECT_EQ(gpu_.flushes, 1);
}

TEST_F(Sampling, TriesAgainAfterOnePauseOfTheHost) {
  start();
  pause_the_host(1);
  EXPECT_LT(sampler_->sample(deadline()).enqueue, Seconds{1e-3});
  EXPECT_EQ(point_.launches, 2);
}

TEST_F(Sampling, StallsIfEnqueuingAlwaysWaits) {
  start();
  pause_the_host(100);
  point_.holds_to_run_out = 100;
  EXPECT_THAT(sample(),
              AllOf(testing::StartsWith("stalled: enqueuing a run"), HasSubstr("`profile`")));
  EXPECT_EQ(point_.launches, 2);
}

TEST_F(Sampling, BlamesAHoldOnlyIfItRunsOutTwice) {
  start();
  point_.holds_to_run_out = 1;
  EXPECT_EQ(sample(), "ok");
  point_.holds_to_run_out = 2;
  EXPECT_THROW(sampler_->sample(deadline()), BlockedByHold);
}

TEST_F(Sampling, SaysWhenKernelsDoNotRunSideBySide) {
  gpu_.runs_one_kernel_at_a_time = true;
  start();
  EXPECT_THAT(sample(), HasSubstr("stalled: kernels do not run side by side"));
}

TEST_F(Sampling, HoldsLongEnoughForARunOnFewSms) {
  point_.run_time = Seconds{0.5};
  start().sample(deadline());
  EXPECT_GT(point_.last_timeout, 4 * point_.run_time * 8 / 2);
}

TEST_F(Sampling, DoesNotWaitOutARunThatNeverEnds) {
  start();
  point_.run_time = Seconds{1e6};
  const auto before = gpu_.now();
  EXPECT_EQ(sample(), "timeout: a run took many times as long as the one before it");
  EXPECT_LT(gpu_.now() - before, Seconds{3});
}

TEST_F(Sampling, TakesAThrottledSampleAgainAfterARest) {
  start();
  gpu_.clocks_mhz = {1600, 2000, 2000};
  EXPECT_THAT(burst(5).samples_s, Each(DoubleNear(run_s, 2e-9)));
  EXPECT_EQ(point_.launches, 6);
  EXPECT_GE(device_.rested, Seconds{0.3});
}

TEST_F(Sampling, KeepsARunThatAlwaysThrottlesWithItsClock) {
  start();
  gpu_.clocks_mhz.assign(100, 1600);
  const Metrics metrics = burst(5).metrics;
  EXPECT_EQ(metrics.clock_mhz, 1600);
  EXPECT_EQ(metrics.rested_clock_mhz, 2000);
  EXPECT_EQ(point_.launches, 6);
}

TEST_F(Sampling, ACoarseTimersIntervalHoldsTheTrueTime) {
  gpu_.tick = Seconds{1.024e-6};
  point_.run_time = Seconds{2.78e-6};
  start();
  const std::vector<double> samples_s = burst(21).samples_s;
  EXPECT_THAT(samples_s, Each(AnyOf(DoubleNear(4.096e-6, 1e-12), DoubleNear(5.12e-6, 1e-12))));
  Results results = sample_results();
  results.info.devices.front().timer_tick_s = gpu_.tick.count();
  results.records.emplace_back(sample_record(sample_setup(), 2, 1)).result.samples_s = samples_s;
  const Estimate time = curves_of(results).at(0).points.at(0).time_s;
  EXPECT_LT(time.low, 5.08e-6) << "though nearly every sample is 5.12 µs";
  EXPECT_GT(time.high, 5.08e-6);
}

TEST_F(Sampling, ACoarseTimerStillSeesAnEmptyKernel) {
  gpu_.tick = Seconds{1.024e-6};
  point_.run_time = Seconds{2.1e-6};
  for (int trial = 0; trial < 100; ++trial) ASSERT_EQ(verify(), "ok");
}

TEST_F(Sampling, ARunThatLaunchesNothingIsWrong) {
  point_.launch = [](cudaStream_t) {};
  EXPECT_THAT(verify(), HasSubstr("wrong: a run puts no work into the stream"));
}

TEST_F(Sampling, ASixteenthOfARunInAnotherStreamIsWrongAtAnyLength) {
  for (const double run_time_s : {100e-6, 3e-3, 0.5}) {
    point_.launch = [&](cudaStream_t stream) {
      gpu_.launch(fake_stream(2), Seconds{run_time_s / 16});
      gpu_.launch(stream, Seconds{run_time_s * 15 / 16});
    };
    EXPECT_THAT(verify(), HasSubstr("wrong: work starts before the stream")) << run_time_s;
  }
}

TEST_F(Sampling, RunsThatVaryAreNoEscapedWork) {
  std::mt19937_64 random{1};
  point_.launch = [&](cudaStream_t stream) {
    gpu_.launch(stream, Seconds{std::uniform_real_distribution{1e-3, 1.7e-3}(random)});
  };
  for (int trial = 0; trial < 300; ++trial) ASSERT_EQ(verify(), "ok");
}

TEST_F(Sampling, ASlowSynchronizeIsNoEscapedWork) {
  gpu_.synchronize_cost = Seconds{250e-6};
  EXPECT_EQ(verify(), "ok");
}

TEST_F(Sampling, WorkThatOutlastsTheStreamIsWrongHoweverSlowASynchronizeIs) {
  point_.launch = [&](cudaStream_t stream) {
    gpu_.launch(stream, Seconds{1e-3});
    gpu_.launch(fake_stream(2), Seconds{2e-3});
  };
  for (const double cost_s : {2e-6, 250e-6}) {
    gpu_.synchronize_cost = Seconds{cost_s};
    EXPECT_THAT(verify(), HasSubstr("wrong: the GPU is still busy")) << cost_s;
  }
}

TEST_F(Sampling, ASustainedWindowTimesAFewOfItsRuns) {
  const Window window = start(Cache::warm).sustain(Seconds{1}, deadline());
  EXPECT_NEAR(point_.launches, 1000, 20);
  EXPECT_NEAR(static_cast<double>(window.runs.size()), 200, 5);
  EXPECT_NEAR(window.runs.back().time.count(), run_s, 2e-9);
  EXPECT_EQ(window.watts, 400);
}

TEST_F(Sampling, EnergyIsThePowerOverTheRateOfRuns) {
  Metrics metrics;
  start().measure_energy(point_.run_time, deadline(), metrics);
  EXPECT_NEAR(metrics.joules, 400 * 1e-3, 1e-3);
}

TEST_F(Sampling, EnergyLeavesOutTheRestoringOfUpdatedArrays) {
  point_.add_updated_array();
  point_.reset_time = Seconds{0.5e-3};
  Metrics metrics;
  start().measure_energy(point_.run_time, deadline(), metrics);
  EXPECT_NEAR(metrics.joules, 400 * 1e-3, 1e-3);
  EXPECT_NEAR(metrics.watts, 400, 1);
}

TEST_F(Sampling, TheResetsOfASlowRunAreMeteredForAWholeWindow) {
  point_.add_updated_array();
  point_.run_time = Seconds{2};
  point_.reset_time = Seconds{0.01};
  Metrics metrics;
  start().measure_energy(point_.run_time, deadline(), metrics);
  EXPECT_GE(gpu_.last_metered, power_settling_time + sustained_window);
  EXPECT_NEAR(metrics.joules, 400 * 2, 8);
}

TEST_F(Sampling, EnergyIsNotTakenFromAWindowWhoseHoldRanOut) {
  start().sustain(Seconds{0.1}, deadline());
  point_.holds_to_run_out = 2;
  Metrics metrics;
  EXPECT_THROW(sampler_->measure_energy(point_.run_time, deadline(), metrics), Stall);
}

TEST_F(Sampling, NotesResetsThatTakeMostOfALoopButNotANeighbourThatLeaves) {
  const auto notes_after_a_loop = [&] {
    start().sustain(Seconds{1}, deadline());
    Measurement result;
    sampler_->add_findings(deadline(), result);
    return result.notes;
  };
  point_.launch = [&, leaves = gpu_.after(Seconds{0.9})](cudaStream_t stream) {
    gpu_.launch(stream, gpu_.now() < leaves ? 4 * point_.run_time : point_.run_time);
  };
  EXPECT_THAT(notes_after_a_loop(), testing::IsEmpty());
  point_.reset_time = 3 * point_.run_time;
  EXPECT_THAT(notes_after_a_loop(), ElementsAre(is_note("resets_dominate")));
}

TEST_F(Sampling, NotesACacheThatMayNotHaveBeenCold) {
  gpu_.can_unpin = false;
  start().sample(deadline());
  Measurement result;
  sampler_->add_findings(deadline(), result);
  EXPECT_THAT(result.notes, ElementsAre(is_note("cache_not_cold")));
}

}  // namespace
}  // namespace smscale
