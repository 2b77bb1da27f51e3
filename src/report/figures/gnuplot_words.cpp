#include <array>
#include <utility>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "report/figures/gnuplot.hpp"
#include "support/names.hpp"

namespace smscale {
namespace {

/// Okabe and Ito's colours for the colour-blind, with a wine red for their faint yellow.
constexpr std::array<std::string_view, Look::distinct_colours> colours{
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#882255", "#333333"};

/// Areas have no dashes, so each differs from all others in lightness, and most from its
/// neighbours.
constexpr std::array<std::string_view, Look::distinct_fills> fills{"#0a7cc0", "#f5bd50", "#80204f",
                                                                   "#55cfa0", "#14213d", "#dc6800"};

constexpr std::array<std::string_view, Look::distinct_dashes> dashes{"solid", "(8,5)", "(2,4)",
                                                                     "(10,4,2,4)", "(16,6)"};
/// Five shapes filled, the same open, a plus and a star. Pentagons would pass for circles.
constexpr std::array<int, Look::distinct_markers> markers{7, 5, 9, 13, 11, 6, 4, 8, 12, 10, 1, 3};

constexpr auto replacements = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\\U+", "\\\u2060U+"},  // gnuplot 6 would read a code point; a word joiner is invisible
    {"\\", "\\\\"},
    {"\"", "\\\""},
    {"`", "\\140"},  // would run a command
    {"@", "\\100"},  // could name a macro
    // The svg terminal leaves these unescaped, though XML gives them a meaning or forbids them.
    {"&#", "&\u2060#"},
    {"]]>", "]]\u2060>"},
    {"\xEF\xBF\xBE", "\uFFFD"},
    {"\xEF\xBF\xBF", "\uFFFD"},
});

/// A fifth of a colour, on white.
std::string paler(std::string_view colour) {
  std::string pale = "#";
  for (const std::size_t at : {1, 3, 5}) {
    const int level = std::stoi(std::string{colour.substr(at, 2)}, nullptr, 16);
    pale += fmt::format("{:02x}", 255 - ((255 - level) / 5));
  }
  return pale;
}

}  // namespace

std::string gnuplot_string(std::string_view text) {
  std::string literal = on_one_line(std::string{text});
  for (const auto& [from, to] : replacements) boost::replace_all(literal, from, to);
  return '"' + literal + '"';
}

std::string gnuplot_tick_string(std::string_view text) {
  return boost::replace_all_copy(gnuplot_string(text), "%", "%%");
}

std::string_view colour_of(const Look& look) { return colours.at(look.colour % colours.size()); }

std::string gnuplot_line_style(const Look& look) {
  switch (look.kind) {
    case Look::Kind::ideal:
      return R"(linecolor rgb "#c4c4c4" linewidth 5)";
    case Look::Kind::threshold:
      return "linecolor rgb faint_ink linewidth 1 dashtype (2,4)";
    case Look::Kind::ring:
      return "linecolor rgb ink linewidth 1.5 pointtype 6 pointsize 1.4";
    case Look::Kind::cross:
      // A red that shows on every shade of a heat map.
      return R"(linecolor rgb "#f0003c" linewidth 2 pointtype 2 pointsize 1.1)";
    case Look::Kind::area:
      return fmt::format(R"(linecolor rgb "{}" linewidth 7)", fills.at(look.colour % fills.size()));
    case Look::Kind::band:
      return fmt::format(R"(linecolor rgb "{}" linewidth 7)", paler(colour_of(look)));
    case Look::Kind::rest:
      return R"(linecolor rgb "#e0e0e0" linewidth 7)";
    case Look::Kind::data:
    case Look::Kind::level:
      break;
  }
  return fmt::format(R"(linecolor rgb "{}" linewidth 1.8 dashtype {} pointtype {} pointsize 0.75)",
                     colour_of(look), dashes.at(look.dash % dashes.size()),
                     markers.at(look.marker % markers.size()));
}

bool has_line(const Look& look) {
  return look.kind != Look::Kind::ring && look.kind != Look::Kind::cross;
}

bool is_filled(const Look& look) {
  return look.kind == Look::Kind::area || look.kind == Look::Kind::band ||
         look.kind == Look::Kind::rest;
}

bool has_marker(const Look& look) { return look.kind == Look::Kind::data || !has_line(look); }

}  // namespace smscale
