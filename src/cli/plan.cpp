#include <iostream>

#include "cli/planning.hpp"
#include "kernels/compiled_plan.hpp"
#include "report/export/export.hpp"
#include "report/text/listings.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

ExitStatus list_points(const Arguments& arguments) try {
  const Shard shard = shard_of(arguments).value_or(Shard{});
  Planning planning{arguments};
  const DeviceInfo device = planning.device();
  const Experiment& experiment = planning.experiment();
  if (arguments.has("compile") || arguments.has("arch")) {
    make_compiled_plan(experiment, device, std::bind_front(&Planning::compiler, &planning));
  }
  const CurveSequence curves = share_of(plan_curves(experiment, device), experiment.axes, shard);
  if (arguments.has("json")) {
    write_plan_json(curves, std::cout);
  } else {
    write_plan_table(curves, experiment.axes, device, std::cout);
  }
  return ExitStatus::done;
} catch (const MachineError& error) {
  if (arguments.has("sm-count") || arguments.has("arch")) throw;
  throw MachineError{"{}\nWith --sm-count N, a plan needs no GPU.", error.what()};
}

}  // namespace

Command plan_command() {
  return {.name = "plan",
          .usage = "FILE [options]",
          .summary = "Check an experiment and list its points, without measuring",
          .example = "experiments/scaling.toml --sm-count 132",
          .most_operands = 1,
          .options = with_experiment_options(
              {{"sm-count", "N", "plan for a GPU of N SMs, without needing one"},
               {"json", "", "list every point as JSON"},
               {"compile", "", "compile the kernels too, which checks their names and arguments"},
               {"arch", "sm_NN", "compile for this GPU, without needing one"}}),
          .action = list_points};
}

}  // namespace smscale
