#include "trace/gpu/program_gpu.hpp"

#include <atomic>
#include <set>

#include <smscale/census.hpp>
#include <smscale/driver_functions.hpp>
#include <smscale/hold.hpp>

#include "measure/gpu/gpu_info.hpp"
#include "measure/gpu/gpu_pinger.hpp"
#include "measure/gpu/gpu_timer.hpp"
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

/// Our calls can meet a fault of the program's work before the program does.
template <class Step>
auto blaming_program(Step step) try {
  return step();
} catch (const CudaError& error) {
  check_program(static_cast<CUresult>(error.code()));
  throw;
}

/// Another thread's default stream has no handle here, but it takes turns with the legacy stream.
CUstream reachable(CUstream stream) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): CUDA defines these handles so.
  return stream == CU_STREAM_PER_THREAD ? CU_STREAM_LEGACY : stream;
}

class CudaProgramGpu final : public ProgramGpu {
 public:
  CudaProgramGpu() : info_{describe_gpu(current_device(), topology_)} {}

  // Errors are left to the program's own launch, which meets them too.
  void load(const TracedWork& work) override {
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

  bool is_of_green_context(CUstream stream) const override {
    CUgreenCtx green = nullptr;
    driver().StreamGetGreenCtx(reachable(stream), &green);
    return green != nullptr;
  }

  std::optional<Unconfined> hold(const SmSet& open, Seconds timeout) override {
    is_holding_ = open != topology_.all();
    if (!is_holding_) return {};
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

  void start_clock(CUstream stream, Seconds timeout) override {
    blaming_program([&] { timer_.close_gate(reachable(stream), timeout); });
  }

  void stop_clock(CUstream stream) override {
    blaming_program([&] { timer_.open_gate(reachable(stream)); });
  }

  bool wait(CUstream stream, Seconds timeout) override {
    const auto has_ended = [&] {
      const CUresult result = driver().StreamQuery(reachable(stream));
      if (result != CUDA_ERROR_NOT_READY) check_program(result);
      return result == CUDA_SUCCESS;
    };
    return blaming_program([&] { return probe_.wait_until(from_now(timeout), has_ended); });
  }

  [[nodiscard]] Reading read_clock() const override {
    return {std::max(timer_.sample().time - overhead_, Seconds{}), timer_.gate_held()};
  }

  double clock_mhz_after(Seconds rest) override {
    timer_.enqueue_rest(stream_, rest);
    stream_.wait();
    return timer_.clock_mhz();
  }

  Interference interference(const IdleWatch& watch) override {
    const Interference seen = probe_.report(watch);
    probe_.restart();
    return seen;
  }

  [[nodiscard]] const DeviceInfo& info() const override { return info_; }
  [[nodiscard]] bool has_lasted() const override { return !is_holding_ || holder_.has_lasted(); }
  void let_go() override {
    holder_.let_go();
    timer_.abandon_gate();
  }
  void forget_interference() override { probe_.restart(); }

 private:
  Topology topology_ = Topology::discover();
  DeviceInfo info_;
  InterferenceProbe probe_ = make_probe(info_);
  Stream stream_;
  Census census_;
  GpuTimer timer_;
  Seconds overhead_ = timer_.measure_overhead(stream_);
  SmSet open_ = topology_.all();
  std::set<std::vector<SmId>> proven_;
  std::atomic<bool> is_holding_ = false;
  Holder holder_{open_};  // last, so that it lets go before memory is freed
};

}  // namespace

void synchronize_stream(CUstream stream) { check_program(driver().StreamSynchronize(stream)); }

void synchronize_context(CUcontext context) {
  check_program(driver().CtxSetCurrent(context));
  check_program(driver().CtxSynchronize());
}

std::shared_ptr<ProgramGpu> open_current_context() { return std::make_shared<CudaProgramGpu>(); }

}  // namespace smscale
