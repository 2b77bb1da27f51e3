#include <iostream>

#include "cli/command.hpp"
#include "report/figures/draw.hpp"
#include "report/figures/figure_set.hpp"
#include "report/figures/print.hpp"
#include "report/text/answers.hpp"
#include "report/text/screen.hpp"
#include "store/completeness.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

/// None for the screen.
std::optional<double> print_width_of(const Arguments& arguments) {
  constexpr double least = 2.5;
  constexpr double most = 12;
  if (!arguments.has("paper")) {
    if (arguments.has("width")) throw InputError{"--width goes with --paper"};
    return {};
  }
  return in_context("--width", [&] {
    const double inches = parse_inches(arguments.value("width").value_or("3.3in"));
    if (inches < least || inches > most)
      throw InputError{"it must be from {}in to {}in", least, most};
    return inches;
  });
}

ExitStatus plot(const Arguments& arguments) {
  const std::optional<double> inches = print_width_of(arguments);
  const auto format =
      parse_enum<ImageFormat>(arguments.value("format").value_or(inches ? "pdf" : "svg"), "format");
  const std::filesystem::path folder = arguments.operands[0];
  const Results results = read_results(folder);
  refuse_to_export_fewer_points(results, folder);

  std::vector<Figure> figures = figures_of(results);
  std::filesystem::path target = folder / figures_folder;
  if (inches) {
    target /= paper_folder;
    for (Figure& figure : figures) figure = for_print(std::move(figure), *inches);
    // No footnote will tell of them.
    std::vector<Note> notes = notes_of(analyze(results));
    std::erase_if(notes, [](const Note& note) { return note.severity == Severity::info; });
    std::cerr << notes_text(notes, screen_lines);
  }
  const auto [images, failure] = draw_figures(figures, target, format);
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
          .example = "plots/h100/scaling --paper --width 3.3in",
          .least_operands = 1,
          .most_operands = 1,
          .options = {{"paper", "",
                       "for print, into DIR/figures/paper: no title or notes, no tiny text"},
                      {"width", "LENGTH", "of those, as in 8.4cm or 240pt; 3.3in by default"},
                      {"format", "svg|png|pdf", "svg by default, and pdf for a paper"}},
          .action = plot};
}

}  // namespace smscale
