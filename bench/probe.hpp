#pragma once

#include <string>
#include <vector>

#include "experiment/experiment.hpp"
#include "measure/point_measurer.hpp"

namespace smscale {

struct Reading {
  Request request;
  Measurement result;

  [[nodiscard]] double seconds() const;
  [[nodiscard]] double gb_per_s() const;
  /// "4210 GB/s, 512 threads, 96 SMs".
  [[nodiscard]] std::string text() const;
};

/// The fewest SMs of a sweep that reach 90% of its best rate.
int fewest_for_90(const std::vector<Reading>& curve);

/// Measures built-in workloads, as a run would, on GPU 0.
class Probe {
 public:
  [[nodiscard]] const DeviceInfo& device() const { return measurer_.info(); }

  /// Every point of a sweep, given as on the command line, by SM count. Leaves out those that are
  /// skipped, and throws if one fails.
  std::vector<Reading> sweep(const std::string& workload, const Overrides& overrides);

  /// Likewise, of an experiment file's text.
  std::vector<Reading> sweep(const std::string& experiment);

  /// The sweep's fastest point, measured afresh: the least of many noisy times would flatter it.
  Reading best(const std::string& workload, const Overrides& overrides);

  Reading measure(const Request& request);
  /// Whatever its status.
  Measurement attempt(const Request& request);

 private:
  std::vector<Reading> walk(const Experiment& experiment);

  PointMeasurer measurer_{open_gpu(0), registered_workloads()};
};

}  // namespace smscale
