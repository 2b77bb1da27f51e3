#include <iostream>

#include "cli/command.hpp"
#include "report/export/csv.hpp"
#include "report/html/page.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

ExitStatus report(const Arguments& arguments) {
  const std::filesystem::path folder = arguments.operands[0];
  const Results results = read_results(folder);
  write_file(folder / csv_file, to_csv(results));
  const ReportOutcome outcome = write_report(results, folder);
  if (outcome.complaint) {
    std::cerr
        << *outcome.complaint
        << "\nThe report has no figures. With gnuplot installed, the same command adds them.\n";
  }
  std::cout << (folder / report_file).string() << '\n';
  return ExitStatus::done;
}

}  // namespace

Command report_command() {
  return {.name = "report",
          .usage = "DIR",
          .summary = "Write a results folder's answers, figures and points as one HTML page",
          .least_operands = 1,
          .most_operands = 1,
          .options = {},
          .action = report};
}

}  // namespace smscale
