#include <iostream>

#include "cli/command.hpp"
#include "report/export/export.hpp"
#include "report/text/answers.hpp"
#include "store/folder.hpp"

namespace smscale {
namespace {

ExitStatus print_findings(const Arguments& arguments) {
  std::optional<Seconds> deadline;
  if (const auto text = arguments.value("deadline")) deadline = parse_duration(*text);
  const Results results = read_results(arguments.operands[0]);
  const Analysis analysis = analyze(results, deadline);
  std::cout << (arguments.has("json") ? findings_json(analysis)
                                      : answers_text(analysis, View::analyze))
            << std::flush;
  if (analysis.results->count_ok_points() == 0) std::cerr << "nothing to analyze: no point is ok\n";
  std::cerr << notes_text(notes_of(analysis));
  return ExitStatus::done;
}

}  // namespace

Command analyze_command() {
  return {.name = "analyze",
          .usage = "DIR [options]",
          .summary = "Say how few SMs each workload needs, and why it stops scaling",
          .least_operands = 1,
          .most_operands = 1,
          .options = {{"deadline", "TIME",
                       "find the fewest SMs, or best split, whose p99 meets TIME, as in 2ms"},
                      {"json", "", "print JSON"}},
          .action = print_findings};
}

}  // namespace smscale
