#include "measure/gpu/enclose.hpp"

#include <memory>

#include <cuda.h>

#include <smscale/cuda_error.hpp>
#include <smscale/driver_functions.hpp>

#include "kernels/driver.hpp"

namespace smscale {

void enclose_context(cudaStream_t stream, const std::function<void()>& work) {
  constexpr int context_events_version = 12050;
  if (driver_version() < context_events_version) {
    work();
    return;
  }
  const auto check = [](CUresult result) {
    // The driver and the runtime number their errors alike.
    cuda_check(static_cast<cudaError_t>(result), "ordering a context's streams");
  };
  static SMSCALE_DRIVER_FUNCTION(CtxGetCurrent);
  static SMSCALE_DRIVER_FUNCTION(CtxWaitEvent);
  static SMSCALE_DRIVER_FUNCTION(CtxRecordEvent);

  cudaEvent_t event = nullptr;
  cuda_check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "creating an event");
  const std::unique_ptr<CUevent_st, decltype(&cudaEventDestroy)> owner{event, cudaEventDestroy};
  CUcontext context = nullptr;
  check(CtxGetCurrent(&context));

  cuda_check(cudaEventRecord(event, stream), "recording an event");
  check(CtxWaitEvent(context, event));
  work();
  check(CtxRecordEvent(context, event));
  cuda_check(cudaStreamWaitEvent(stream, event), "ordering two streams");
}

}  // namespace smscale
