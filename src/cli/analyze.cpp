#include <iostream>

#include "cli/command.hpp"
#include "report/export/export.hpp"
#include "report/text/answers.hpp"
#include "report/text/screen.hpp"
#include "store/folder.hpp"
#include "support/shell.hpp"

namespace smscale {
namespace {

ExitStatus print_findings(const Arguments& arguments) {
  std::optional<Seconds> deadline;
  if (const auto text = arguments.value("deadline")) deadline = parse_duration(*text);
  const Results results = read_results(arguments.operands[0]);
  const Analysis analysis = analyze(results, deadline);
  if (arguments.has("json")) {
    std::cout << findings_json(analysis) << std::flush;
    std::cerr << notes_text(notes_of(analysis), screen_lines);
  } else {
    print_answers(analysis, arguments.has("all") ? View::all : View::summary,
                  arguments.operands[0]);
  }
  if (results.count_ok_points() == 0) std::cerr << "nothing to analyze: no point is ok\n";
  return ExitStatus::done;
}

}  // namespace

void print_answers(const Analysis& analysis, View view, const std::filesystem::path& folder) {
  const auto [answers, notes] = terminal_text(analysis, view);
  std::cout << answers << std::flush;
  std::cerr << notes;
  if (view == View::summary)
    std::cerr << "more: smscale analyze --all " << shell_quoted(folder.string()) << '\n';
}

Command analyze_command() {
  return {.name = "analyze",
          .usage = "DIR [options]",
          .summary = "Print a results folder's answer again, or all that is known of it",
          .example = "plots/h200/profile-decode --all",
          .least_operands = 1,
          .most_operands = 1,
          .options = {{"all", "", "every row, column and note, and why a sweep's curves level off"},
                      {"deadline", "TIME",
                       "find the fewest SMs, or best split, whose p99 meets TIME, as in 2ms"},
                      {"json", "", "print JSON"}},
          .action = print_findings};
}

}  // namespace smscale
