
#include "run/run.hpp"

#include <algorithm>
#include <iostream>

#include "cli/planning.hpp"
#include "command/supervisor.hpp"
#include "report/answers/answers.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"

namespace smscale {

ExitStatus run_into_folder(const Arguments& arguments, const std::function<Planning()>& plan) {
  const auto output = arguments.value("output");
  if (!output) throw InputError{"name a folder for the results, with -o DIR"};
  RunOptions options{
      .folder = *output,
      .stored_points = arguments.has("replace") ? OutdatedPolicy::discard : OutdatedPolicy::refuse,
      .command = arguments.words,
      .shard = shard_of(arguments),
      .on_stored = print_summary};
  defer_interrupts();
  Planning planning = plan();
  options.compiler = std::bind_front(&Planning::compiler, &planning);
  try {
    Supervisor executor{device_of(arguments), planning.worker()};
    return conclude(run_experiment(planning.experiment(), executor, options), *output);
  } catch (const Interrupted&) {
    if (is_present(options.folder / points_file)) {
      std::cerr << "The finished points are stored; the same command goes on from them.\n";
    }
    throw;
  }
}

void print_summary(const std::filesystem::path& folder, const Results& results) {
  print_answers(analyze(results), View::summary, folder);
  std::cerr << "results: " << (folder / csv_file).string() << '\n';
}

ExitStatus conclude(const FinishedRun& run, const std::filesystem::path& output) {
  const auto& [folder, results, report] = run;
  if (report.figures > 0) std::cerr << "figures: " << (folder / figures_folder).string() << '\n';
  std::cerr << "report: " << (folder / report_file).string() << '\n';
  if (report.complaint) {
    std::cerr << *report.complaint
              << "\nThe results are stored. Once that is mended, `smscale report "
              << folder.string() << "` draws the figures.\n";
  }
  const bool any_failed = std::ranges::any_of(results.records, [](const Record& record) {
    return record.point.role != Role::repeat && failed(record.result.status);
  });
  return any_failed || folder != output ? ExitStatus::failed : ExitStatus::done;
}

Command run_command() {
  return {.name = "run",
          .usage = "FILE -o DIR [options]",
          .summary = "Measure an experiment, or what DIR still lacks of it, and draw the figures",
          .example = "experiments/scaling.toml -o out/scaling --sms 8..max:8",
          .most_operands = 1,
          .options = with_experiment_options(
              {output_option("the results folder"),
               {"replace", "", "replace stored points of other code, settings or devices"}}),
          .action = [](const Arguments& arguments) {
            return run_into_folder(arguments, [&] { return Planning{arguments}; });
          }};
}

}  // namespace smscale
