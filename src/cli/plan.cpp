#include <iostream>

#include "cli/experiment_options.hpp"
#include "measure/worker.hpp"
#include "report/listings.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

Target target_of(const Arguments& arguments) {
  const auto text = arguments.value("sm-count");
  if (!text) {
    try {
      return Worker{device_of(arguments)}.info().target();
    } catch (const MachineError& error) {
      throw MachineError{"{}\nWith --sm-count N, a plan needs no GPU.", error.what()};
    }
  }
  const std::int64_t sms = parse_integer(*text);
  if (sms < 1 || sms > most_points)
    throw InputError{"--sm-count must be from 1 to {}", most_points};
  return {.sms = static_cast<int>(sms), .is_cpu = device_of(arguments).is_cpu};
}

ExitStatus list_points(const Arguments& arguments) {
  const Experiment experiment = experiment_of(arguments);
  const Target target = target_of(arguments);
  const Plan plan = make_plan(experiment, target);
  if (arguments.has("json")) {
    write_plan_json(plan, std::cout);
  } else {
    std::cout << plan_table(plan, target);
  }
  return ExitStatus::done;
}

}  // namespace

Command plan_command() {
  return {.name = "plan",
          .usage = "FILE [options]",
          .summary = "Check an experiment and list its points, without measuring",
          .most_operands = 1,
          .options = with_experiment_options(
              {{"sm-count", "N", "plan for a GPU of N SMs, without needing one"},
               {"json", "", "list every point as JSON"}}),
          .action = list_points};
}

}  // namespace smscale
