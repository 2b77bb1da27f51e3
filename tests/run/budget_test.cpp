// From an experiment to its answers, on a simulated program.

#include <algorithm>

#include <nlohmann/json.hpp>

#include "analysis/findings.hpp"
#include "helpers/sample_profile.hpp"
#include "helpers/simulated_program.hpp"
#include "helpers/testing.hpp"
#include "report/answer_testing.hpp"
#include "report/export/export.hpp"
#include "report/figures/figure_set.hpp"
#include "run/budget_runner.hpp"
#include "store/folder.hpp"
#include "store/json.hpp"

namespace smscale {
namespace {

const std::string command = "[[workload]]\ncommand = ['solver']\n";
const std::string server = command + "server = 'serve'\nready = 'true'\n";

Results measured(SimulatedProgram& program, const std::string& text) {
  return {{.devices = {program.info()}},
          measure_budget(parse_experiment(text, "x.toml", {}), program, Progress::hidden)};
}

Json budget_in(const Results& results, std::optional<Seconds> deadline = {}) {
  return Json::parse(findings_json(analyze(results, deadline)))["budgets"][0];
}

std::set<int> counts_under(LimiterKind limiter, const SimulatedProgram& program) {
  std::set<int> counts;
  for (const Point& point : program.visits) {
    if (point.setup.limiter == limiter) counts.insert(point.sms_requested);
  }
  return counts;
}

TEST(Budget, ACommandIsSearchedUnderItsSetting) {
  SimulatedProgram program;
  program.gpu_s = 0.29;  // 39 SMs keep up with the host
  const Results results = measured(program, command);
  const Json budget = budget_in(results);
  EXPECT_EQ(budget["sms_for"]["95"], 40);
  EXPECT_EQ(budget["answer"]["too_few"], 32);
  EXPECT_EQ(budget["setting"], Json({{"PERCENTAGE", "40"}}));
  EXPECT_EQ(sms_for(results, 0.95, {}), 40);
  EXPECT_THAT(counts_under(LimiterKind::hold, program), IsEmpty());
  EXPECT_LE(program.visits.size(), 25);
  EXPECT_THAT(summary_of(results),
              AllOf(HasSubstr("needs 40 of 132 SMs"), HasSubstr("\n    PERCENTAGE=40\n")));
}

TEST(Budget, SaysWhereItsCurveDipsAgain) {
  const Results results = read_results(SOURCE_DIR "/plots/h200/profile-decode");
  const Need need = analyze(results).budgets.at(0).answer().value_or(Need{});
  EXPECT_THAT(need.dips, ElementsAre(88, 96));
  EXPECT_EQ(need.text(), "64 (56 is too few; dips at 96)");
}

TEST(Budget, ThatNoiseLeavesOpenIsItsSafeEnd) {
  const Results results = read_results(SOURCE_DIR "/plots/h200/budget-server");
  EXPECT_THAT(summary_of(results), HasSubstr("needs 88 of 132 SMs to meet 200 ms (40 may do"));
}

TEST(Budget, AServerIsScannedAndThenSettledInFourStarts) {
  for (const auto& [gpu_s, untold, told, sms] :
       std::vector<std::tuple<double, double, double, int>>{
           {0.01, 1, 1, 8},
           {0.6, 1, 1, 80},
           {0.6, 1.2, 1, 80},  // it is faster when it is told its count
           {0.6, 1, 1.2, 96},  // or slower
           {2.0, 1.25, 1, 128},
           {2.0, 1.25, 1.25, 132}}) {
    SimulatedProgram program;
    std::tie(program.gpu_s, program.untold, program.told) = std::tie(gpu_s, untold, told);
    const Json budget = budget_in(measured(program, server));
    EXPECT_EQ(budget["sms_for"]["95"], sms) << budget;
    EXPECT_EQ(budget["setting"].empty(), sms == 132);
    EXPECT_EQ(counts_under(LimiterKind::hold, program).size(), 17);
    EXPECT_LE(program.starts, 4);
  }
}

TEST(Budget, ANamedLimiterIsUsedAloneAndAHoldGivesNoSetting) {
  SimulatedProgram program;
  const Json budget = budget_in(measured(program, server + "limiter = 'hold'"));
  EXPECT_EQ(program.starts, 1);
  EXPECT_EQ(budget["sms_for"]["95"], 16);
  EXPECT_EQ(budget["setting"], Json::object());
  EXPECT_EQ(budget["answer"]["was_run"], false);
}

/// The host takes up to 70% longer for a while, as it did for a real one.
TEST(Budget, InStreaksOfNoiseItIsSafeAndNearlyAlwaysTight) {
  constexpr int runs = 200;
  int unsafe = 0;
  int loose = 0;
  for (int seed = 0; seed < runs; ++seed) {
    SimulatedProgram program;
    program.random.seed(seed);
    program.gpu_s = std::uniform_real_distribution{0.03, 1.5}(program.random);
    program.jitter = 0.02;
    program.streak = seed % 4 < 2 ? 0.7 : 0.2;
    const Json answer = budget_in(measured(program, seed % 2 == 0 ? command : server))["answer"];
    const int least = answer["least_sms"];
    loose += least > 16 && program.share_on(least - 16) >= 0.97 ? 1 : 0;
    // Where its streak lasts, the slow host is the truth.
    program.host_s *= 1 + program.streak;
    unsafe += program.share_on(answer["sms"]) < 0.93 ? 1 : 0;
    if (seed % 2 == 1) {
      EXPECT_LE(program.starts, 4);
    }
    EXPECT_EQ(answer["was_run"], true);
    EXPECT_LE(program.visits.size(), 125);
  }
  EXPECT_LE(unsafe, runs / 100);
  EXPECT_LE(loose, runs / 20);
}

/// Each run takes up to a quarter longer, so that hardly any count can be decided by itself.
TEST(Budget, OnARestlessHostFewSmsVouchForMore) {
  constexpr int runs = 50;
  for (const std::string& text : {command, server}) {
    int loose = 0;
    for (int seed = 0; seed < runs; ++seed) {
      SimulatedProgram program;
      program.random.seed(seed);
      program.gpu_s = 0.12;  // 16 SMs keep up with the host, and 8 keep 57%
      program.restlessness = 0.25;
      const int sms = budget_in(measured(program, text))["answer"]["sms"];
      EXPECT_GE(sms, 16);
      loose += sms > 48 ? 1 : 0;
    }
    EXPECT_LE(loose, runs / 4);  // about half, if none could vouch
  }
}

TEST(Budget, NoiseThatLeavesItOpenGivesARangeAndItsSafeEnd) {
  SimulatedProgram program;
  program.gpu_s = 0.6;
  program.jitter = 0.15;
  const Results results = measured(program, command);
  const Json answer = budget_in(results)["answer"];
  EXPECT_LT(answer["least_sms"], answer["sms"]);
  EXPECT_GE(program.share_on(answer["sms"]), 0.93);
  EXPECT_THAT(headline_of(analyze(results)),
              HasSubstr(fmt::format("needs {} of 132 SMs to keep 95% of its speed ({} may do",
                                    answer["sms"].get<int>(), answer["least_sms"].get<int>())));
}

TEST(Budget, ADeadlineComesFirstAndIsDrawn) {
  SimulatedProgram program;
  program.gpu_s = 0.6;
  const Results results = measured(program, server + "deadline = '2.1s'");
  const Json budget = budget_in(results);
  EXPECT_EQ(budget["deadline_sms"], 40);
  EXPECT_EQ(budget["sms_for"]["95"], 80);
  EXPECT_EQ(budget["setting"]["PERCENTAGE"], "40");
  EXPECT_LE(program.starts, 4);
  const Panel time = figures_of(results).at(0).panels.at(1);
  EXPECT_EQ(std::ranges::count(time.series, "deadline", &Series::name), 1);

  // Another one is answered from the curve, but no setting was run for it.
  EXPECT_EQ(budget_in(results, Seconds{5})["deadline_sms"], 16);
  EXPECT_EQ(budget_in(results, Seconds{5})["setting"], Json::object());
  EXPECT_EQ(budget_in(results, Seconds{0.5})["deadline_sms"], nullptr);
}

TEST(Budget, ACountThatFailsIsSteppedAround) {
  SimulatedProgram program;
  program.status = [](const Point& point) {
    return point.sms_requested == 64 ? Status::crashed : Status::ok;
  };
  EXPECT_EQ(budget_in(measured(program, command))["sms_for"]["95"], 16);
  EXPECT_EQ(std::ranges::count(program.visits, 64, &Point::sms_requested), 1);
}

TEST(Budget, WhatAHoldCannotRunIsLeftToTheSetting) {
  SimulatedProgram program;
  program.gpu_s = 2;
  program.status = [](const Point& point) {
    const bool is_held = point.setup.limiter == LimiterKind::hold && point.sms_requested < 132;
    return is_held ? Status::stalled : Status::ok;
  };
  EXPECT_EQ(budget_in(measured(program, server))["sms_for"]["95"], 128);
}

TEST(Budget, AnEscapeAtAnyCountLeavesNoBudget) {
  SimulatedProgram program;
  program.status = [](const Point& point) {
    return point.sms_requested < 40 ? Status::wrong : Status::ok;
  };
  const Results results = measured(program, command);
  EXPECT_EQ(budget_in(results)["sms_for"], nullptr);
  EXPECT_THAT(error_of([&] { sms_for(results, 0.95, {}); }), HasSubstr("wrong"));
}

TEST(Budget, ACountThatIsFarFasterDoesOtherWork) {
  SimulatedProgram program;
  program.host_s = 0.001;
  program.told = 0.01;
  EXPECT_EQ(budget_in(measured(program, command))["sms_for"], nullptr);
}

TEST(Budget, NeedingMoreIsARegressionThoughTheWholeGpuIsAsFast) {
  SimulatedProgram program;
  const Results light = measured(program, server);
  program.gpu_s = 0.17;
  const Results heavy = measured(program, server);
  const Comparison comparison = compare(light, heavy, 0.03);
  ASSERT_EQ(comparison.curves.size(), 1);
  EXPECT_TRUE(comparison.curves[0].needs_more());
  EXPECT_THAT(comparison_text(comparison, View::all),
              testing::ContainsRegex(R"(16 SMs \(8 is too few\) before,\s+24 SMs)"));
  EXPECT_THAT(comparison_text(comparison, View::summary), HasSubstr(" 16   24  needs more\n"));
  EXPECT_FALSE(compare(heavy, light, 0.03).regressed());
}

TEST(Budget, ProfilesWithTheSameKernelsDifferByTheirBudgets) {
  SimulatedProgram program;
  const auto profiled = [&] {
    Results results = sample_profile();
    results.info.devices.front().sms = program.info().sms;
    results.info.profile.wall_clock = measured(program, command).records;
    return results;
  };
  const Results before = profiled();
  program.gpu_s = 0.17;
  const Results after = profiled();
  const Comparison comparison = compare(before, after, 0.03);
  EXPECT_TRUE(comparison.regressed());
  EXPECT_THAT(comparison_text(comparison, View::all),
              testing::ContainsRegex(R"(16 SMs \(8 is too few\) before,\s+24 SMs)"));

  Results untimed = after;
  untimed.info.profile.wall_clock.clear();
  EXPECT_FALSE(compare(before, untimed, 0.03).regressed());
}

TEST(Budget, EachParameterHasItsOwnBudgetAndFigure) {
  SimulatedProgram program;
  const Results results =
      measured(program, "[[workload]]\ncommand = ['solver', '{n}']\nparams.n = [1, 2]");
  EXPECT_EQ(analyze(results).budgets.size(), 2);
  EXPECT_EQ(sms_for(results, 0.95, "solver {n}, n 2"), 16);
  EXPECT_EQ(figures_of(results).size(), 3);
}

}  // namespace
}  // namespace smscale
