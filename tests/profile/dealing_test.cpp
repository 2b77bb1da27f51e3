// Whole profiles of programs on a fake GPU, whose true curves are known.

#include <random>

#include <rapidcheck.h>

#include "analysis/program.hpp"
#include "helpers/fake_cuda.hpp"
#include "helpers/testing.hpp"
#include "profile/recorder.hpp"

namespace smscale {
namespace {

using testing::Each;
using testing::SizeIs;

class DealingTest : public testing::Test {
 protected:
  static constexpr int endless = INT_MAX;

  /// `body` is a pass, and gets its number in the run.
  void profile(const std::function<void(int)>& body, int passes_of_a_run = endless,
               const ProfileSettings& settings = {}) {
    Schedule schedule{settings};
    int step = 0;
    passes_ = runs_ = 0;
    while (const std::optional<PassRequest> request = schedule.next()) {
      if (step == passes_of_a_run) {
        schedule.note_end_of_run();
        process_.tracer.detach();
        process_.tracer.attach();
        step = 0;
        continue;
      }
      runs_ += step == 0 ? 1 : 0;
      passes_ += schedule.accept(process_.pass(*request, [&] { body(step++); })) ? 1 : 0;
    }
    auto [records, info] = profile_of(schedule);
    results_ = {.info = {.kind = RunKind::profile, .devices = {an_h200()}, .profile = info},
                .records = std::move(records)};
    program_ = program_of(results_).value_or(Program{});
  }

  void launch(const FakeKernel& kernel) { process_.cuda.launch(kernel); }

  void in_range(const std::string& name, const FakeKernel& kernel) {
    process_.ranges.push(name);
    launch(kernel);
    process_.ranges.pop();
  }

  [[nodiscard]] const Part& kernel(const std::string& label) const {
    const auto has_label = [&](const Part& part) { return part.info.label == label; };
    return program_.kernels.at(std::ranges::find_if(program_.kernels, has_label) -
                               program_.kernels.begin());
  }

  /// The largest over all 17 counts; 1 if one lacks a number.
  static double error_of_curve(const Part& part, const TimeOn& truth) {
    double most = part.curve.points.size() == 17 ? 0 : 1;
    for (const CurvePoint& point : part.curve.points) {
      most = std::max(most, std::abs((point.time_s.median / truth(point.sms)) - 1));
    }
    return most;
  }

  FakeProcess& process_ = FakeProcess::start();
  Results results_;
  Program program_;
  int passes_ = 0;  ///< that were dealt
  int runs_ = 0;
};

TEST_F(DealingTest, AModelOfManyLayersTakesThreePassesAndSaysWhatIsLeft) {
  profile([&](int) {
    launch({"embedding"});
    for (int layer = 0; layer < 32; ++layer) {
      launch({"norm", scaling(20e-6, 24)});
      launch({"matmul", scaling(300e-6)});
    }
  });
  EXPECT_EQ(passes_, 3);
  EXPECT_LT(error_of_curve(kernel("norm"), scaling(640e-6, 24)), 1e-3);
  EXPECT_EQ(kernel("norm").sms_needed(), 24);
  EXPECT_THAT(kernel("matmul").curve.records.front()->result.samples_s, SizeIs(3));
  EXPECT_THAT(kernel("embedding").curve.points, SizeIs(3));
  const auto sum = [](int sms) { return scaling(640e-6, 24)(sms) + scaling(9.7e-3)(sms); };
  EXPECT_LT(error_of_curve(program_.whole, sum), 1e-3);
}

TEST_F(DealingTest, PassesAskForThatManySamplesOfEveryKernel) {
  const auto body = [&](int) {
    launch({"rare", scaling(3e-6)});
    for (int call = 0; call < 10; ++call) launch({"common"});
    process_.cuda.launch(FakeLaunch{.kernels = {{"node"}}, .graph = 7});
  };
  profile(body, endless, profile_settings("16,64,200", 5));
  EXPECT_THAT(results_.records, SizeIs(4 * 3));
  for (const Record& record : results_.records) EXPECT_THAT(record.result.samples_s, SizeIs(5));
}

TEST_F(DealingTest, CallsOfOneKernelAreToldApartByTheirNeighboursAndTheirTime) {
  profile([&](int) {
    for (int layer = 0; layer < 8; ++layer) {
      launch({"a", scaling(5e-6)});
      launch({"matmul", scaling(300e-6)});
      launch({"b", scaling(5e-6)});
      launch({"matmul", scaling(300e-6, 40)});
      launch({"c", scaling(5e-6)});
      launch({"search", layer % 3 == 0 ? scaling(900e-6) : scaling(100e-6, 8)});
    }
  });
  const auto both = [](int sms) { return scaling(2.4e-3)(sms) + scaling(2.4e-3, 40)(sms); };
  EXPECT_LT(error_of_curve(kernel("matmul"), both), 1e-3);
  EXPECT_LT(error_of_curve(kernel("search"), [](int sms) { return scaling(2.7e-3)(sms) + 0.5e-3; }),
            1e-3);
}

TEST_F(DealingTest, AnyRepeatingProgramWithSomeNoiseGetsItsSum) {
  int cases = 0;
  EXPECT_TRUE(rc::check([&] {
    if (++cases > 15) return;
    std::vector<FakeKernel> layer(*rc::gen::inRange(1, 6));
    for (FakeKernel& one : layer) {
      one = {"k" + std::to_string(*rc::gen::inRange(0, 1000)),
             scaling(1e-6 * *rc::gen::inRange(5, 900), *rc::gen::inRange(1, 133))};
    }
    const int layers = *rc::gen::element(1, 2, 5, 24);
    std::mt19937 random{*rc::gen::arbitrary<unsigned>()};
    std::uniform_real_distribution noise{0.995, 1.005};
    profile([&](int) {
      for (int i = 0; i < layers; ++i) {
        for (const FakeKernel& one : layer) {
          launch({one.name, [&](int sms) { return one.time_s(sms) * noise(random); }});
        }
      }
    });
    const auto sum = [&](int sms) {
      double time_s = 0;
      for (const FakeKernel& one : layer) time_s += layers * one.time_s(sms);
      return time_s;
    };
    RC_ASSERT(error_of_curve(program_.whole, sum) < 0.02);
  }));
}

TEST_F(DealingTest, ARunThatCallsItsKernelsOftenIsTracedFewTimesWhateverSetsItUp) {
  for (const double set_up_s : {1e-6, 1e-3}) {
    const auto body = [&](int) {
      launch({"init", scaling(set_up_s)});
      for (int call = 0; call < 100; ++call) launch({"solve", scaling(call == 0 ? 5e-4 : 1e-4)});
    };
    profile(body, 1);
    EXPECT_LE(runs_, 3);
    EXPECT_LT(error_of_curve(program_.whole, scaling(10.4e-3 + set_up_s)), 1e-3);
  }
}

TEST_F(DealingTest, AWarmUpAtALowerClockForcesNoMoreRuns) {
  profile(
      [&](int) {
        for (int call = 0; call < 100; ++call) {
          launch({"k", scaling(runs_ == 1 ? 1e-3 * (1 + (call / 300.0)) : 1e-3)});
        }
      },
      1);
  EXPECT_LE(runs_, 3);
  EXPECT_LT(error_of_curve(program_.whole, scaling(0.1)), 1e-3);
}

TEST_F(DealingTest, ARunOfOneCallIsRunForEachCount) {
  profile([&](int) { launch({}); }, 1);
  EXPECT_LE(runs_, 20);
  EXPECT_LT(error_of_curve(program_.whole, scaling(100e-6)), 1e-3);
}

TEST_F(DealingTest, WorkThatGrowsGetsItsCurve) {
  for (const int layers : {1, 32}) {
    profile(
        [&](int step) {
          for (int i = 0; i < layers; ++i) launch({"reread", scaling(1e-5 * (16 + step), 64)});
        },
        60);
    const Part& reread = kernel("reread");
    EXPECT_LT(error_of_curve(reread, scaling(reread.time_s(), 64)), 0.03) << layers;
    EXPECT_EQ(runs_, 1);
  }
}

TEST_F(DealingTest, ShapesThatNeverReturnGetTheirCurvesWithinAPass) {
  profile(
      [&](int step) {
        for (int layer = 0; layer < 32; ++layer) {
          launch({"matmul"});
          launch({"cat", scaling(30e-6, 48), 500 + step});
        }
      },
      30);
  EXPECT_EQ(runs_, 1);
  const auto sum = [](int sms) { return scaling(3.2e-3)(sms) + scaling(0.96e-3, 48)(sms); };
  EXPECT_LT(error_of_curve(program_.whole, sum), 0.01);
  for (const Part& part : program_.kernels) EXPECT_THAT(part.curve.points, SizeIs(17));
}

TEST_F(DealingTest, MixedBatchesEachGetTheirCurves) {
  profile([&](int step) {
    const int batch = 8 << (step * step / 2 % 3);
    for (int layer = 0; layer < 16; ++layer) {
      launch({"norm", scaling(1e-6 * batch, batch), batch});
      launch({"matmul", scaling(1e-5 * batch, 4 * batch)});
    }
  });
  ASSERT_THAT(program_.kernels, SizeIs(4));
  for (const Part& part : program_.kernels) EXPECT_THAT(part.curve.points, SizeIs(17));
  EXPECT_EQ(kernel("norm [16 of 256]").sms_needed(), 16);
}

TEST_F(DealingTest, WorkThatChangesAtRandomGetsTheCauseAndNoNumber) {
  std::mt19937 random{1};  // NOLINT(bugprone-random-generator-seed): the same in every run.
  profile(
      [&](int) { launch({"experts", scaling(1e-4 * static_cast<double>(1 + (random() % 4)))}); });
  const Curve& curve = kernel("experts").curve;
  EXPECT_THAT(curve.points, SizeIs(1));
  EXPECT_EQ(curve.records.front()->result.notes.at(0).code, "work_changes");
}

TEST_F(DealingTest, ASumHasNoNumberWhereSuchWorkCouldWeighMuch) {
  profile([&](int step) {
    launch({"serial", scaling(1e-2, 1)});
    launch({"k", scaling(step % 2 == 0 ? 2e-4 : 6e-4)});
  });
  EXPECT_GT(program_.whole.unmeasured_shares.at(8), most_unmeasured_share);
  EXPECT_LT(program_.whole.unmeasured_shares.at(96), most_unmeasured_share);
}

TEST_F(DealingTest, WorkThatTakesTurnsIsNeverTakenForSteady) {
  profile([&](int step) { launch({"k", scaling(step % 2 == 0 ? 1e-4 : 3e-4)}); });
  EXPECT_THAT(kernel("k").curve.points, SizeIs(1));

  // Within the passes after the warm-up, its calls can be told apart.
  profile([&](int step) {
    launch({"first", scaling(1e-6)});
    for (int i = 0; step >= 2 && i < 40; ++i) launch({"k", scaling(i % 2 == 0 ? 1e-4 : 3e-4)});
  });
  EXPECT_LT(error_of_curve(kernel("k"), scaling(kernel("k").time_s())), 1e-3);
  EXPECT_NEAR(kernel("k").time_s(), 8e-3, 4e-4);
}

TEST_F(DealingTest, AKernelWhoseSuccessorNeverReturnsGetsItsCurve) {
  profile([&](int step) {
    launch({"main", scaling(1e-2)});
    launch({"cat", scaling(1e-6, 1), step + 1});
  });
  EXPECT_LT(error_of_curve(kernel("main"), scaling(1e-2)), 1e-3);
}

TEST_F(DealingTest, ARunWhoseShapesNeverReturnIsSoonGivenUp) {
  profile([&](int) { launch({"k", scaling(1e-4), 200 + runs_}); }, 1);
  EXPECT_LE(runs_, 12);
  EXPECT_THAT(program_.whole.curve.points, SizeIs(1));
}

TEST_F(DealingTest, HiddenWorkThatShowsOnlyOnFewSmsCountsInFull) {
  const FakeKernel parent{.time_s = scaling(20e-6, 1), .hidden_s = scaling(1.5e-6)};
  profile([&](int) {
    for (int call = 0; call < 100; ++call) launch(parent);
  });
  EXPECT_NEAR(program_.whole.time_near(8), 100 * (20e-6 + parent.hidden_s(8)), 0.2e-3);
}

TEST_F(DealingTest, ARangeLosesItsNumberOnlyIfThatIsACounter) {
  const auto labels = [&] {
    std::set<std::string> all;
    for (const Part& part : program_.kernels) all.insert(part.info.label);
    return all;
  };
  profile([&](int step) {
    in_range("batch " + std::to_string(step), {});
    for (const char* name : {"conv1", "conv2"}) in_range(name, {});
  });
  EXPECT_THAT(labels(), ElementsAre("batch *: k", "conv1: k", "conv2: k"));
  EXPECT_LT(error_of_curve(program_.whole, scaling(300e-6)), 1e-3);

  const auto whole_run = [&](int) {
    in_range("stage 1", {});
    for (int step = 0; step < 50; ++step) in_range("step " + std::to_string(step), {});
  };
  profile(whole_run, 1);
  EXPECT_THAT(labels(), ElementsAre("stage 1: k", "step *: k"));
}

TEST_F(DealingTest, AGraphHasTheTimeThatItTakesWithoutCupti) {
  for (const int loses_records_in : {-1, 2, 6}) {
    profile([&](int step) {
      using enum FakeKernel::Record;
      const FakeKernel node{.record = step == loses_records_in ? lost : sound,
                            .recorded_factor = 1.3};
      process_.cuda.launch(FakeLaunch{.kernels = std::vector(40, node), .graph = 7});
      launch({"argmax", scaling(1e-6)});
    });
    process_.cuda.call("cuGraphExecDestroy", 7);
    EXPECT_LE(passes_, loses_records_in < 0 ? 39 : 60);
    EXPECT_NEAR(kernel("k").info.mean_calls, 40, 1.1);
    EXPECT_LT(error_of_curve(program_.whole, scaling(4e-3)), 0.03) << loses_records_in;
  }
}

TEST_F(DealingTest, AKernelWithoutANumberHasItsCauseAndNeverTheTimeOfAStall) {
  const auto body = [&](int step) {
    launch({.name = "clusters", .cluster = 8});
    launch({.name = "handshake",
            .time_s = scaling(step < 2 ? 5e-6 : 1),
            .stalls = [](const SmSet&) { return true; }});
  };
  profile(body, endless, profile_settings("4,16", {}));
  const std::vector<const Record*>& clusters = kernel("clusters").curve.records;
  EXPECT_EQ(clusters.at(0)->result.status, Status::skipped);
  EXPECT_EQ(clusters.at(1)->point.setup.placement.text(), "spread:8");
  EXPECT_THAT(clusters[1]->result.proof.sm_ids, SizeIs(16));
  std::vector<Status> statuses;
  for (const Record* record : kernel("handshake").curve.records) {
    statuses.push_back(record->result.status);
  }
  EXPECT_THAT(statuses, AllOf(SizeIs(3), Each(Status::stalled)));
  EXPECT_NEAR(kernel("handshake").time_s(), 5e-6, 1e-8);
}

}  // namespace
}  // namespace smscale
