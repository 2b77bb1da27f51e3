// Workloads that go wrong, and runs that are cut short.

#include <csignal>
#include <thread>

#include "cli/program.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

using testing::Contains;
using testing::Each;

class Faults : public ProgramTest {
 protected:
  Faults() { conditions_.program = FAULTY_PROGRAM; }

  void expect_the_next_run_to_go_on() const {
    const std::vector<Record> finished = read_results(folder_ / "out").records;
    ASSERT_EQ(finished.size(), 1);
    let_it_go();
    EXPECT_EQ(run().status, 0);
    EXPECT_THAT(cells("status"), ElementsAre("ok", "ok", "ok"));
    EXPECT_THAT(read_results(folder_ / "out").records, Contains(finished.front()));
  }
};

TEST_F(Faults, OutputThatIsStaleNanOrZeroIsWrongAtThatPointAlone) {
  write_experiment(faulty("skips") + faulty("nan") + faulty("zero"));
  const Outcome outcome = run();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(cells("status"),
              ElementsAre("ok", "wrong", "ok", "ok", "wrong", "ok", "ok", "wrong", "ok"));
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("64 of 4096"), HasSubstr("1 of 4096")));
  for (const char* heading : {"time_ms", "speedup", "gb_per_s"}) EXPECT_EQ(cells(heading)[1], "");
}

TEST_F(Faults, WhatARunUpdatesInPlaceIsRestored) {
  write_experiment(faulty("none"));
  EXPECT_EQ(run().status, 0);
  EXPECT_THAT(cells("status"), ElementsAre("ok", "ok", "ok"));
}

TEST_F(Faults, AWorkloadsOwnThingsGiveItsRateUnlessItCountsNone) {
  write_experiment(faulty("counts"));
  EXPECT_THAT(run().out, HasSubstr("cells/s"));
  EXPECT_THAT(cells("things_per_run"), ElementsAre("4096", "4096", "4096"));

  write_experiment(faulty("miscounts"));
  const Outcome outcome = run({"--replace"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("per_run: the number of cells must be finite and above 0"));
}

TEST_F(Faults, ACrashCostsItsPointAndANewWorkerGoesOn) {
  for (const auto& [fault, reason] : {std::pair{"segfaults", "signal 11"},
                                      {"exits", "exit status 0"},
                                      {"throws", "no tile today"}}) {
    write_experiment(faulty(fault));
    const Outcome outcome = run({"--replace"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(cells("status"), ElementsAre("ok", "crashed", "ok"));
    EXPECT_THAT(cells("reason"), ElementsAre("", HasSubstr(reason), ""));
    EXPECT_THAT(outcome.err, HasSubstr(reason));
  }
}

TEST_F(Faults, IfEveryPointFailsThereIsAMessageAndNoFigure) {
  write_experiment(faulty("unmade"));
  const Outcome outcome = run();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("no input today"));
  EXPECT_THAT(cells("status"), ElementsAre("crashed", "crashed", "crashed"));

  const Outcome plot = smscale({"plot", "out"});
  EXPECT_EQ(plot.out, "");
  EXPECT_THAT(plot.err, HasSubstr("nothing to draw"));
}

TEST_F(Faults, TooMuchMemoryIsSkippedAndTheRestRuns) {
  write_experiment(faulty("huge", "32") + faulty("none", "32"));
  EXPECT_EQ(run().status, 0);
  EXPECT_THAT(cells("status"), ElementsAre("skipped", "ok"));
  EXPECT_THAT(cells("reason").front(), HasSubstr("does not fit"));
}

TEST_F(Faults, WhatAWorkloadPrintsIsNoResult) {
  write_experiment(faulty("prints", "64"));
  const Outcome outcome = run();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("a word from the workload"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("a word from the workload")));
}

TEST_F(Faults, AWorkloadThatNeverEndsIsWaitedForOnceAndTriedAgainByTheNextRun) {
  conditions_.cores = 4;
  write_experiment(faulty("waits", "64"), "0.1s");
  Job job = start(run_words());
  EXPECT_EQ(job.wait().status, 1);
  EXPECT_THAT(job.wait_for_orphans(), IsEmpty());
  EXPECT_THAT(cells("status"), Each("timeout"));
  EXPECT_THAT(cells("reason"), Contains(Not(HasSubstr("not tried"))).Times(1));

  let_it_go();
  write_experiment(faulty("waits", "64"));
  EXPECT_EQ(run().status, 0);
  EXPECT_THAT(cells("status"), Each("ok"));
}

TEST_F(Faults, TheExitStatusIsThatOfTheWholeFolder) {
  write_experiment(faulty("nan"));
  EXPECT_EQ(run({"--block-sizes", "32"}).status, 0);
  EXPECT_EQ(run({"--block-sizes", "64"}).status, 1);
  EXPECT_EQ(run({"--block-sizes", "128"}).status, 1);
}

TEST_F(Faults, AMergeTellsOfAShardThatWasCutShort) {
  write_experiment(faulty("waits"));
  Words words = run_words();
  words.insert(words.end(), {"--shard", "1/1"});
  Job job = start(words);
  ASSERT_TRUE(workload_waits());
  job.signal_group(SIGTERM);
  ASSERT_EQ(job.wait().status, 130);
  EXPECT_THAT(smscale({"merge", "out", "-o", "early"}).err, HasSubstr("out was cut short"));

  let_it_go();
  ASSERT_EQ(smscale(words).status, 0);
  EXPECT_THAT(smscale({"merge", "out", "-o", "late"}).err, Not(HasSubstr("cut short")));
}

class Signals : public Faults, public testing::WithParamInterface<int> {};

TEST_P(Signals, EndTheRunWithItsFinishedPointsStored) {
  write_experiment(faulty("waits"));
  Job job = start(run_words());
  ASSERT_TRUE(workload_waits());
  job.signal_group(GetParam());
  EXPECT_EQ(job.wait().status, 130);
  EXPECT_THAT(job.wait_for_orphans(), IsEmpty());
  EXPECT_THAT(cells("status"), ElementsAre("ok"));
  expect_the_next_run_to_go_on();
}

INSTANTIATE_TEST_SUITE_P(CtrlCTermAndHangUp, Signals, testing::Values(SIGINT, SIGTERM, SIGHUP));

TEST_F(Faults, AKilledRunTakesItsWorkerAlong) {
  write_experiment(faulty("waits"));
  Job job = start(run_words());
  ASSERT_TRUE(workload_waits());
  job.signal_program(SIGKILL);
  EXPECT_EQ(job.wait().status, -SIGKILL);
  EXPECT_THAT(job.wait_for_orphans(), ElementsAre(-SIGKILL));
  expect_the_next_run_to_go_on();
}

TEST_F(Faults, ASecondRunIntoOneFolderIsRefusedAndTheFirstGoesOn) {
  write_experiment(faulty("waits"));
  Job first = start(run_words());
  ASSERT_TRUE(workload_waits());
  const auto before = snapshot();
  const Outcome second = run();
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.err, HasSubstr("another run"));
  EXPECT_EQ(snapshot(), before);

  let_it_go();
  EXPECT_EQ(first.wait().status, 0);
  EXPECT_THAT(cells("status"), ElementsAre("ok", "ok", "ok"));
}

TEST_F(Faults, AFullDiskEndsTheRunAndTheNextGoesOn) {
  write_experiment(faulty("none", "'1..30'"));
  conditions_.most_file_bytes = 4000;
  const Outcome outcome = run();
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, HasSubstr("cannot write out/points.jsonl"));
  const std::vector<Record> finished = read_results(folder_ / "out").records;
  ASSERT_THAT(finished, Not(IsEmpty()));

  conditions_.most_file_bytes = RLIM_INFINITY;
  EXPECT_EQ(run().status, 0);
  EXPECT_EQ(cells("status"), Words(30, "ok"));
  EXPECT_THAT(read_results(folder_ / "out").records, testing::IsSupersetOf(finished));
}

}  // namespace
}  // namespace smscale
