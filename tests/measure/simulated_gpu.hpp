#pragma once

#include <algorithm>
#include <cmath>
#include <deque>
#include <memory>
#include <mutex>
#include <thread>

#include "helpers/sample_results.hpp"
#include "kernels/callable.hpp"
#include "measure/device.hpp"
#include "measure/placement.hpp"
#include "measure/point_measurer.hpp"

namespace smscale {

/// A GPU of 64 SMs with a power limit, and the one kernel that it runs. Its time is made up.
struct Simulation {
  static constexpr int sms = 64;
  static constexpr double full_mhz = 2000;
  static constexpr double low_mhz = 1600;

  double whole_gpu_s = 1e-3;
  double power = 0;  ///< on all SMs, where 1 is the limit
  int cluster = 1;
  bool is_cooperative = false;
  bool metering_hangs = false;
  int holds_to_run_out = 0;  ///< for no fault of the kernel
  double rested_mhz = full_mhz;
  int steps_to_rise = 0;  ///< the clock is 10% low for each; a look at it without a rest takes one
  std::vector<double> clocks_mhz{};              ///< for the next samples, last first
  std::vector<std::vector<double>> windows_s{};  ///< the runs of the next windows, last first
  std::deque<Interference> interference{};       ///< of the next reports

  double heat_s = 0;  ///< energy beyond the limit; the clock falls past 20 ms of it
  double rested_s = 0;
  std::mutex mutex{};  ///< for the sides of a co-run

  [[nodiscard]] double clock_mhz() const {
    if (steps_to_rise > 0) return rested_mhz * (1 - (0.1 * steps_to_rise));
    return heat_s > 0.02 ? low_mhz : rested_mhz;
  }
};

class SimulatedSampler final : public Sampler {
 public:
  SimulatedSampler(Simulation& gpu, SmSet sms, int largest_cluster)
      : gpu_{gpu}, sms_{std::move(sms)}, largest_cluster_{largest_cluster} {}

  void measure_energy(Seconds /*run_time*/, Clock::time_point /*deadline*/,
                      Metrics& /*metrics*/) override {
    if (gpu_.metering_hangs) throw PointFailure{Status::timeout, out_of_time};
    throw Unsupported{"no meter"};
  }
  [[nodiscard]] Proof proof() const override { return {.sm_ids = sms_.ids()}; }

  Sample sample(Clock::time_point /*deadline*/) override {
    const std::scoped_lock lock{gpu_.mutex};
    const double share = static_cast<double>(sms_.size()) / Simulation::sms;
    if (largest_cluster_ < gpu_.cluster || (gpu_.is_cooperative && share < 1))
      throw BlockedByHold{};
    if (share < 1 && gpu_.holds_to_run_out > 0) {
      --gpu_.holds_to_run_out;
      throw BlockedByHold{};
    }
    const double full_speed_s = gpu_.whole_gpu_s / share;
    gpu_.heat_s = std::clamp(gpu_.heat_s + (((gpu_.power * share) - 1) * full_speed_s), 0.0, 0.1);
    double clock_mhz = gpu_.clock_mhz();
    if (!gpu_.clocks_mhz.empty()) {
      clock_mhz = gpu_.clocks_mhz.back();
      gpu_.clocks_mhz.pop_back();
    }
    return {.time = Seconds{full_speed_s * Simulation::full_mhz / clock_mhz},
            .clock_mhz = clock_mhz};
  }

  /// Its runs take no real time, so the pauses keep their number down.
  void loop(const LoopControl& control) override {
    while (control.goes_on({})) {
      control.on_timed(sample(control.deadline()));
      std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
  }

  Window sustain(Seconds /*length*/, Clock::time_point /*deadline*/) override {
    Window window{.watts = 700};
    for (const double time_s : gpu_.windows_s.at(gpu_.windows_s.size() - 1)) {
      window.runs.push_back({.time = Seconds{time_s}, .clock_mhz = Simulation::low_mhz});
    }
    gpu_.windows_s.pop_back();
    return window;
  }

 private:
  Simulation& gpu_;
  SmSet sms_;
  int largest_cluster_;
};

class SimulatedGpu final : public Device {
 public:
  explicit SimulatedGpu(Simulation& gpu) : gpu_{gpu} {}

  [[nodiscard]] const DeviceInfo& info() const override { return info_; }
  double rest(Seconds duration) override {
    if (duration == Seconds::zero() && gpu_.steps_to_rise > 0) --gpu_.steps_to_rise;
    gpu_.rested_s += duration.count();
    gpu_.heat_s = std::max(0.0, gpu_.heat_s - duration.count());
    return gpu_.clock_mhz();
  }
  Interference interference(const IdleWatch& /*watch*/) override {
    if (gpu_.interference.empty()) return Interference::none;
    const Interference seen = gpu_.interference.front();
    gpu_.interference.pop_front();
    return seen;
  }
  std::unique_ptr<Arena> make_arena(Params params, std::uint64_t seed) override {
    return open_cpu()->make_arena(std::move(params), seed);
  }
  std::unique_ptr<Sampler> make_sampler(PointWork work) override {
    const Topology topology = topology_of(info_);
    const SmSet sms = place(work.point, topology);
    return std::make_unique<SimulatedSampler>(gpu_, sms, topology.largest_cluster(sms));
  }

 private:
  Simulation& gpu_;
  DeviceInfo info_ = sample_gpu(Simulation::sms);
};

/// For points of the workload "gemm".
inline PointMeasurer measurer_on(Simulation& gpu, std::uint64_t bytes = 0) {
  Registration workload = registration_of(
      {.launch = [](cudaStream_t, int) {}, .reset = [](cudaStream_t) {}, .bytes = bytes});
  workload.description.name = "gemm";
  return {std::make_unique<SimulatedGpu>(gpu), {workload}};
}

}  // namespace smscale
