#include "store/merge.hpp"

#include <iostream>

#include "cli/command.hpp"
#include "run/run.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

ExitStatus merge(const Arguments& arguments) {
  const auto output = arguments.value("output");
  if (!output) throw InputError{"name a folder for the merged results, with -o OUT"};
  Merged merged = merge_folders({arguments.operands.begin(), arguments.operands.end()});
  merged.results.info.command = arguments.words;
  write_new_folder(*output, merged.results);
  for (const std::string& warning : merged.warnings) std::cerr << "warning: " << warning << '\n';
  const ReportOutcome report = write_exports(merged.results, *output, print_summary);
  return conclude({*output, std::move(merged.results), report}, *output);
}

}  // namespace

Command merge_command() {
  return {.name = "merge",
          .usage = "DIR... -o OUT",
          .summary = "Join the results folders of an experiment's shards, and draw the figures",
          .example = "out/shard-1 out/shard-2 -o out/whole",
          .least_operands = 1,
          .most_operands = std::numeric_limits<std::size_t>::max(),
          .options = {output_option("a new or an empty folder", "OUT")},
          .action = merge};
}

}  // namespace smscale
