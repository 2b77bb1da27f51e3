#pragma once

#include <cmath>
#include <functional>
#include <random>

#include "helpers/sample_results.hpp"
#include "measure/executor.hpp"

namespace smscale {

/// A command on a GPU of 132 SMs, whose time is the longer of its host's and its GPU's.
class SimulatedProgram final : public Executor {
 public:
  double host_s = 1;
  double gpu_s = 0.1;       ///< on all SMs
  double untold = 1;        ///< what a hold multiplies that by
  double told = 1;          ///< and a percentage
  double jitter = 0;        ///< of each sample
  double streak = 0;        ///< what the host takes longer, now and then, for about 15 samples
  double restlessness = 0;  ///< the most that it takes longer besides, from sample to sample
  std::function<Status(const Point&)> status = [](const Point&) { return Status::ok; };
  std::mt19937_64 random{1};

  std::vector<Point> visits;
  int starts = 0;

  /// Without noise.
  [[nodiscard]] double share_on(int sms) const {
    return std::max(host_s, gpu_s) / std::max(host_s, told * gpu_s * device_.sms / sms);
  }

  [[nodiscard]] const DeviceInfo& info() const override { return device_; }

  Measurement measure(const Request& request) override {
    const Point& point = visits.emplace_back(request.point);
    const int sms = point.sms_requested;
    const bool is_told = point.setup.limiter == LimiterKind::mps;
    const int at_start = is_told ? sms : device_.sms;
    starts += std::exchange(started_on_, at_start) != at_start ? 1 : 0;
    if (status(point) != Status::ok) return without_result(status(point), "as it was told to");

    Measurement result{.sms = sms, .metrics = {.sampled = "run"}};
    if (is_told && sms < device_.sms)
      result.metrics.setting = {{"PERCENTAGE", std::to_string(sms)}};
    const double factor = sms == device_.sms ? 1 : std::array{untold, told}.at(is_told ? 1 : 0);
    const int samples = is_told && request.command && request.command->is_long_running() ? 3 : 1;
    for (int i = 0; i < samples; ++i) {
      if (std::bernoulli_distribution{1.0 / 15}(random)) is_slow_ = !is_slow_;
      const double delay =
          restlessness > 0 ? std::uniform_real_distribution{0.0, restlessness}(random) : 0;
      result.samples_s.push_back(std::max(host_s * ((is_slow_ ? 1 + streak : 1) + delay),
                                          factor * gpu_s * device_.sms / sms) *
                                 std::exp(jitter * std::normal_distribution{}(random)));
    }
    return result;
  }

 private:
  DeviceInfo device_ = sample_gpu(132);
  int started_on_ = 0;
  bool is_slow_ = false;
};

}  // namespace smscale
