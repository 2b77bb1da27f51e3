#include "measure/gpu/enclose.hpp"

#include <memory>

#include <cudaTypedefs.h>

#include <smscale/cuda_error.hpp>

#include "kernels/driver.hpp"

namespace smscale {
namespace {

constexpr int context_events_version = 12050;

template <class Function, class... Arguments>
void call_driver(const char* name, Arguments... arguments) {
  void* function = nullptr;
  cuda_check(cudaGetDriverEntryPointByVersion(name, &function, context_events_version,
                                              cudaEnableDefault, nullptr),
             name);
  // The driver and the runtime number their errors alike.
  cuda_check(static_cast<cudaError_t>(reinterpret_cast<Function>(function)(arguments...)), name);
}

}  // namespace

void enclose_context(cudaStream_t stream, const std::function<void()>& work) {
  if (driver_version() < context_events_version) {
    work();
    return;
  }
  cudaEvent_t event = nullptr;
  cuda_check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "creating an event");
  const std::unique_ptr<CUevent_st, decltype(&cudaEventDestroy)> owner{event, cudaEventDestroy};
  CUcontext context = nullptr;
  call_driver<PFN_cuCtxGetCurrent_v4000>("cuCtxGetCurrent", &context);

  cuda_check(cudaEventRecord(event, stream), "recording an event");
  call_driver<PFN_cuCtxWaitEvent_v12050>("cuCtxWaitEvent", context, event);
  work();
  call_driver<PFN_cuCtxRecordEvent_v12050>("cuCtxRecordEvent", context, event);
  cuda_check(cudaStreamWaitEvent(stream, event), "ordering two streams");
}

}  // namespace smscale
