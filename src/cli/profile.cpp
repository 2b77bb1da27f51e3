#include "run/profile.hpp"

#include <iostream>

#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/command.hpp"
#include "measure/gpu/gpu_info.hpp"
#include "profile/command.hpp"
#include "support/errors.hpp"
#include "support/interrupt.hpp"

namespace smscale {
namespace {

/// The program and its first file, as in "python train.py".
std::string title_of(const std::vector<std::string>& command) {
  std::string title = std::filesystem::path{command.front()}.filename();
  if (command.size() > 1 && !command[1].starts_with('-')) title += ' ' + command[1];
  return title;
}

void warn_of_unread_input() {
  int bytes = 0;
  if (isatty(STDIN_FILENO) != 0 || ioctl(STDIN_FILENO, FIONREAD, &bytes) != 0 || bytes == 0) return;
  std::cerr << "warning: the command may run many times, so it gets no standard input; give it a "
               "file with sh -c 'COMMAND < FILE'\n";
}

ExitStatus profile(const Arguments& arguments) {
  using namespace std::chrono_literals;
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
  const ProfileOptions options{.folder = *output,
                               .settings = profile_settings(arguments.value("sms"), passes),
                               .title = title_of(arguments.operands),
                               .command = arguments.words,
                               .replaces = arguments.has("replace"),
                               .way_to_replace = "add --replace",
                               .on_stored = print_summary,
                               .on_interrupted = tell_of_stored_passes};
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
  if (!command.wait(1s)) {
    std::cerr << "The profile is complete, and the command runs on untouched; Ctrl-C ends it.\n";
    while (!command.wait(1h)) {
    }
  }
  return status;
}

}  // namespace

Command profile_command() {
  return {
      .name = "profile",
      .usage = "-o DIR [options] -- COMMAND...",
      .summary = "Measure a curve for every kernel of an unmodified program",
      .least_operands = 1,
      .most_operands = SIZE_MAX,
      .options = {output_option("the results folder"),
                  {"sms", "COUNTS", "8..max:8 by default"},
                  {"range", "NAME", "the NVTX range that is one pass; without it, a whole run is"},
                  {"passes", "N", "for each count; 3 by default"},
                  {"replace", "", "replace the profile that DIR holds"}},
      .action = profile};
}

}  // namespace smscale
