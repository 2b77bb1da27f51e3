#include "measure/interference.hpp"

#include <cmath>
#include <deque>

#include <rapidcheck.h>

#include "helpers/testing.hpp"
#include "measure/simulated_gpu.hpp"

namespace smscale {
namespace {

using namespace std::chrono_literals;

/// A GPU of which another process has `slice` in every `period`, from `start` to `end`.
struct SharedGpu {
  Seconds slice{};
  Seconds period = 10ms;
  Seconds start{};
  Seconds end = 1h;
  bool uses_mps = false;
  bool runs_delay_pings = false;
  Seconds host_pause{};  ///< at every look

  Seconds now{};
  Seconds run_ends{};

  [[nodiscard]] Seconds next_free() const {
    if (now < start || now > end) return now;
    return now + std::max(Seconds{}, slice - Seconds{std::fmod(now.count(), period.count())});
  }
};

class SimulatedPinger final : public Pinger {
 public:
  explicit SimulatedPinger(SharedGpu& gpu) : gpu_{gpu} {}

  [[nodiscard]] Clock::time_point now() const override { return from_now(gpu_.now += 2us, {}); }
  void send(Ping ping) override {
    returns_ = (gpu_.uses_mps && ping == Ping::event ? gpu_.now : gpu_.next_free()) + 3us;
    if (gpu_.runs_delay_pings) returns_ = std::max(returns_, gpu_.run_ends);
  }
  [[nodiscard]] bool has_returned() const override {
    const bool is_back = gpu_.now >= returns_;
    gpu_.now += gpu_.host_pause;
    return is_back;
  }

 private:
  SharedGpu& gpu_;
  Seconds returns_{};
};

class OtherProcess : public testing::Test {
 protected:
  /// Measures until the judge has a verdict. False if that is `disturbed`.
  bool gets_a_number(Seconds length) {
    InterferenceProbe probe{std::make_unique<SimulatedPinger>(gpu_), gpu_.uses_mps};
    for (tries_ = 1;; ++tries_) {
      probe.restart();
      gpu_.run_ends = gpu_.now + length;
      EXPECT_TRUE(probe.wait_until(from_now(1h, {}), [&] { return gpu_.now >= gpu_.run_ends; }));
      const auto verdict = judge_.judge(probe.report(judge_.watch()));
      if (verdict != InterferenceJudge::Verdict::measure_again) {
        return verdict == InterferenceJudge::Verdict::quiet;
      }
    }
  }

  SharedGpu gpu_;
  InterferenceJudge judge_;
  int tries_ = 0;
};

TEST_F(OtherProcess, ThatIsIdleCostsNoTime) {
  EXPECT_TRUE(gets_a_number(100ms));
  EXPECT_LT(gpu_.now, 101ms);
}

TEST_F(OtherProcess, IsNotBlamedForPausesOfTheHost) {
  gpu_.host_pause = 5ms;
  EXPECT_TRUE(gets_a_number(1s));
  EXPECT_EQ(tries_, 1);
}

TEST_F(OtherProcess, ThatTakesThreePercentLeavesNoNumber) {
  EXPECT_TRUE(rc::check([&] {
    const Seconds slice = *rc::gen::inRange(280, 2500) * 1us;
    gpu_ = {.slice = slice,
            .period = slice * 100 / *rc::gen::inRange(3, 60),
            .now = *rc::gen::inRange(0, 10'000) * 1us};
    RC_ASSERT(!gets_a_number(gpu_.period * *rc::gen::inRange(2, 5)));
  }));
}

TEST_F(OtherProcess, ThatIsRareIsNotDilutedByALongWait) {
  gpu_ = {.slice = 2100us, .period = 400ms, .now = 100ms};
  EXPECT_FALSE(gets_a_number(1s));
  gpu_ = {.slice = 300us, .period = 500ms};
  EXPECT_TRUE(gets_a_number(1s)) << "as a display whose cursor blinks";
}

TEST_F(OtherProcess, ThatStopsCostsOneMoreTry) {
  for (const Seconds end : {30ms, 500ms}) {
    gpu_ = {.slice = 2ms, .start = 10ms, .end = end};
    EXPECT_TRUE(gets_a_number(50ms));
    EXPECT_EQ(tries_, 2);
  }
}

TEST_F(OtherProcess, ThatStaysIsWaitedForOnlyOnce) {
  gpu_.slice = 2ms;
  EXPECT_FALSE(gets_a_number(50ms));
  const Seconds before = gpu_.now;
  EXPECT_FALSE(gets_a_number(50ms));
  EXPECT_LT(gpu_.now - before, before / 10);
}

TEST_F(OtherProcess, ShowsUnderMpsToo) {
  gpu_.uses_mps = true;
  EXPECT_TRUE(gets_a_number(50ms));
  gpu_.slice = 2ms;
  EXPECT_FALSE(gets_a_number(50ms));
}

TEST_F(OtherProcess, IsToldFromWorkThatDelaysThePingsItself) {
  gpu_.runs_delay_pings = true;
  EXPECT_TRUE(gets_a_number(50ms));
  EXPECT_EQ(tries_, 3);
  EXPECT_TRUE(gets_a_number(50ms));
  EXPECT_EQ(tries_, 1);
  gpu_.slice = 2ms;
  EXPECT_FALSE(gets_a_number(50ms));
}

class DisturbedPoint : public testing::Test {
 protected:
  /// `reports` are in order; the first is that before the first point.
  Measurement measure(const std::deque<Interference>& reports) {
    gpu_.interference = reports;
    return measurer_.measure({{.point = {{.workload = "gemm"}, 32}}});
  }

  Simulation gpu_;
  PointMeasurer measurer_ = measurer_on(gpu_);
};

TEST_F(DisturbedPoint, HasTheCauseAndNoNumberUntilTheGpuIsFree) {
  using enum Interference;
  const Measurement result = measure({none, ongoing});
  EXPECT_EQ(result.status, Status::disturbed);
  EXPECT_EQ(result.reason(), used_by_another_process);
  EXPECT_THAT(result.samples_s, IsEmpty());
  EXPECT_EQ(measure({ongoing}).status, Status::disturbed);
  EXPECT_EQ(measure({none, passed, none}).status, Status::ok);
  EXPECT_THAT(gpu_.interference, IsEmpty());
}

TEST_F(DisturbedPoint, IsNotCalledStalled) {
  gpu_.holds_to_run_out = 1;
  EXPECT_EQ(measure({Interference::none, Interference::ongoing}).status, Status::disturbed);
}

}  // namespace
}  // namespace smscale
