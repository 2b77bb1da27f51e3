#pragma once

#include <string>
#include <vector>

#include "measure/bench.hpp"

namespace smscale {

struct Reading {
  Request request;
  Measurement result;

  [[nodiscard]] double seconds() const;
  [[nodiscard]] double gb_per_s() const;
  /// "4210 GB/s, 512 threads, 96 SMs".
  [[nodiscard]] std::string text() const;
};

/// Measures built-in workloads with their default parameters, as a run would, on GPU 0.
class Probe {
 public:
  [[nodiscard]] const DeviceInfo& device() const { return bench_.info(); }

  /// Every point of a sweep, given as on the command line, by SM count. Leaves out those that are
  /// skipped, and throws if one fails.
  std::vector<Reading> sweep(const std::string& workload, const Overrides& overrides);

  /// The sweep's fastest point, measured afresh: the least of many noisy times would flatter it.
  Reading best(const std::string& workload, const Overrides& overrides);

  Reading measure(const Request& request);
  /// Whatever its status.
  Measurement attempt(const Request& request);

 private:
  Bench bench_{DeviceChoice{}};
};

}  // namespace smscale
