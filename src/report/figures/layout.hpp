#pragma once

// Where the parts of a figure go. The legend and the notes get room of their own below the panels,
// so they never cover data. Lengths are pixels, from the top left corner.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "report/figures/annotations.hpp"
#include "report/figures/figure.hpp"

namespace smscale {

/// One line.
struct PlacedText {
  std::string text{};
  double left = 0;
  double middle = 0;
  int size = 0;
  bool faint = false;
  /// Centred and upright text has its centre at `left`.
  enum class Pose : std::uint8_t { from_left, centred, upright } pose = Pose::from_left;
};

/// The sample of a legend entry.
struct Swatch {
  Look look;
  double left;
  double middle;

  static constexpr double width = 40;
};

struct Layout {
  int width = 0;
  int height = 0;
  double zoom = 1;       ///< the size of its pixels, in those of 1/96 inch
  double sharpness = 2;  ///< the dots of a PNG along one of its pixels
  std::vector<Box> panels{};
  std::vector<PlacedText> texts{};
  std::vector<Swatch> swatches{};
  std::vector<Badge> badges{};  ///< in the legend, if it has more curves than there are colours
};

Layout layout_of(const Figure& figure);

/// Those of an x axis that have room for their text. The last one always stays.
std::vector<Tick> spaced_ticks(const PlotAxis& x, double width);

/// An estimate that errs on the wide side, since the viewer picks the font.
double text_width(std::string_view text, int size);

/// Breaks UTF-8 text at spaces, and within words that are wider than a line. Text that needs more
/// than `most_lines` ends in an ellipsis.
std::vector<std::string> wrapped(std::string_view text, int size, double width,
                                 std::size_t most_lines);

}  // namespace smscale
