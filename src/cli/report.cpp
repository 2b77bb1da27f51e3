#include <iostream>

#include "cli/command.hpp"
#include "run/run.hpp"

namespace smscale {
namespace {

ExitStatus report(const Arguments& arguments) {
  const std::filesystem::path folder = arguments.operands[0];
  const ReportOutcome outcome = write_exports(read_results(folder), folder);
  if (outcome.complaint) std::cerr << "the report lacks figures: " << *outcome.complaint << '\n';
  std::cout << (folder / report_file).string() << '\n';
  return ExitStatus::done;
}

}  // namespace

Command report_command() {
  return {.name = "report",
          .usage = "DIR",
          .summary = "Write a results folder's answers, figures and points as one HTML page",
          .example = "plots/h200/profile-resnet",
          .least_operands = 1,
          .most_operands = 1,
          .options = {},
          .action = report};
}

}  // namespace smscale
