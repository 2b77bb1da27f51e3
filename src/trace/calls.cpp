#include "trace/calls.hpp"

#include <array>
#include <map>
#include <span>

#include <cupti.h>

namespace smscale {
namespace {

template <class Config>
TracedShape shape_of(const Config& config) {
  const auto to_int = [](auto... sides) { return std::array{static_cast<int>(sides)...}; };
  return {.grid = to_int(config.gridDimX, config.gridDimY, config.gridDimZ),
          .block = to_int(config.blockDimX, config.blockDimY, config.blockDimZ)};
}

template <class Parameters>
TracedWork read_work(const void* parameters) {
  const auto& call = *static_cast<const Parameters*>(parameters);
  TracedWork work;
  if constexpr (requires { call.hStream; }) work.stream = call.hStream;
  // One function copies in every direction, and a long upload must not condemn the others.
  if constexpr (requires { call.ByteCount; }) work.shape.bytes = call.ByteCount;
  if constexpr (requires { call.pCopy; }) {
    if (call.pCopy != nullptr) work.shape.bytes = call.pCopy->WidthInBytes * call.pCopy->Height;
  }
  if constexpr (requires { call.f; }) {
    work.function = call.f;
    work.shape = shape_of(call);
  }
  if constexpr (requires { call.hGraph; }) work.graph = call.hGraph;
  if constexpr (requires { call.hGraphExec; }) work.graph = call.hGraphExec;
  work.is_asynchronous = work.function != nullptr || work.graph != nullptr;
  return work;
}

template <class Parameters>
TracedWork read_within_device(const void* parameters) {
  TracedWork work = read_work<Parameters>(parameters);
  work.is_asynchronous = true;
  return work;
}

TracedWork read_configured(const void* parameters) {
  const auto& call = *static_cast<const cuLaunchKernelEx_params*>(parameters);
  if (call.config == nullptr) return {};
  TracedWork work{.stream = call.config->hStream,
                  .function = call.f,
                  .shape = shape_of(*call.config),
                  .is_asynchronous = true};
  for (const CUlaunchAttribute& attribute : std::span{call.config->attrs, call.config->numAttrs}) {
    if (attribute.id != CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION) continue;
    const auto& [x, y, z] = attribute.value.clusterDim;
    work.shape.cluster = static_cast<int>(x * y * z);
  }
  return work;
}

/// The parameters of a batch of copies, which the headers of older toolkits lack. Only the stream
/// matters, and those before it are each as wide as a pointer.
template <std::size_t Before>
struct BatchParameters {
  std::array<void*, Before> before;
  CUstream hStream;  // NOLINT(readability-identifier-naming): as in CUPTI's structs.
};
#if CUPTI_API_VERSION >= 130000
static_assert(sizeof(BatchParameters<8>) == sizeof(cuMemcpyBatchAsync_params));
static_assert(sizeof(BatchParameters<7>) == sizeof(cuMemcpyBatchAsync_v2_params));
static_assert(sizeof(BatchParameters<4>) == sizeof(cuMemcpy3DBatchAsync_params));
static_assert(sizeof(BatchParameters<3>) == sizeof(cuMemcpy3DBatchAsync_v2_params));
#endif

#define SMSCALE_READ(name) {#name, read_work<name##_params>}

const std::map<std::string_view, TracedWork (*)(const void*)>& launching_calls() {
  static const std::map<std::string_view, TracedWork (*)(const void*)> calls{
      SMSCALE_READ(cuLaunchKernel),
      SMSCALE_READ(cuLaunchCooperativeKernel),
      {"cuLaunchKernelEx", read_configured},
      SMSCALE_READ(cuGraphLaunch),
      SMSCALE_READ(cuMemcpyAsync),
      SMSCALE_READ(cuMemcpyPeerAsync),
      {"cuMemcpyDtoDAsync_v2", read_within_device<cuMemcpyDtoDAsync_v2_params>},
      {"cuMemcpyBatchAsync", read_work<BatchParameters<8>>},
      {"cuMemcpyBatchAsync_v2", read_work<BatchParameters<7>>},
      {"cuMemcpy3DBatchAsync", read_work<BatchParameters<4>>},
      {"cuMemcpy3DBatchAsync_v2", read_work<BatchParameters<3>>},
      SMSCALE_READ(cuMemcpy2DAsync_v2),
      SMSCALE_READ(cuMemcpy3DAsync_v2),
      SMSCALE_READ(cuMemsetD8Async),
      SMSCALE_READ(cuMemsetD16Async),
      SMSCALE_READ(cuMemsetD32Async),
      SMSCALE_READ(cuMemsetD2D8Async),
      SMSCALE_READ(cuMemsetD2D16Async),
      SMSCALE_READ(cuMemsetD2D32Async),
      SMSCALE_READ(cuMemcpy),
      SMSCALE_READ(cuMemcpyPeer),
      {"cuMemcpyDtoD_v2", read_within_device<cuMemcpyDtoD_v2_params>},
      SMSCALE_READ(cuMemcpy2D_v2),
      SMSCALE_READ(cuMemcpy2DUnaligned_v2),
      SMSCALE_READ(cuMemcpy3D_v2),
      SMSCALE_READ(cuMemsetD8_v2),
      SMSCALE_READ(cuMemsetD16_v2),
      SMSCALE_READ(cuMemsetD32_v2),
      SMSCALE_READ(cuMemsetD2D8_v2),
      SMSCALE_READ(cuMemsetD2D16_v2),
      SMSCALE_READ(cuMemsetD2D32_v2),
  };
  return calls;
}

#undef SMSCALE_READ

using enum DriverCall::Kind;

/// By the start of the name. A call that waits and is not here waits for an idle hold to end.
constexpr auto other_calls = std::to_array<std::pair<std::string_view, DriverCall::Kind>>({
    {"cuStreamBeginCapture", begins_capture},
    {"cuStreamBeginRecapture", begins_capture},
    {"cuStreamEndCapture", ends_capture},
    {"cuCtxDestroy", ends_context},
    {"cuDevicePrimaryCtxReset", ends_context},
    {"cuDevicePrimaryCtxRelease", ends_context},
    {"cuCtxSynchronize", waits},
    {"cuCtxSetLimit", waits},
    {"cuMemAlloc", waits},
    {"cuMemFree", waits},
    {"cuMemUnmap", waits},
    {"cuMemHostAlloc", waits},
    {"cuMemHostRegister", waits},
    {"cuMemHostUnregister", waits},
    {"cuMemcpy", waits},
    {"cuMemPrefetch", waits},
    {"cuModuleLoad", waits},
    {"cuModuleUnload", waits},
    {"cuLibraryLoad", waits},
    {"cuLibraryUnload", waits},
    {"cuGraphInstantiate", waits},
    {"cuLaunch", waits},
    {"cuStreamCreate", waits},
    {"cuStreamDestroy", waits},
    {"cuStreamAddCallback", waits},
    {"cuStreamWaitValue", waits},
    {"cuStreamBatchMemOp", waits},
    {"cuWaitExternalSemaphores", waits},
});

}  // namespace

std::optional<DriverCall> DriverCall::named(std::string_view name) {
  const bool has_thread_stream = name.ends_with("_ptsz") || name.ends_with("_ptds");
  if (has_thread_stream) name = name.substr(0, name.rfind('_'));
  if (const auto found = launching_calls().find(name); found != launching_calls().end()) {
    return DriverCall{launches, found->second, has_thread_stream};
  }
  if (name.starts_with("cuGraphExec") || name == "cuGraphNodeSetEnabled") {
    // Each has the graph as its first parameter.
    return DriverCall{name == "cuGraphExecDestroy" ? destroys_graph : changes_graph,
                      read_work<cuGraphExecDestroy_params>};
  }
  for (const auto& [start, kind] : other_calls) {
    if (name.starts_with(start)) return DriverCall{kind};
  }
  return {};
}

TracedWork DriverCall::work_of(const void* parameters) const {
  TracedWork work = read(parameters);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): CUDA defines these handles so.
  if (work.stream == nullptr)
    work.stream = has_thread_stream ? CU_STREAM_PER_THREAD : CU_STREAM_LEGACY;
  return work;
}

}  // namespace smscale
