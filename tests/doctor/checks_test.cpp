#include "doctor/checks.hpp"

#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"
#include "kernels/catalog.hpp"

namespace smscale::doctor {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Gives exact times, but for what `fault` does to them.
struct MadeUpGpu final : Executor {
  [[nodiscard]] const DeviceInfo& info() const override { return device; }

  Measurement measure(const Request& request) override {
    const Point& point = request.point;
    const double time_s = point.setup.workload == "empty" ? 3e-6 : 0.1 / point.sms_requested;
    Measurement result{.sms = point.sms_requested, .samples_s = {time_s}};
    result.metrics.clock_mhz = 1500;
    fault(point, result);
    return result;
  }

  DeviceInfo device{.name = "Tesla T4",
                    .sms = 40,
                    .green_counts = {8, 16, 24, 32, 40},
                    .fine_green_counts = {8, 16, 24, 32, 40},
                    .timer_tick_s = 32e-9,
                    .built_for = "sm_75"};
  std::function<void(const Point&, Measurement&)> fault = [](auto&...) {};
};

class Doctor : public testing::Test {
 protected:
  /// The lines that are not ok. Each must say what to do.
  static std::vector<std::string> complaints_of(const Checkup& findings) {
    std::vector<std::string> lines;
    for (const Finding& finding : findings) {
      EXPECT_EQ(finding.advice.empty(), finding.verdict == Verdict::ok) << finding.check;
      if (finding.verdict == Verdict::ok) continue;
      lines.push_back(
          fmt::format("{} {}: {}", name_of(finding.verdict), finding.check, finding.found));
    }
    return lines;
  }

  std::vector<std::string> of_limiters(Seconds time_left = Seconds{300}) {
    return complaints_of(check_limiters(gpu_, builtin_catalog(), from_now(time_left)));
  }

  MadeUpGpu gpu_;
};

TEST_F(Doctor, PassesASoundGpu) {
  EXPECT_THAT(of_limiters(), IsEmpty());
  EXPECT_THAT(complaints_of(check_card(gpu_.device, 0)), IsEmpty());
}

TEST_F(Doctor, FindsALimitThatLeaks) {
  gpu_.fault = [](const Point& point, Measurement& result) {
    if (point.setup.limiter == LimiterKind::hold && point.setup.workload == "fma") {
      result.samples_s = {0.1 / 40};
    }
  };
  EXPECT_THAT(of_limiters(),
              ElementsAre(AllOf(HasSubstr("failed agreement"), HasSubstr("hold on 16 SMs"))));
}

TEST_F(Doctor, DoesNotTakeALowerClockForADisagreement) {
  gpu_.fault = [](const Point& point, Measurement& result) {
    if (point.sms_requested < 40 || point.setup.workload != "fma") return;
    result.samples_s[0] *= 1.25;
    result.metrics.clock_mhz /= 1.25;
  };
  EXPECT_THAT(of_limiters(), IsEmpty());
}

TEST_F(Doctor, TellsALimiterThatFailsFromOneThatIsMissing) {
  gpu_.fault = [](const Point& point, Measurement& result) {
    if (point.setup.limiter == LimiterKind::queue) result = without_result(Status::stalled, "a");
    if (point.setup.limiter == LimiterKind::green) result = without_result(Status::skipped, "b");
  };
  EXPECT_THAT(of_limiters(), ElementsAre("failed limiter queue: stalled on 16 SMs: a",
                                         "warning limiter green: skipped on 16 SMs: b"));
}

TEST_F(Doctor, MeasuresWhatAHoldAdds) {
  gpu_.fault = [](const Point& point, Measurement& result) {
    if (point.setup.limiter == LimiterKind::hold) result.samples_s[0] += 1.1e-6;
  };
  EXPECT_THAT(of_limiters(), ElementsAre(HasSubstr("warning hold's bias: +1.10 µs")));
}

TEST_F(Doctor, StartsNothingOnceItsTimeIsUp) {
  gpu_.fault = [](auto&...) { FAIL(); };
  EXPECT_THAT(of_limiters(Seconds{-1}), AllOf(testing::Contains(HasSubstr("not tried")),
                                              testing::Each(testing::StartsWith("warning"))));
}

TEST_F(Doctor, NotesWhatSharesTheGpu) {
  const DeviceInfo gpu{.name = "NVIDIA A100-SXM4-40GB MIG 1g.5gb",
                       .has_watchdog = true,
                       .timer_tick_s = 1.024e-6,
                       .built_for = "compute_75",
                       .uses_mps = true};
  EXPECT_THAT(complaints_of(check_card(gpu, 2)),
              ElementsAre(HasSubstr("compute_75"), "warning MIG: yes", "warning MPS: yes",
                          "warning display: yes", "warning other processes: 2",
                          "warning timer: ticks every 1.02 µs"));
}

}  // namespace
}  // namespace smscale::doctor
