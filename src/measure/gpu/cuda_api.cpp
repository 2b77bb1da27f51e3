#include <thread>
#include <utility>

#include <smscale/stream.hpp>

#include "measure/gpu/cache_flusher.hpp"
#include "measure/gpu/enclose.hpp"
#include "measure/gpu/gpu_api.hpp"
#include "measure/gpu/gpu_timer.hpp"
#include "measure/gpu/power_meter.hpp"

namespace smscale {
namespace {

class EventMarker final : public Marker {
 public:
  explicit EventMarker(InterferenceProbe& probe) : probe_{probe} {}

  void record(cudaStream_t stream) override { event_.record(stream); }
  void block(cudaStream_t stream) override { event_.block(stream); }
  [[nodiscard]] bool wait_until(Clock::time_point deadline) const override {
    return probe_.wait_until(deadline, [&] { return event_.has_happened(); });
  }

 private:
  InterferenceProbe& probe_;
  Event event_;
};

class CudaApi final : public GpuApi {
 public:
  CudaApi(Timer& timer, InterferenceProbe& probe, std::string uuid, cudaStream_t stream)
      : timer_{timer}, probe_{probe}, uuid_{std::move(uuid)}, flusher_{stream} {}

  [[nodiscard]] Clock::time_point now() const override { return Clock::now(); }
  void sleep(Seconds duration) override { std::this_thread::sleep_for(duration); }
  void spin(Seconds duration) override {
    for (const auto end = after(duration); now() < end;) std::this_thread::yield();
  }

  bool wait_until(cudaStream_t stream, Clock::time_point deadline) override {
    return probe_.wait_until(deadline, [&] { return smscale::wait_until(stream, {}); });
  }
  void synchronize() override { cuda_check(cudaDeviceSynchronize(), "running on the GPU"); }
  void enclose(cudaStream_t stream, const std::function<void()>& work) override {
    enclose_context(stream, work);
  }
  void make_current() override { cuda_check(cudaSetDevice(ordinal_), "opening the GPU"); }

  Timer& timer() override { return timer_; }
  std::unique_ptr<Timer> make_timer() override { return std::make_unique<GpuTimer>(); }
  std::unique_ptr<Marker> make_marker() override { return std::make_unique<EventMarker>(probe_); }
  std::function<void()> capture(cudaStream_t stream, const std::function<void()>& work) override {
    cuda_check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed), "capturing runs");
    bool is_whole = true;
    try {
      work();
    } catch (const std::runtime_error&) {
      is_whole = false;
    }
    cudaGraphExec_t runnable = nullptr;
    if (cudaGraph_t graph = nullptr; cudaStreamEndCapture(stream, &graph) == cudaSuccess) {
      if (is_whole && cudaGraphInstantiate(&runnable, graph, 0) != cudaSuccess) runnable = nullptr;
      cudaGraphDestroy(graph);
    }
    cudaGetLastError();
    if (runnable == nullptr) return {};
    return [stream, graph = std::shared_ptr<CUgraphExec_st>{runnable, cudaGraphExecDestroy}] {
      cuda_check(cudaGraphLaunch(graph.get(), stream), "launching a graph");
    };
  }

  bool flush_cache(cudaStream_t stream) override { return flusher_.flush(stream); }
  double watts_during(const std::function<void()>& load, Seconds skipped) override {
    return measure_watts(uuid_, load, skipped);
  }
  [[nodiscard]] SmLimits sm_limits() const override { return current_sm_limits(); }

 private:
  Timer& timer_;
  InterferenceProbe& probe_;
  std::string uuid_;
  CacheFlusher flusher_;
  int ordinal_ = current_device();
};

}  // namespace

std::unique_ptr<GpuApi> make_cuda_api(Timer& timer, InterferenceProbe& probe, std::string uuid,
                                      cudaStream_t stream) {
  return std::make_unique<CudaApi>(timer, probe, std::move(uuid), stream);
}

}  // namespace smscale
