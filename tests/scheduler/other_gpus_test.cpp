// What only other drivers and GPUs do, brought about by hand.

#include <smscale/hold.hpp>

#include "helpers/gpu.hpp"

namespace {
int stream_queries = 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier,misc-use-internal-linkage): the linker's names.
extern "C" cudaError_t __real_cudaStreamQuery(cudaStream_t stream);
extern "C" cudaError_t __wrap_cudaStreamQuery(cudaStream_t stream) {
  ++stream_queries;
  return __real_cudaStreamQuery(stream);
}
// NOLINTEND(bugprone-reserved-identifier,misc-use-internal-linkage)

namespace smscale {
namespace {

using namespace std::chrono_literals;
using GpuOtherCards = GpuTest;

TEST_F(GpuOtherCards, AHoldIsSubmittedBeforeTheHostPollsMemory) {
  Holder holder{Topology::discover().pick(1, Placement::spread)};
  stream_queries = 0;
  ASSERT_TRUE(holder.take(5s));
  EXPECT_EQ(stream_queries, 1);
  EXPECT_TRUE(holder.release());
  EXPECT_FALSE(holder.was_displaced());
}

TEST_F(GpuOtherCards, AHoldFailsIfAParkedBlockFindsItselfOnAnOpenSm) {
  Holder holder{Topology::discover().pick(1, Placement::spread)};
  const Stream stream;
  ASSERT_TRUE(holder.take(5s));
  // No call moves a block, so its SM is declared open. The copy needs no SM.
  const std::vector<unsigned char> all_open(sm_id_limit, 1);
  holder.is_open_.upload(all_open, stream);
  EXPECT_FALSE(holder.release());
  EXPECT_TRUE(holder.was_displaced());
}

}  // namespace
}  // namespace smscale
