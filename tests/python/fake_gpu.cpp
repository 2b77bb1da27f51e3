// Stands in for measure/gpu/gpu_device.cpp, so that all of a sweep but its timing is tested without
// a GPU. It has 8 SMs, and a run takes 4 ms over their count, but 1 ms at least.
// It also stands in for measure/gpu/partition.cpp, and for trace/gpu/function.cpp: each call of a
// function launches two kernels that take as long together.

#include <algorithm>
#include <bit>
#include <numeric>

#include "measure/device.hpp"
#include "measure/gpu/partition.hpp"
#include "support/errors.hpp"
#include "trace/function.hpp"

namespace smscale {
namespace {

/// Chosen by the stream's handle, as conftest.py names them.
enum class Quirk : std::uint8_t { none, other_card, slow_host, never_settles };

constexpr int all_sms = 8;

/// That of a green context.
cudaStream_t stream_for(int sms) { return std::bit_cast<cudaStream_t>(std::intptr_t{100} + sms); }

class FakeSampler final : public Sampler {
 public:
  FakeSampler(PointWork work, cudaStream_t stream, Seconds enqueue)
      : workload_{*work.instance.workload},
        launch_{.stream = stream, .sms = work.point.sms_requested},
        first_id_{work.point.setup.side_index() == 0 ? 0 : all_sms - launch_.sms},
        enqueue_{enqueue} {}

  void prepare() override { workload_.prepare(launch_); }

  void run(Clock::time_point /*deadline*/) override {
    workload_.reset(launch_.stream);
    workload_.launch(launch_);
  }

  [[nodiscard]] Proof proof() const override {
    Proof proof{.sm_ids = std::vector<int>(launch_.sms)};
    std::iota(proof.sm_ids.begin(), proof.sm_ids.end(), first_id_);
    return proof;
  }

  Sample sample(Clock::time_point deadline) override {
    run(deadline);
    return {.time = Seconds{4e-3} / std::min(launch_.sms, 4), .enqueue = enqueue_};
  }

  bool is_starved() override { return enqueue_ > Seconds{1e-3}; }

 private:
  Workload& workload_;
  Launch launch_;
  int first_id_;
  Seconds enqueue_;
};

class FakeGpu final : public Device {
 public:
  explicit FakeGpu(Quirk quirk)
      : quirk_{quirk},
        info_{.name = "Fake GPU",
              .uuid = quirk == Quirk::other_card ? "B" : "A",
              .sms = all_sms,
              .gpcs = {{0, 1, 2, 3, 4, 5, 6, 7}}} {}

  [[nodiscard]] const DeviceInfo& info() const override { return info_; }
  [[nodiscard]] bool wait_until_idle(Clock::time_point /*deadline*/) const override {
    return quirk_ != Quirk::never_settles;
  }
  std::unique_ptr<Arena> make_arena(Params params, std::uint64_t seed) override {
    return open_cpu()->make_arena(std::move(params), seed);
  }
  std::unique_ptr<Sampler> make_sampler(PointWork work) override {
    const bool is_green = traits_of(work.point.setup.limiter).grants != nullptr;
    auto* const stream = is_green ? stream_for(work.point.sms_requested)
                                  : std::bit_cast<cudaStream_t>(static_cast<std::intptr_t>(quirk_));
    return std::make_unique<FakeSampler>(work, stream,
                                         Seconds{quirk_ == Quirk::slow_host ? 1.5e-3 : 10e-6});
  }

  PartitionPart part_for(const Point& point) override {
    return partition_gpu(Counts{std::to_string(point.sms_requested)}, Granularity::standard)[0];
  }

 private:
  Quirk quirk_;
  DeviceInfo info_;
};

class FakeTracedFunction final : public PassSource {
 public:
  explicit FakeTracedFunction(std::function<void()> function) : function_{std::move(function)} {}

  std::optional<Pass> run(const PassRequest& request) override {
    function_();
    constexpr Site site{1};
    Pass pass{.device = {.name = "Fake GPU", .sms = all_sms, .gpcs = {{0, 1, 2, 3, 4, 5, 6, 7}}},
              .kernels = {{{{{64, 1, 1}, {128, 1, 1}}, "", "_Z5saxpyiPf"}}},
              .sequence = {{0, 2}}};
    for (const std::uint64_t position : {0, 1}) {
      const int sms = request.deal ? request.deal->count_for(site, position).value_or(all_sms) : 0;
      const double time_s = 2e-3 / (sms == 0 ? 4 : std::min(sms, 4));
      pass.calls.push_back({.site = site,
                            .position = position,
                            .sms = sms,
                            .group = 2,
                            .portions = {{0, 1, time_s}}});
    }
    return pass;
  }

 private:
  std::function<void()> function_;
};

}  // namespace

std::unique_ptr<PassSource> trace_function(std::function<void()> function) {
  return std::make_unique<FakeTracedFunction>(std::move(function));
}

std::array<PartitionPart, 2> partition_gpu(const Counts& sms, Granularity /*step*/) {
  const SmSet all{{0, 1, 2, 3, 4, 5, 6, 7}};
  const SmSet first = Topology{{all}}.pick(sms.resolve(all_sms).front(), Placement::packed);
  return {PartitionPart{stream_for(first.size()), 0, first},
          PartitionPart{stream_for(all_sms - first.size()), 0, all.without(first)}};
}

std::unique_ptr<Device> open_gpu(int /*ordinal*/) { return std::make_unique<FakeGpu>(Quirk::none); }

std::unique_ptr<Device> open_callers_gpu(cudaStream_t stream, Seconds /*timeout*/) {
  return std::make_unique<FakeGpu>(static_cast<Quirk>(std::bit_cast<std::uintptr_t>(stream)));
}

}  // namespace smscale
