#pragma once

#include <optional>
#include <set>

#include <cuda.h>

#include <smscale/census.hpp>
#include <smscale/hold.hpp>

#include "measure/gpu/gpu_pinger.hpp"
#include "measure/gpu/gpu_timer.hpp"
#include "measure/gpu/occupancy.hpp"
#include "model/device_info.hpp"
#include "trace/gpu/calls.hpp"

namespace smscale {

/// The tracer's kernels and memory, in the context of the program. Only the CudaThread may make,
/// call and destroy it. Where the program's own work has faulted, it throws ProgramError.
class ProgramGpu {
 public:
  /// Makes `context` current, and waits for its work. It needs no ProgramGpu yet.
  static void wait_for_device(CUcontext context);

  /// On the current context, which must be idle.
  ProgramGpu();

  /// Does what a first launch would, which waits for the whole GPU.
  void load(const TracedWork& work) const;

  /// Leaves only `open` free, on an idle GPU. The first hold on each set gets a census.
  [[nodiscard]] std::optional<Unconfined> hold(const SmSet& open, Seconds timeout);

  /// Waits for the work in a stream of the program.
  [[nodiscard]] std::optional<Unconfined> wait(CUstream stream, Seconds timeout);

  /// One thread keeps the GPU awake during the rest.
  [[nodiscard]] double clock_mhz_after(Seconds rest);

  // These make no CUDA call, so any thread may use them.
  [[nodiscard]] const Topology& topology() const { return topology_; }
  [[nodiscard]] const SmLimits& sm_limits() const { return sm_limits_; }
  [[nodiscard]] const DeviceInfo& info() const { return info_; }
  [[nodiscard]] Holder& holder() { return holder_; }
  [[nodiscard]] InterferenceProbe& probe() { return probe_; }

 private:
  Topology topology_ = Topology::discover();
  SmLimits sm_limits_ = current_sm_limits();
  DeviceInfo info_;
  InterferenceProbe probe_ = make_probe(info_);
  Stream stream_;
  Census census_;
  GpuTimer timer_;
  SmSet open_ = topology_.all();
  std::set<std::vector<SmId>> proven_;
  Holder holder_{open_};  // last, so that it lets go before memory is freed
};

/// As cuStreamSynchronize, which a callback may call.
void synchronize_stream(CUstream stream);

}  // namespace smscale
