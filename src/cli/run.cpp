#include <algorithm>
#include <ctime>
#include <iostream>

#include <fmt/chrono.h>
#include <unistd.h>

#include "cli/planning.hpp"
#include "measure/runner.hpp"
#include "measure/worker.hpp"
#include "report/csv.hpp"
#include "report/html.hpp"
#include "report/progress_bar.hpp"
#include "report/summary.hpp"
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

void draw(const Results& results, const fs::path& folder) {
  const ReportOutcome outcome = write_report(results, folder);
  if (outcome.figures > 0) std::cerr << "figures: " << (folder / figures_folder).string() << '\n';
  std::cerr << "report: " << (folder / report_file).string() << '\n';
  if (outcome.complaint) {
    std::cerr << *outcome.complaint
              << "\nThe results are stored. With gnuplot installed, `smscale report "
              << folder.string() << "` draws them.\n";
  }
}

ExitStatus run(const Arguments& arguments) {
  const auto output = arguments.value("output");
  if (!output) throw InputError{"name a folder for the results, with -o DIR"};
  const fs::path folder = *output;
  defer_interrupts();
  Planning planning{arguments};
  const Plan plan = planning.runnable_plan();
  Store store{folder, run_info(planning.experiment(), planning.worker().info(), arguments), plan,
              arguments.has("replace") ? Outdated::discard : Outdated::refuse};
  const Results& results = store.results();
  // Exports never outlive the points that they show, however this run ends.
  fs::remove(folder / csv_file);
  fs::remove(folder / report_file);
  if (arguments.has("replace") && fs::exists(folder / figures_folder))
    write_report(results, folder);
  try {
    measure(plan, store, planning.worker());
  } catch (const Interrupted&) {
    write_file(folder / csv_file, to_csv(results));
    std::cerr << "The finished points are stored; the same command goes on from them.\n";
    throw;
  }
  planning.close_device();

  write_file(folder / csv_file, to_csv(results));
  std::cout << summary_table(results) << std::flush;
  std::cerr << caveats(results) << "results: " << (folder / csv_file).string() << '\n';
  draw(results, folder);
  const bool any_failed = std::ranges::any_of(results.records, [](const Record& record) {
    return record.point.role != Role::repeat && failed(record.result.status);
  });
  return any_failed ? ExitStatus::failed : ExitStatus::done;
}

}  // namespace

Command run_command() {
  return {.name = "run",
          .usage = "FILE -o DIR [options]",
          .summary = "Measure an experiment, or what DIR still lacks of it, and draw the figures",
          .most_operands = 1,
          .options = with_experiment_options(
              {{"output,o", "DIR", "the results folder"},
               {"replace", "", "discard stored points of other code, settings or devices"}}),
          .action = run};
}

}  // namespace smscale
