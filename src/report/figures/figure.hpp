#pragma once

// What a figure shows, free of what was measured and of the program that draws it. All text is
// plain: nothing in it is markup.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace smscale {

struct Tick {
  double at;
  std::string text;
};

struct PlotAxis {
  std::string title{};
  double low = 0;
  double high = 1;
  std::vector<Tick> ticks{};  ///< round numbers if there are none
  bool logarithmic = false;
  bool has_names = false;  ///< on its ticks, so that none can be inferred from the others
};

/// How a series or a kind of mark is recognised, in a panel and in the legend.
struct Look {
  enum class Kind : std::uint8_t {
    data,
    level,      ///< a line like that of data, without markers
    ideal,      ///< a broad grey line behind the data
    threshold,  ///< a thin dotted line
    ring,       ///< around a point of interest
    cross,      ///< over a doubtful point
    area,       ///< its dots are the corners of filled shapes
    rest,       ///< such an area in grey
    band,       ///< such an area, so pale that lines show on it
  };
  Kind kind = Kind::data;
  // Indices into lists that repeat. For data, levels, areas and bands only.
  std::size_t colour = 0;
  std::size_t dash = 0;
  std::size_t marker = 0;

  // The last two share no factor, so that their pairs repeat late.
  static constexpr std::size_t distinct_colours = 8;
  static constexpr std::size_t distinct_dashes = 5;
  static constexpr std::size_t distinct_markers = 12;
  static constexpr std::size_t distinct_fills = 6;  ///< of areas, which differ in grey too

  /// For the curve with this index.
  static constexpr Look nth(std::size_t i, Kind kind = Kind::data) { return {kind, i, i, i}; }

  auto operator<=>(const Look&) const = default;
};

struct Dot {
  double x;
  double y;
  double low = y;  ///< the noise
  double high = y;
  bool joined = true;  ///< by a line to the dot before
  bool throttled = false;
};

struct Series {
  std::string name{};  ///< for those who read the script
  Look look{};
  std::vector<Dot> dots{};
};

/// Names a point. The layout finds room for the text.
struct Callout {
  double x;
  double y;
  std::string text;
};

/// Values on a grid, shown as colours. Column `c` of row `r` lies at x = c, y = r.
struct HeatMap {
  PlotAxis scale{};
  std::vector<std::vector<std::optional<double>>> rows{};
};

struct Panel {
  std::string title{};
  PlotAxis x{};
  PlotAxis y{};
  std::optional<HeatMap> heat_map{};
  std::vector<Series> series{};  ///< from back to front; none is empty
  std::vector<Callout> callouts{};

  /// In front of all but the crosses, which its throttled dots get. It ignores an empty one.
  void add(Series more) {
    Series crosses{.name = "throttled", .look = {Look::Kind::cross}};
    std::ranges::copy_if(more.dots, std::back_inserter(crosses.dots), &Dot::throttled);
    const auto first_cross = std::ranges::find(series, crosses.look, &Series::look);
    if (!more.dots.empty()) series.insert(first_cross, std::move(more));
    if (!crosses.dots.empty()) series.push_back(std::move(crosses));
  }
};

struct LegendEntry {
  Look look;
  std::string text;
};

/// The order of the figures in a report.
enum class Prominence : std::uint8_t {
  lead,
  usual,
  detail,  ///< it restates another figure, and is left out
};

/// From top to bottom.
struct Figure {
  std::string name{};  ///< of its files, without an extension
  std::string title{};
  std::string subtitle{};
  std::vector<Panel> panels{};  ///< side by side
  std::vector<LegendEntry> legend{};
  std::vector<std::string> notes{};
  Prominence prominence = Prominence::usual;
  std::vector<std::string> caption{};    ///< not drawn, but kept in the script
  std::optional<double> print_inches{};  ///< its width on paper; none for a screen
};

}  // namespace smscale
