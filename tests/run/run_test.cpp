#include "run/run.hpp"

#include "helpers/sample_results.hpp"
#include "helpers/testing.hpp"
#include "kernels/callable.hpp"
#include "measure/device.hpp"
#include "measure/fake_gpu_api.hpp"
#include "support/interrupt.hpp"

namespace smscale {
namespace {

FinishedRun run_into(const ScratchFolder& folder, const RecordSource& source) {
  const auto keeps = [](const Record&, const DeviceInfo&) { return true; };
  return run_source({folder.path(), sample_results().info, keeps}, source);
}

TEST(RecordSources, NeedNotKnowTheirCurvesBeforehand) {
  const ScratchFolder folder;
  const FinishedRun run = run_into(folder, [](Store& store) {
    for (const int sms : {132, 8}) {
      for (const char* label : {"softmax", "gemm"})
        store.append(sample_record(sample_setup(label), sms, sms));
    }
    store.finish({"softmax", "gemm"});
  });
  const Results stored = read_results(folder.path());
  EXPECT_THAT(stored.info.labels, ElementsAre("softmax", "gemm"));
  EXPECT_EQ(stored.info, run.results.info);
  EXPECT_EQ(stored.records.size(), 4);
  EXPECT_THAT(read_file(folder / csv_file), HasSubstr("gemm"));
  EXPECT_THAT(read_file(folder / report_file), HasSubstr("softmax"));
}

TEST(RecordSources, ThatAreInterruptedLeaveACsvOfWhatTheyGave) {
  const ScratchFolder folder;
  const auto source = [](Store& store) {
    store.append(sample_record(sample_setup("finished"), 8, 100));
    throw Interrupted{};
  };
  EXPECT_THROW(run_into(folder, source), Interrupted);
  EXPECT_THAT(read_file(folder / csv_file), HasSubstr("finished"));
}

TEST(Callables, AreGivenTheirStreamAndTheirSmCount) {
  std::vector<std::pair<cudaStream_t, int>> calls;
  const Callable callable{
      .launch = [&](cudaStream_t stream, int sms) { calls.emplace_back(stream, sms); },
      .reset = [&](cudaStream_t stream) { calls.emplace_back(stream, 0); }};
  const auto arena = open_cpu()->make_arena({}, 1);
  const auto workload = registration_of(callable).make(*arena);
  workload->reset(fake_stream(7));
  workload->launch({.stream = fake_stream(7), .block_size = 0, .sms = 24, .device_sms = 132});
  EXPECT_THAT(calls, ElementsAre(std::pair{fake_stream(7), 0}, std::pair{fake_stream(7), 24}));
}

}  // namespace
}  // namespace smscale
