#include <iostream>

#include <nlohmann/json.hpp>

#include "cli/planning.hpp"
#include "measure/worker/worker.hpp"
#include "report/text/listings.hpp"
#include "store/json.hpp"

namespace smscale {
namespace {

ExitStatus describe_device(const Arguments& arguments) {
  const Worker worker{device_of(arguments)};
  std::cout << (arguments.has("json") ? dump(worker.info(), 2) + '\n'
                                      : device_table(worker.info()));
  return ExitStatus::done;
}

}  // namespace

Command device_command() {
  return {.name = "device",
          .usage = "[options]",
          .summary = "Describe the GPU, and how its SMs are grouped",
          .example = "--device cpu",
          .options = {device_option(), {"json", "", "as run.json has it"}},
          .action = describe_device};
}

}  // namespace smscale
