#include "measure/gpu/gpu_device.hpp"

#include <array>
#include <utility>

#include <fmt/core.h>

#include "measure/gpu/gpu_info.hpp"
#include "measure/gpu/gpu_sampler.hpp"
#include "measure/placement.hpp"
#include "model/failure.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

class GpuArena final : public Arena {
 public:
  GpuArena(Params params, std::uint64_t seed, cudaStream_t stream)
      : Arena{std::move(params), seed}, stream_{stream} {}

  void copy(void* to, const void* from, std::uint64_t bytes) const override {
    duplicate(to, from, bytes, stream_);
    cuda_check(cudaStreamSynchronize(stream_), "running on the GPU");
  }
  [[nodiscard]] bool on_host() const override { return false; }
  [[nodiscard]] cudaStream_t stream() const override { return stream_; }
  [[nodiscard]] unsigned long long* scratch_counter() const override { return counter_.data(); }

 private:
  void* reserve(std::uint64_t bytes) override {
    std::size_t free_bytes = 0;
    std::size_t total_bytes = 0;
    cuda_check(cudaMemGetInfo(&free_bytes, &total_bytes), "asking for the free memory");
    if (bytes > free_bytes) {
      throw Unsupported{fmt::format("an array of {} does not fit: {} MiB of GPU memory are free",
                                    format_bytes(bytes), free_bytes >> 20)};
    }
    return blocks_.emplace_back(bytes).data();
  }
  void fill(void* memory, std::uint8_t byte, std::uint64_t bytes,
            cudaStream_t stream) const override {
    cuda_check(cudaMemsetAsync(memory, byte, bytes, stream), "filling an array");
  }
  void duplicate(void* to, const void* from, std::uint64_t bytes,
                 cudaStream_t stream) const override {
    cuda_check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream), "copying an array");
  }

  cudaStream_t stream_;
  DeviceArray<unsigned long long> counter_{1};
  std::vector<DeviceArray<std::byte>> blocks_;
};

bool is_second_side(const Point& point) {
  return point.setup.corun && point.setup.corun->side == CorunSide::second;
}

/// The point's green context, if it has one; and in a co-run its neighbour's, from the same split.
std::array<std::shared_ptr<const GreenContext>, 2> green_contexts(const Point& point,
                                                                  int device_sms) try {
  if (traits_of(point.setup.limiter).grants == nullptr) return {};
  const auto step =
      point.setup.limiter == LimiterKind::green ? Granularity::standard : Granularity::fine;
  if (!point.setup.corun) {
    return {std::make_shared<GreenContext>(point.sms_requested, step)};
  }
  const bool second = is_second_side(point);
  auto [part, rest] =
      GreenContext::split(second ? device_sms - point.sms_requested : point.sms_requested, step);
  return {std::make_shared<GreenContext>(std::move(second ? rest : part)),
          std::make_shared<GreenContext>(std::move(second ? part : rest))};
} catch (const std::runtime_error& error) {
  throw Unsupported{error.what()};
}

class GpuDevice final : public Device {
 public:
  GpuDevice(int ordinal, std::optional<cudaStream_t> callers_stream)
      : topology_{start_gpu(ordinal)},
        info_{describe_gpu(ordinal, topology_)},
        stream_{callers_stream.value_or(own_stream_)} {}

  [[nodiscard]] const DeviceInfo& info() const override { return info_; }

  [[nodiscard]] bool wait_until_idle(Clock::time_point deadline) const override try {
    return wait_until(stream_, deadline);
  } catch (const CudaError&) {
    return true;  // a fault ends all work
  }

  double rest(Seconds duration) override {
    timer_.enqueue_rest(stream_, duration);
    // Earlier work of a caller's can be ahead of it in the stream.
    constexpr Seconds slack{10};
    if (!wait_until(stream_, from_now(duration + slack))) {
      throw PointFailure{Status::timeout, out_of_time};
    }
    return timer_.clock_mhz();
  }

  std::unique_ptr<Arena> make_arena(Params params, std::uint64_t seed) override {
    return std::make_unique<GpuArena>(std::move(params), seed, stream_);
  }

  std::unique_ptr<Sampler> make_sampler(const WorkloadInstance& instance,
                                        const Point& point) override {
    const auto greens = green_contexts(point, info_.sms);
    return sampler_for(instance, point, make_limiter(assign(instance, point, greens[0])));
  }

  std::unique_ptr<Sampler> make_corun_sampler(const WorkloadInstance& instance, const Point& point,
                                              const WorkloadInstance& neighbour,
                                              const Point& neighbours_point) override {
    const auto greens = green_contexts(point, info_.sms);
    LimiterArgs beside = assign(neighbour, neighbours_point, greens[1]);
    beside.stream = neighbours_stream_;
    return sampler_for(instance, point,
                       make_corun_limiter(assign(instance, point, greens[0]), beside));
  }

 private:
  [[nodiscard]] LimiterArgs assign(const WorkloadInstance& instance, const Point& point,
                                   std::shared_ptr<const GreenContext> green) const {
    const SmSet sms = is_second_side(point)
                          ? topology_.all().without(
                                topology_.pick(info_.sms - point.sms_requested, Placement::spread))
                          : place(point, topology_);
    return {instance, point.setup, topology_, sms, stream_, std::move(green)};
  }

  std::unique_ptr<Sampler> sampler_for(const WorkloadInstance& instance, const Point& point,
                                       std::unique_ptr<Limiter> limiter) {
    return std::make_unique<GpuSampler>(instance, std::move(limiter), timer_,
                                        point.setup.cache() == Cache::cold ? &flusher_ : nullptr,
                                        info_.uuid);
  }

  Topology topology_;
  DeviceInfo info_;
  Stream own_stream_;
  cudaStream_t stream_;
  Stream neighbours_stream_;
  GpuTimer timer_;
  CacheFlusher flusher_{stream_};
};

}  // namespace

std::unique_ptr<Device> open_gpu(int ordinal) {
  return std::make_unique<GpuDevice>(ordinal, std::nullopt);
}

std::unique_ptr<Device> open_callers_gpu(cudaStream_t stream, Seconds timeout) {
  int ordinal = 0;
  // Without a GPU this fails, and opening it then says why.
  if (cudaGetDevice(&ordinal) == cudaSuccess) {
    if (!wait_until(stream, from_now(timeout))) {
      throw MachineError{"earlier work in the stream is still running after {}",
                         format_duration(timeout)};
    }
    // Work in other streams must not meet the search for the SMs either.
    cudaDeviceSynchronize();
  }
  return std::make_unique<GpuDevice>(ordinal, stream);
}

}  // namespace smscale
