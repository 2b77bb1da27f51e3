#include "cli/experiment_options.hpp"

#include "measure/catalog.hpp"
#include "support/errors.hpp"

namespace smscale {

Option device_option() {
  return {"device", "N|cpu", "a CUDA device's number (0 by default), or the CPU's cores"};
}

DeviceChoice device_of(const Arguments& arguments) {
  return DeviceChoice::parse(arguments.value("device").value_or("0"));
}

std::vector<Option> with_experiment_options(std::vector<Option> own) {
  own.insert(own.end(),
             {device_option(),
              {"workload", "NAME", "a built-in workload, in place of FILE; can be repeated", true},
              {"sms", "COUNTS", "in place of the file's, as in 1..max:x2 or 1,8,50%"},
              {"block-sizes", "COUNTS", "in place of the file's, as in 128,256"},
              {"limiter", "NAMES", "in place of the file's, as in queue,none"}});
  return own;
}

Experiment experiment_of(const Arguments& arguments) {
  const Overrides overrides{arguments.value("sms"), arguments.value("block-sizes"),
                            arguments.value("limiter")};
  const std::vector<std::string> workloads = arguments.values("workload");
  if (workloads.empty() == arguments.operands.empty()) {
    throw InputError{"give either an experiment file or --workload NAME"};
  }
  return workloads.empty() ? read_experiment(arguments.operands[0], builtin_catalog(), overrides)
                           : default_experiment(workloads, builtin_catalog(), overrides);
}

}  // namespace smscale
