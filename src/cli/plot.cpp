#include <iostream>

#include "cli/command.hpp"
#include "report/figures/draw.hpp"
#include "report/figures/figure_set.hpp"
#include "store/completeness.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

ExitStatus plot(const Arguments& arguments) {
  const auto format = parse_enum<ImageFormat>(arguments.value("format").value_or("svg"), "format");
  const std::filesystem::path folder = arguments.operands[0];
  const Results results = read_results(folder);
  refuse_to_export_fewer_points(results, folder);
  const auto [images, failure] = draw_figures(figures_of(results), folder / figures_folder, format);
  if (images.empty()) std::cerr << "nothing to draw: no point is ok\n";
  for (const auto& image : images) {
    if (!image.empty()) std::cout << image.string() << '\n';
  }
  if (failure) throw MachineError{"{}", *failure};
  return ExitStatus::done;
}

}  // namespace

Command plot_command() {
  return {.name = "plot",
          .usage = "DIR [options]",
          .summary = "Draw a results folder's figures again, each beside its gnuplot script",
          .least_operands = 1,
          .most_operands = 1,
          .options = {{"format", "svg|png|pdf", "svg by default"}},
          .action = plot};
}

}  // namespace smscale
