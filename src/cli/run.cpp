#include "run/run.hpp"

#include <iostream>

#include "cli/conclusion.hpp"
#include "cli/planning.hpp"
#include "cli/sharding.hpp"
#include "store/shard_info.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

ExitStatus run(const Arguments& arguments) {
  const auto output = arguments.value("output");
  if (!output) throw InputError{"name a folder for the results, with -o DIR"};
  const fs::path folder = *output;
  const std::optional<Shard> shard = shard_of(arguments);
  defer_interrupts();
  Planning planning{arguments};
  const Plan plan = planning.runnable_plan();
  // With the whole plan: the points of another shard are not outdated.
  Store store{folder, run_info(planning.experiment(), planning.worker().info(), arguments.words),
              plan, arguments.has("replace") ? Outdated::discard : Outdated::refuse};
  std::optional<ShardInfo> note;
  if (shard) {
    note = shard_info_of(*shard, plan);
    write_shard_info(folder, *note);
  } else {
    fs::remove(folder / shard_file);
  }
  const Results& results = store.results();
  const Plan share = share_of(plan, shard.value_or(Shard{}));
  if (share.curves.empty())
    std::cerr << "this shard has nothing to measure; fewer shards would do\n";
  const auto in_worker = [&](const Request& request) { return planning.worker().measure(request); };
  try {
    measure_into(store, share, in_worker, Progress::shown);
  } catch (const Interrupted&) {
    std::cerr << "The finished points are stored; the same command goes on from them.\n";
    throw;
  }
  if (note) {
    note->finished = true;
    write_shard_info(folder, *note);
  }
  planning.close_device();
  return conclude(results, folder);
}

}  // namespace

Command run_command() {
  return {.name = "run",
          .usage = "FILE -o DIR [options]",
          .summary = "Measure an experiment, or what DIR still lacks of it, and draw the figures",
          .most_operands = 1,
          .options = with_experiment_options(
              {{"output,o", "DIR", "the results folder"},
               {"replace", "", "discard stored points of other code, settings or devices"},
               shard_option()}),
          .action = run};
}

}  // namespace smscale
