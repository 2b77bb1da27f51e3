#include "trace/gpu/program_gpu.hpp"

#include <smscale/driver_functions.hpp>

#include "measure/gpu/gpu_info.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

struct Driver {
  SMSCALE_DRIVER_FUNCTION(GetErrorString);
  SMSCALE_DRIVER_FUNCTION(CtxSetCurrent);
  SMSCALE_DRIVER_FUNCTION(CtxSynchronize);
  SMSCALE_DRIVER_FUNCTION(CtxGetLimit);
  SMSCALE_DRIVER_FUNCTION(CtxSetLimit);
  SMSCALE_DRIVER_FUNCTION(KernelGetFunction);
  SMSCALE_DRIVER_FUNCTION(FuncLoad);
  SMSCALE_DRIVER_FUNCTION(FuncGetAttribute);
  SMSCALE_DRIVER_FUNCTION(GraphUpload);
  SMSCALE_DRIVER_FUNCTION(StreamQuery);
  SMSCALE_DRIVER_FUNCTION(StreamSynchronize);
  SMSCALE_DRIVER_FUNCTION(StreamGetGreenCtx);
};

const Driver& driver() try {
  static const Driver functions;
  return functions;
} catch (const std::runtime_error& error) {
  throw MachineError{"{}", error.what()};
}

void check_program(CUresult result) {
  if (result == CUDA_SUCCESS) return;
  const char* text = nullptr;
  driver().GetErrorString(result, &text);
  throw ProgramError{"the program's work on the GPU failed: {}",
                     text != nullptr ? text : "unknown error"};
}

}  // namespace

void synchronize_stream(CUstream stream) { check_program(driver().StreamSynchronize(stream)); }

ProgramGpu::ProgramGpu() : info_{describe_gpu(current_device(), topology_)} {}

void ProgramGpu::wait_for_device(CUcontext context) {
  check_program(driver().CtxSetCurrent(context));
  check_program(driver().CtxSynchronize());
}

// Errors are left to the program's own launch, which meets them too.
void ProgramGpu::load(const TracedWork& work) const {
  if (work.graph != nullptr) {
    driver().GraphUpload(work.graph, stream_);
    stream_.wait();
    return;
  }
  CUfunction function = nullptr;
  if (driver().KernelGetFunction(&function, reinterpret_cast<CUkernel>(work.function)) !=
      CUDA_SUCCESS) {
    function = work.function;
  }
  driver().FuncLoad(function);

  // A launch that needs a larger stack makes the driver raise this limit, on an idle GPU.
  int needed_bytes = 0;
  std::size_t stack_bytes = 0;
  driver().FuncGetAttribute(&needed_bytes, CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, function);
  driver().CtxGetLimit(&stack_bytes, CU_LIMIT_STACK_SIZE);
  if (std::cmp_greater(needed_bytes, stack_bytes)) {
    driver().CtxSetLimit(CU_LIMIT_STACK_SIZE, needed_bytes);
  }
}

std::optional<Unconfined> ProgramGpu::hold(const SmSet& open, Seconds timeout) {
  if (open != open_) holder_.choose(open_ = open);
  if (!holder_.take(timeout)) return Unconfined::not_held;
  if (proven_.contains(open.ids())) return {};

  const SmSet found = census_.take(stream_);
  if (holder_.has_lasted() && found == open) {
    proven_.insert(open.ids());
    return {};
  }
  return holder_.release() ? Unconfined::wrong_sms : Unconfined::not_held;
}

std::optional<Unconfined> ProgramGpu::wait(CUstream stream, Seconds timeout) {
  // Another thread's default stream has no handle here, but the legacy stream waits for it.
  // NOLINTNEXTLINE(performance-no-int-to-ptr): CUDA defines these handles so.
  if (stream == CU_STREAM_PER_THREAD) stream = CU_STREAM_LEGACY;
  CUgreenCtx green = nullptr;
  driver().StreamGetGreenCtx(stream, &green);
  if (green != nullptr) return Unconfined::green_context;

  const auto has_ended = [&] {
    const CUresult result = driver().StreamQuery(stream);
    if (result != CUDA_ERROR_NOT_READY) check_program(result);
    return result == CUDA_SUCCESS;
  };
  try {
    if (probe_.wait_until(from_now(timeout), has_ended)) return {};
  } catch (const CudaError& error) {  // a ping has met the program's fault first
    check_program(static_cast<CUresult>(error.code()));
  }
  return Unconfined::stalled;
}

double ProgramGpu::clock_mhz_after(Seconds rest) {
  timer_.enqueue_rest(stream_, rest);
  stream_.wait();
  return timer_.clock_mhz();
}

}  // namespace smscale
