#include "trace/calls.hpp"

#include <cupti.h>

#include "helpers/testing.hpp"

namespace smscale {
namespace {

std::optional<DriverCall::Kind> kind_of(std::string_view name) {
  const auto call = DriverCall::named(name);
  return call ? std::optional{call->kind} : std::nullopt;
}

TracedWork work_of(std::string_view name, const void* parameters) {
  const auto call = DriverCall::named(name);
  return call ? call->work_of(parameters) : TracedWork{};
}

TEST(DriverCalls, AreKnownByName) {
  using enum DriverCall::Kind;
  for (const char* name :
       {"cuLaunchKernel", "cuLaunchKernelEx_ptsz", "cuGraphLaunch_ptsz", "cuMemcpyDtoD_v2_ptds",
        "cuMemsetD8Async", "cuMemcpyBatchAsync_v2_ptsz"}) {
    EXPECT_EQ(kind_of(name), launches) << name;
  }
  for (const char* name : {"cuMemFree_v2", "cuMemcpyDtoH_v2", "cuLaunchHostFunc"}) {
    EXPECT_EQ(kind_of(name), waits) << name;
  }
  EXPECT_EQ(kind_of("cuStreamBeginCapture_v2_ptsz"), begins_capture);
  EXPECT_EQ(kind_of("cuGraphExecKernelNodeSetParams_v2"), changes_graph);
  EXPECT_EQ(kind_of("cuStreamQuery"), std::nullopt);
}

TEST(DriverCalls, TellALaunchsClusterAndItsDefaultStream) {
  CUlaunchAttribute cluster{.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION};
  cluster.value.clusterDim = {2, 3, 1};
  const CUlaunchConfig config{.gridDimX = 4,
                              .gridDimY = 6,
                              .gridDimZ = 1,
                              .blockDimX = 32,
                              .blockDimY = 2,
                              .blockDimZ = 1,
                              .attrs = &cluster,
                              .numAttrs = 1};
  const cuLaunchKernelEx_params parameters{.config = &config};
  const TracedWork work = work_of("cuLaunchKernelEx", &parameters);
  EXPECT_EQ(work.shape, (TracedShape{.grid = {4, 6, 1}, .block = {32, 2, 1}, .cluster = 6}));
  // NOLINTBEGIN(performance-no-int-to-ptr): CUDA defines these handles so.
  EXPECT_EQ(work.stream, CU_STREAM_LEGACY);
  EXPECT_EQ(work_of("cuLaunchKernelEx_ptsz", &parameters).stream, CU_STREAM_PER_THREAD);
  // NOLINTEND(performance-no-int-to-ptr)
}

}  // namespace
}  // namespace smscale
