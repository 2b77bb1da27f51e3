#pragma once

// What `run` and `plan` have in common: the way from a command line to a plan.

#include <optional>
#include <vector>

#include "cli/command.hpp"
#include "command/supervisor.hpp"
#include "kernels/compiler.hpp"
#include "measure/worker/worker.hpp"
#include "plan/shard.hpp"

namespace smscale {

Option device_option();
DeviceChoice device_of(const Arguments& arguments);

std::optional<Shard> shard_of(const Arguments& arguments);

/// `own`, and then the options that name or change the experiment, and the device.
std::vector<Option> with_experiment_options(std::vector<Option> own);

/// Opens the device, and looks for nvcc, only when they are needed: a mistake in the file is
/// reported first.
class Planning {
 public:
  explicit Planning(const Arguments& arguments)
      : arguments_{arguments}, device_{device_of(arguments)}, experiment_{read()} {
    check_patterns(experiment_);
  }
  Planning(const Arguments& arguments, Experiment experiment)
      : arguments_{arguments}, device_{device_of(arguments)}, experiment_{std::move(experiment)} {
    check_patterns(experiment_);
  }

  [[nodiscard]] const Experiment& experiment() const { return experiment_; }
  [[nodiscard]] DeviceInfo device();
  const Compiler& compiler();

  Worker& worker() { return worker_ ? *worker_ : worker_.emplace(device_); }

 private:
  Experiment read();
  std::string arch();

  const Arguments& arguments_;
  DeviceChoice device_;
  std::optional<Worker> worker_;
  std::optional<Compiler> compiler_;
  Experiment experiment_;
};

}  // namespace smscale
