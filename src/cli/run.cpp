#include <ctime>
#include <iostream>

#include <fmt/chrono.h>
#include <unistd.h>

#include "cli/conclusion.hpp"
#include "cli/planning.hpp"
#include "cli/sharding.hpp"
#include "measure/runner.hpp"
#include "measure/worker.hpp"
#include "report/csv.hpp"
#include "report/html.hpp"
#include "report/progress_bar.hpp"
#include "results/shard_note.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

RunInfo run_info(const Experiment& experiment, const DeviceInfo& device,
                 const Arguments& arguments) {
  RunInfo info{.title = experiment.title,
               .experiment_text = experiment.text,
               .devices = {device},
               .command = arguments.words,
               .seed = experiment.settings.seed,
               .version = SMSCALE_VERSION,
               .started = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)))};
  info.plot_x = experiment.plot_x;
  for (const Entry& entry : experiment.entries) info.labels.push_back(entry.label);
  return info;
}

void measure(const Plan& plan, Store& store, Worker& worker) {
  if (plan.curves.empty()) {
    std::cerr << "this shard has nothing to measure; fewer shards would do\n";
    return;
  }
  ProgressBar bar{std::cerr, isatty(STDERR_FILENO) != 0, plan.points()};
  const DeviceInfo& device = worker.info();
  bar.say(fmt::format("{}, {} {}s", device.name, device.sms, device.unit()));
  const RunListener listener{
      .estimated =
          [&](std::size_t points, Seconds time) {
            if (time < std::chrono::seconds{3}) return;
            bar.say(fmt::format("{} more points will take about {}", points,
                                format_duration(Seconds{std::ceil(time.count())})));
          },
      .progressed = [&](std::size_t done, std::optional<Seconds> left) { bar.update(done, left); },
      .warned = [&](const std::string& warning) { bar.say("warning: " + warning); }};
  const auto in_worker = [&](const Request& request) { return worker.measure(request); };
  if (run_plan(plan, store, in_worker, listener) == 0) bar.say("every point was stored already");
}

ExitStatus run(const Arguments& arguments) {
  const auto output = arguments.value("output");
  if (!output) throw InputError{"name a folder for the results, with -o DIR"};
  const fs::path folder = *output;
  const std::optional<Shard> shard = shard_of(arguments);
  defer_interrupts();
  Planning planning{arguments};
  const Plan plan = planning.runnable_plan();
  // With the whole plan: the points of another shard are not outdated.
  Store store{folder, run_info(planning.experiment(), planning.worker().info(), arguments), plan,
              arguments.has("replace") ? Outdated::discard : Outdated::refuse};
  write_shard_note(folder, shard, plan);
  const Results& results = store.results();
  // Exports never outlive the points that they show, however this run ends.
  fs::remove(folder / csv_file);
  fs::remove(folder / report_file);
  if (arguments.has("replace") && fs::exists(folder / figures_folder))
    write_report(results, folder);
  try {
    measure(share_of(plan, shard.value_or(Shard{}), results.info.plot_x), store, planning.worker());
  } catch (const Interrupted&) {
    write_file(folder / csv_file, to_csv(results));
    std::cerr << "The finished points are stored; the same command goes on from them.\n";
    throw;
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
