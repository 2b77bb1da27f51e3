#include "profile/recorder.hpp"

#include "helpers/notes.hpp"
#include "helpers/recorded_trace.hpp"
#include "helpers/testing.hpp"

namespace smscale {
namespace {

class RecorderTest : public testing::Test {
 protected:
  /// A pass of one kernel.
  std::vector<Record> add(int sms, Tally tally) {
    tally.kernel = {.shape = {.grid = {64, 1, 1}, .block = {128, 1, 1}}, .name = "kernel"};
    tally.group = std::max(tally.group, 2);
    return recorder_.add({.device = device_, .tallies = {tally}}, sms, Role::sweep);
  }

  DeviceInfo device_ = recorded_trace().front().pass.device;
  Recorder recorder_;
};

TEST_F(RecorderTest, TurnsARecordedTraceIntoRecords) {
  std::map<std::pair<std::string, int>, Record> records;
  for (const auto& [request, pass] : recorded_trace()) {
    if (request.sms == 0) continue;
    for (const Record& record : recorder_.add(pass, request.sms, Role::sweep)) {
      records[{record.point.setup.label, request.sms}] = record;
    }
  }
  EXPECT_EQ(records.size(), 10 * 4);
  const Record& clusters = records.at({"clusters: visit_sms", 16});
  EXPECT_EQ(clusters.point.setup.workload, "kernel");
  EXPECT_EQ(clusters.point.setup.placement.text(), "spread:8");
  EXPECT_EQ(clusters.result.proof.sm_ids.size(), 16);
  EXPECT_EQ(records.at({"graph: visit_sms", 48}).result.metrics.calls, 3);
  EXPECT_EQ(records.at({"copies: memcpy 64 MiB", 4}).result.status, Status::ok);

  const Measurement& skipped = records.at({"cooperative: visit_sms_together", 16}).result;
  EXPECT_EQ(skipped.status, Status::skipped);
  EXPECT_THAT(skipped.reason(), HasSubstr("cooperative grid"));
  EXPECT_THAT(skipped.samples_s, IsEmpty());
  EXPECT_EQ(recorder_.info().sequence.size(), 10);
}

TEST_F(RecorderTest, APassThatWasNotConfinedIsNoSample) {
  add(16, {.calls = 1, .time_s = 8e-3});
  add(16, {.calls = 1, .time_s = 1e-3, .unconfined = Unconfined::stalled});
  EXPECT_THAT(add(16, {.calls = 1, .time_s = 9e-3}).at(0).result.samples_s,
              ElementsAre(8e-3, 9e-3));
  EXPECT_EQ(add(8, {.calls = 1, .unconfined = Unconfined::stalled}).at(0).result.status,
            Status::stalled);
}

TEST_F(RecorderTest, CallsThatDifferGoByTheMeanCall) {
  add(16, {.calls = 2, .time_s = 2e-3});
  add(16, {.calls = 9, .time_s = 9e-3});
  const Measurement result = add(16, {.calls = 4, .time_s = 4e-3}).at(0).result;
  EXPECT_EQ(result.metrics.calls, 4);
  EXPECT_THAT(result.samples_s, ElementsAre(4e-3, 4e-3, 4e-3));
  EXPECT_THAT(result.notes, ElementsAre(is_note("calls_differ")));
  EXPECT_EQ(recorder_.info().kernels.at(0).mean_calls, 5);
}

TEST_F(RecorderTest, ACurveNeverMixesPlacements) {
  add(16, {.calls = 1, .time_s = 1e-3});
  const std::vector<Record> changed = add(32, {.calls = 1, .time_s = 1e-3, .group = 8});
  ASSERT_EQ(changed.size(), 2);
  EXPECT_EQ(changed[0].result.status, Status::skipped);
  EXPECT_EQ(changed[0].point.setup, changed[1].point.setup);
}

}  // namespace
}  // namespace smscale
