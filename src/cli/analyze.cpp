#include <iostream>

#include "cli/command.hpp"
#include "report/export/export.hpp"
#include "report/text/findings.hpp"
#include "report/text/summary.hpp"
#include "store/folder.hpp"

namespace smscale {
namespace {

ExitStatus print_findings(const Arguments& arguments) {
  std::optional<Seconds> deadline;
  if (const auto text = arguments.value("deadline")) deadline = parse_duration(*text);
  const Results results = read_results(arguments.operands[0]);
  const Analysis analysis = analyze(results, deadline);
  if (arguments.has("json")) {
    std::cout << findings_json(analysis);
  } else {
    // An experiment over another axis asks for its best x, unless there is a deadline to meet.
    std::cout << (results.info.axes.x_axis().is_sms() || deadline ? findings_text(analysis)
                                                                  : summary_table(results));
  }
  std::cout.flush();
  if (analysis.curves.empty() && analysis.coruns.empty())
    std::cerr << "nothing to analyze: no point is ok\n";
  std::cerr << caveats(results);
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
