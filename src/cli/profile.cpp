#include "run/profile.hpp"

#include <algorithm>
#include <iostream>

#include <nlohmann/json.hpp>

#include "cli/command.hpp"
#include "command/supervisor.hpp"
#include "measure/gpu/gpu_info.hpp"
#include "measure/worker/worker.hpp"
#include "profile/command.hpp"
#include "run/budget_runner.hpp"
#include "run/settings.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"

namespace smscale {
namespace {

/// A profile is worth having without this, so what goes wrong becomes a note. If it is the
/// command's fault, the traced run meets it again.
WallClock time_ranges(const Arguments& arguments) {
  const auto measure = [&](const Overrides& overrides) {
    Worker worker{{}};
    Supervisor supervisor{{}, worker};
    const Json workload{{"command", arguments.operands}, {"range", *arguments.value("range")}};
    return measure_budget(
        experiment_from({{"workload", Json::array({workload})}}, "", {}, overrides), supervisor,
        Progress::shown);
  };
  WallClock wall_clock;
  // Without MPS, it can still be timed on the whole GPU.
  for (const Overrides& way : {Overrides{arguments.value("sms")}, Overrides{.limiter = "none"}}) {
    try {
      wall_clock.records = measure(way);
      break;
    } catch (const MachineError& error) {
      if (wall_clock.notes.empty()) wall_clock.notes = {no_wall_clock_note(error.what())};
    } catch (const ProgramError& error) {
      return {.notes = {no_wall_clock_note(error.what())}};
    }
  }
  return wall_clock;
}

void wait_for_end(TracedCommand& command) try {
  using namespace std::chrono_literals;
  if (command.wait(1s)) return;
  std::cerr << "The profile is complete, and the command runs on untouched; Ctrl-C ends it.\n";
  while (!command.wait(1h)) {
  }
} catch (const Interrupted&) {  // NOLINT(bugprone-empty-catch): the user was asked to do that.
}

ExitStatus profile(const Arguments& arguments) {
  const auto output = arguments.value("output");
  if (!output) throw InputError{"name a folder for the results, with -o DIR before the command"};
  std::optional<std::int64_t> passes;
  if (const auto text = arguments.value("passes")) {
    passes = in_context("--passes", [&] { return parse_integer(*text); });
  }
  const auto tell_of_stored_passes = [](const std::filesystem::path& folder) {
    std::cerr << "The finished passes are stored; `smscale report " << folder.string()
              << "` draws them.\n";
  };
  ProfileOptions options{.folder = *output,
                         .settings = profile_settings(arguments.value("sms"), passes),
                         .title = title_of(arguments.operands),
                         .command = arguments.words,
                         .replaces = arguments.has("replace"),
                         .way_to_replace = "add --replace",
                         .on_stored = print_summary,
                         .on_interrupted = tell_of_stored_passes};
  if (arguments.has("range")) options.time_untraced = [&] { return time_ranges(arguments); };
  if (const auto obstacle = interference_in_environment()) throw MachineError{"{}", *obstacle};

  warn_of_unread_input();
  defer_interrupts();
  TracedCommand command{{.command = arguments.operands,
                         .range = arguments.value("range"),
                         .log = options.folder / log_file,
                         .tracer = find_tracer()}};
  const auto [run, failure] = run_profile(command, options);
  const ExitStatus status = conclude(run, options.folder);
  if (failure) std::rethrow_exception(failure);
  wait_for_end(command);
  const auto has_number = [](const Record& record) { return record.result.status == Status::ok; };
  return std::ranges::any_of(run.results.records, has_number) ? status : ExitStatus::failed;
}

}  // namespace

Command profile_command() {
  return {.name = "profile",
          .usage = "-o DIR [options] -- COMMAND...",
          .summary = "Measure a curve for every kernel of an unmodified program",
          .example = "-o out/kernels --range generate -- python3 examples/pytorch/generate.py",
          .least_operands = 1,
          .most_operands = SIZE_MAX,
          .options = {output_option("the results folder"),
                      {"sms", "COUNTS", "8..max:8 by default"},
                      {"range", "NAME",
                       "the NVTX range that is one pass, with * for any text; or else a run is"},
                      {"passes", "N",
                       "samples of every kernel on each count; by default up to 3, by its share"},
                      {"replace", "", "replace the profile that DIR holds"}},
          .action = profile};
}

}  // namespace smscale
