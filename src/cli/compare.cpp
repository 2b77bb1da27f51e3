#include <iostream>

#include "cli/command.hpp"
#include "report/export/export.hpp"
#include "report/figures/draw.hpp"
#include "report/figures/figure_set.hpp"
#include "report/text/answers.hpp"
#include "store/folder.hpp"

namespace smscale {
namespace {

ExitStatus print_comparison(const Arguments& arguments) {
  const double tolerance = parse_percent(arguments.value("tolerance").value_or("3%"));
  const Results before = read_results(arguments.operands[0]);
  const Results after = read_results(arguments.operands[1]);
  const Comparison comparison = compare(before, after, tolerance);
  const View view = arguments.has("all") ? View::all : View::summary;
  std::cout << (arguments.has("json") ? comparison_json(comparison)
                                      : comparison_text(comparison, view))
            << std::flush;
  if (const auto folder = arguments.value("output")) {
    const Drawing drawing = draw_figures(comparison_figures(comparison), *folder, ImageFormat::svg);
    if (!drawing.images.empty()) std::cerr << "figures: " << *folder << '\n';
    if (drawing.failure) std::cerr << "warning: " << *drawing.failure << '\n';
  }
  return comparison.regressed() ? ExitStatus::failed : ExitStatus::done;
}

}  // namespace

Command compare_command() {
  return {.name = "compare",
          .usage = "OLD NEW [options]",
          .summary = "Compare two results folders; exit 1 if NEW is slower or has lost points",
          .example = "out/before out/after --tolerance 5%",
          .least_operands = 2,
          .most_operands = 2,
          .options = {{"tolerance", "PERCENT", "how much longer a point may take; 3% by default"},
                      output_option("draw the curves over each other, into DIR"),
                      {"all", "", "every row, column and change"},
                      {"json", "", "print JSON"}},
          .action = print_comparison};
}

}  // namespace smscale
