// Bursts and sustained loads, on a simulated GPU.

#include "helpers/testing.hpp"
#include "measure/checks.hpp"
#include "measure/simulated_gpu.hpp"
#include "model/statistics.hpp"

namespace smscale {
namespace {

using testing::DoubleNear;
using testing::Each;

class Loads : public testing::Test {
 protected:
  Measurement measure(int sms, const char* load = "burst") {
    Measurement result =
        measurer_.measure({{.point = {{.workload = "gemm", .params = {{"load", load}}}, sms},
                            .settings = settings_,
                            .work_id = "one"}},
                          [&](Seconds left) { most_time_left_ = std::max(most_time_left_, left); });
    EXPECT_EQ(result.status, Status::ok) << result.reason();
    return result;
  }

  /// Gets past the workload's warm-up.
  void warm_up() {
    measure(1);
    gpu_.rested_s = 0;
  }

  Simulation gpu_;
  PointMeasurer measurer_ = measurer_on(gpu_);
  MeasureSettings settings_{.timeout = Seconds{0.01}};
  Seconds most_time_left_{};
};

TEST_F(Loads, WorkThatKeepsItsClockPaysNothing) {
  warm_up();
  settings_.samples = 500;
  EXPECT_THAT(measure(64).samples_s, Each(1e-3));
  EXPECT_EQ(gpu_.rested_s, 0);
}

TEST_F(Loads, AClockThatRisesSlowlyIsWaitedFor) {
  gpu_.steps_to_rise = 4;
  settings_.timeout = Seconds{30};
  EXPECT_THAT(measure(64).samples_s, Each(1e-3));
}

TEST_F(Loads, AReadingThatIsALittleLowCostsNothing) {
  warm_up();
  gpu_.clocks_mhz = {1970, 2000, 1985, 1985};
  measure(64);
  EXPECT_EQ(gpu_.rested_s, 0);
}

TEST_F(Loads, ALimitThatActsLateOnFewSmsDoesNotSpaceRunsOutFurther) {
  warm_up();
  gpu_.clocks_mhz = {1900};
  measure(2);
  warm_up();
  measure(16);
  EXPECT_EQ(gpu_.rested_s, 0);
}

TEST_F(Loads, EverySampleOfABurstHasTheRestedClock) {
  gpu_.power = 3;
  settings_.samples = 200;
  for (const int sms : {64, 8, 62, 32, 64}) {
    const Measurement result = measure(sms);
    EXPECT_THAT(result.samples_s, Each(DoubleNear(64e-3 / sms, 1e-9)));
    EXPECT_EQ(result.metrics.clock_mhz, Simulation::full_mhz);
  }
  EXPECT_GT(most_time_left_, Seconds{0.3}) << "cooling must not count against the timeout";
}

TEST_F(Loads, FewSmsNeedNoSpacingWhereAllDid) {
  gpu_.power = 3;
  settings_.samples = 200;
  measure(64);
  warm_up();
  measure(8);
  EXPECT_EQ(gpu_.rested_s, 0);
}

TEST_F(Loads, ARunThatThrottlesByItselfIsKeptWithItsClock) {
  gpu_.power = 3;
  gpu_.whole_gpu_s = 0.1;
  const Metrics metrics = measure(64).metrics;
  EXPECT_EQ(metrics.clock_mhz, Simulation::low_mhz);
  EXPECT_EQ(metrics.rested_clock_mhz, Simulation::full_mhz);
  EXPECT_EQ(measure(8).metrics.clock_mhz, Simulation::full_mhz);
}

TEST_F(Loads, AnOvershootOfTheClockIsNoSample) {
  warm_up();
  gpu_.clocks_mhz = {2080, 2030, 2000, 2080};
  EXPECT_THAT(measure(64).samples_s, Each(1e-3));
}

TEST_F(Loads, RunsAreSpacedOutEvenWhereRetakesDidNotHelp) {
  gpu_.power = 1.8;
  warm_up();
  gpu_.clocks_mhz = {1900, 1900};
  settings_.samples = 200;
  EXPECT_EQ(measure(64).metrics.clock_mhz, Simulation::full_mhz);
}

TEST_F(Loads, AClockThatMovesByItselfIsSoonLetBe) {
  for (const double mhz : {1985, 1955, 1985}) {
    gpu_.rested_mhz = mhz;
    warm_up();
  }
  gpu_.rested_mhz = 1970;
  measure(64);
  EXPECT_EQ(gpu_.rested_s, 0);
}

TEST_F(Loads, ACardThatRestsBelowItsRatingIsNotWaitedForAgain) {
  gpu_.rested_mhz = 1400;
  warm_up();
  EXPECT_EQ(measure(64).metrics.rested_clock_mhz, 1400);
  EXPECT_EQ(gpu_.rested_s, 0);
}

TEST_F(Loads, ASustainedSampleIsTheMeanOfAWindowThatHasSettled) {
  gpu_.windows_s = {{2, 2, 5.003}, {2, 2, 5}, {1, 1, 4}, {1}};
  const Measurement result = measure(64, "sustained");
  EXPECT_THAT(result.samples_s, ElementsAre(3, 3.001));
  EXPECT_THAT(latency_of(result), testing::FieldsAre(5.003, 5.003, 6));
  EXPECT_EQ(result.metrics.clock_mhz, Simulation::low_mhz);
  EXPECT_EQ(result.metrics.watts, 700);

  gpu_.rested_s = 0;
  measure(64);
  EXPECT_GE(gpu_.rested_s, 0.3) << "a burst after it waits for the card to cool";
}

TEST_F(Loads, ALoadThatNeverSettlesKeepsAllButItsFirstWindow) {
  gpu_.windows_s = {{6}, {5}, {4}, {3}, {2}, {1}};
  EXPECT_THAT(measure(64, "sustained").samples_s, ElementsAre(2, 3, 4, 5, 6));
}

TEST_F(Loads, ACountOfSamplesIsOneOfTimedRunsUnderASustainedLoad) {
  settings_.samples = 5;
  gpu_.windows_s.assign(9, {1, 1});
  EXPECT_EQ(measure(64, "sustained").metrics.timed_runs, 6);
}

TEST_F(Loads, ARateThatCannotBeIsWrongAndHasNoNumber) {
  PointMeasurer measurer = measurer_on(gpu_, std::uint64_t{1} << 40);
  const Measurement result =
      measurer.measure({{.point = {{.workload = "gemm"}, 64}, .settings = settings_}});
  EXPECT_EQ(result.status, Status::wrong);
  EXPECT_THAT(result.reason(), HasSubstr("impossible rate"));
  EXPECT_THAT(result.samples_s, IsEmpty());
}

TEST_F(Loads, APointKeepsItsTimeWithoutAMeterButNotIfThatHangs) {
  settings_.energy = true;
  const Request request{{.point = {{.workload = "gemm"}, 64}, .settings = settings_}};
  const Measurement result = measurer_on(gpu_).measure(request);
  EXPECT_EQ(result.status, Status::ok);
  EXPECT_EQ(result.reason(), "no meter");
  gpu_.metering_hangs = true;
  EXPECT_EQ(measurer_on(gpu_).measure(request).status, Status::timeout);
}

TEST(Rates, PastTheMemorysCanComeFromDataThatIsReadAgain) {
  DeviceInfo device = sample_gpu();
  device.memory_bytes_per_s = 3350e9;
  const Measurement result = sample_record(sample_setup(), 132, 6000).result;
  EXPECT_THROW(require_possible_rate(result, device), PointFailure);
  EXPECT_NO_THROW(require_possible_rate(result, device, true));
}

TEST(Rates, PastWhatTheDeviceCanGiveAreRefused) {
  DeviceInfo device = sample_gpu();
  device.memory_bytes_per_s = 3350e9;
  const auto note = [&](double gb_per_s, std::uint64_t working_set,
                        std::uint64_t flops = 0) -> std::string {
    Measurement result = sample_record(sample_setup(), 16, gb_per_s).result;
    result.metrics.working_set_bytes = working_set;
    result.flops = flops;
    try {
      require_possible_rate(result, device);
      return "none";
    } catch (const PointFailure& failure) {
      return failure.what();
    }
  };
  EXPECT_EQ(note(3400, 1'000'000'000), "none") << "a tenth of it can have been in L2";
  EXPECT_THAT(note(4000, 1'000'000'000), HasSubstr("than the memory"));
  EXPECT_EQ(note(20'000, 1'000'000), "none");
  EXPECT_THAT(note(108'240, 1'000'000), HasSubstr("than any cache"));
  EXPECT_EQ(note(1000, 0, 500'000'000'000), "none");
  EXPECT_THAT(note(1000, 0, 50'000'000'000'000), HasSubstr("operations"));
}

}  // namespace
}  // namespace smscale
