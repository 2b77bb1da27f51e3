#include "report/figures/layout.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>

namespace smscale {
namespace {

constexpr int body_size = 12;
constexpr double line_spacing = 1.45;
constexpr std::size_t most_lines_of_a_text = 5;

/// The measures that differ between a screen and paper.
struct Medium {
  double margin;
  double least_panel_width;  ///< or else panels go below each other
  double least_panel_height;
  int legend_size;
  double legend_spacing;
  double zoom;
  double sharpness;
};

constexpr Medium on_screen{.margin = 16,
                           .least_panel_width = 0,
                           .least_panel_height = 320,
                           .legend_size = 12,
                           .legend_spacing = line_spacing,
                           .zoom = 1,
                           .sharpness = 2};
/// Text of 12 pixels has 8 points, and that of 11 has 7.3. A PNG has 648 dots per inch.
constexpr Medium on_paper{.margin = 4,
                          .least_panel_width = 240,
                          .least_panel_height = 150,
                          .legend_size = 11,
                          .legend_spacing = 1.15,
                          .zoom = 8.0 / 9,
                          .sharpness = 6};

/// In units of the font's size. A character counts at its first byte.
double width_of(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  if (code >= 0xE0) return 1.05;
  if (code >= 0xC0) return 0.75;
  if (code >= 0x80) return 0;
  if (std::string_view{" .,:;'!|()/-fijlrt"}.find(byte) != std::string_view::npos) return 0.36;
  if (std::string_view{"mwMW%@&#<=>^~+"}.find(byte) != std::string_view::npos) return 0.95;
  return byte >= 'A' && byte <= 'Z' ? 0.72 : 0.63;
}

/// Sets `text` with its top at `top`, and returns its bottom.
double add_text(Layout& layout, PlacedText text, double top, double width,
                double spacing = line_spacing) {
  const double line_height = text.size * spacing;
  for (std::string& line : wrapped(text.text, text.size, width, most_lines_of_a_text)) {
    text.text = std::move(line);
    text.middle = top + (line_height / 2);
    layout.texts.push_back(text);
    top += line_height;
  }
  return top;
}

double tick_width_of(const PlotAxis& y) {
  double width = y.ticks.empty() ? text_width("0.00", body_size) : 0;
  width = std::max(width, std::ceil(std::log10(y.high)) * text_width("0", body_size));
  for (const Tick& tick : y.ticks) width = std::max(width, text_width(tick.text, body_size));
  return width;
}

/// Whether it has several panels, names on its y axis that would squeeze its one, or a legend that
/// would wrap.
bool is_wide(const Figure& figure) {
  const auto has_long_ticks = [](const Panel& panel) { return tick_width_of(panel.y) > 240; };
  const auto is_long = [](const LegendEntry& entry) {
    return text_width(entry.text, body_size) > 580;
  };
  return figure.panels.size() > 1 || std::ranges::any_of(figure.panels, has_long_ticks) ||
         std::ranges::any_of(figure.legend, is_long);
}

std::vector<std::string> title_lines(const PlotAxis& axis, double length) {
  constexpr std::size_t most_lines = 3;
  return wrapped(axis.logarithmic ? axis.title + ", log scale" : axis.title, body_size, length,
                 most_lines);
}

/// Into a cell of that width, with the titles of its axes. Returns its bottom.
double add_panel(Layout& layout, const Panel& panel, Box cell, const Medium& medium) {
  constexpr double tallest = 320;
  constexpr double line_height = 15;
  Box box{.height = std::clamp(cell.width / 2, medium.least_panel_height, tallest)};
  if (panel.heat_map) {
    const auto rows = static_cast<double>(panel.heat_map->rows.size());
    box.height = std::max(std::min(std::max(rows * 40, 160.0), box.height), rows * 18);
  }
  const std::vector<std::string> y_title = title_lines(panel.y, box.height + 16);
  const double before =
      20 + (line_height * static_cast<double>(y_title.size())) + tick_width_of(panel.y);
  box.left = cell.left + before;
  const double overhang =
      panel.x.ticks.empty() ? 0 : text_width(panel.x.ticks.back().text, body_size) / 2;
  box.width = cell.width - before - std::max((panel.heat_map ? 100 : 8) + medium.margin, overhang);
  box.top = 8 + add_text(layout, {.text = panel.title, .left = box.left, .size = 14}, cell.top,
                         box.width);
  layout.panels.push_back(box);

  PlacedText line{.left = cell.left - (line_height / 2),
                  .middle = box.top + (box.height / 2),
                  .size = body_size,
                  .pose = PlacedText::Pose::upright};
  const auto add_line = [&](const std::string& text) {
    layout.texts.emplace_back(line).text = text;
  };
  for (const std::string& text : y_title) {
    line.left += line_height;
    add_line(text);
  }
  line = {.left = box.left + (box.width / 2),
          .middle = box.top + box.height + 25,
          .size = body_size,
          .pose = PlacedText::Pose::centred};
  for (const std::string& text : title_lines(
           panel.x, 2 * std::min(line.left - cell.left, cell.left + cell.width - line.left))) {
    line.middle += line_height;
    add_line(text);
  }
  return line.middle + line_height + (medium.margin / 2);
}

double add_panels(Layout& layout, const std::vector<Panel>& panels, double top,
                  const Medium& medium) {
  const double room = layout.width - medium.margin;
  const bool are_side_by_side =
      room >= medium.least_panel_width * static_cast<double>(panels.size());
  const double width = are_side_by_side ? room / static_cast<double>(panels.size()) : room;
  double bottom = top;
  for (double left = medium.margin; const Panel& panel : panels) {
    const Box cell{.left = left, .top = are_side_by_side ? top : bottom, .width = width};
    bottom = std::max(bottom, add_panel(layout, panel, cell, medium));
    if (are_side_by_side) left += width;
  }
  return bottom;
}

/// For a linear axis.
std::vector<Tick> round_ticks(const PlotAxis& x, double width) {
  constexpr double least_distance = 36;
  const double least_step = (x.high - x.low) * least_distance / width;
  if (least_step <= 0) return {};
  const double power = std::pow(10.0, std::floor(std::log10(least_step)));
  constexpr std::array digits{1, 2, 5, 10};
  const double step =
      power * *std::ranges::lower_bound(digits.begin(), digits.end() - 1, least_step / power);
  std::vector<Tick> ticks;
  for (auto i = std::llround(std::ceil(x.low / step)); static_cast<double>(i) * step <= x.high;
       ++i) {
    const double at = static_cast<double>(i) * step;
    ticks.push_back({at, fmt::format("{:.10g}", at)});
  }
  return ticks;
}

bool is_a_curve(const LegendEntry& entry) {
  return entry.look.kind == Look::Kind::data || entry.look.kind == Look::Kind::level;
}

/// In as many columns as fit, each filled from the top.
double add_legend(Layout& layout, const std::vector<LegendEntry>& legend, double top,
                  const Medium& medium) {
  const double margin = medium.margin;
  const int size = medium.legend_size;
  if (legend.empty()) return top;
  const bool has_badges =
      std::cmp_greater(std::ranges::count_if(legend, is_a_curve), Look::distinct_colours);
  const double badge_width = has_badges ? (2 * Badge::half_side) + 5 : 0;
  const double indent = Swatch::width + 8 + badge_width;
  constexpr double gutter = 16;
  const double room = layout.width - (2 * margin) + gutter;
  double column_width = 0;
  for (const LegendEntry& entry : legend) {
    column_width = std::max(column_width, indent + text_width(entry.text, size) + gutter + 1);
  }
  column_width = std::min(column_width, room);
  const auto columns = static_cast<std::size_t>(room / column_width);
  const std::size_t rows = (legend.size() + columns - 1) / columns;

  double bottom = top;
  double next = top;
  for (std::size_t i = 0; i < legend.size(); ++i) {
    const std::size_t column = i / rows;
    const double left = margin + (static_cast<double>(column) * column_width);
    if (i % rows == 0) next = top;
    const double middle = next + (size * medium.legend_spacing / 2);
    layout.swatches.push_back({legend[i].look, left, middle});
    if (has_badges && is_a_curve(legend[i])) {
      layout.badges.push_back({legend[i].look,
                               static_cast<char>('A' + layout.badges.size()),
                               {left + indent - badge_width + Badge::half_side, middle}});
    }
    next = 3 + add_text(layout, {.text = legend[i].text, .left = left + indent, .size = size}, next,
                        column_width - indent - gutter, medium.legend_spacing);
    bottom = std::max(bottom, next);
  }
  return bottom + 6;
}

}  // namespace

double text_width(std::string_view text, int size) {
  double width = 0;
  for (const char byte : text) width += width_of(byte) * size;
  return width;
}

std::vector<std::string> wrapped(std::string_view text, int size, double width,
                                 std::size_t most_lines) {
  std::vector<std::string> lines;
  while (!text.empty() && lines.size() < most_lines) {
    std::size_t end = 1;
    double used = width_of(text.front()) * size;
    for (; end < text.size(); ++end) {
      const double more = width_of(text[end]) * size;
      used += more;
      if (more > 0 && used > width) break;
    }
    const std::size_t space = end < text.size() ? text.rfind(' ', end) : std::string_view::npos;
    const bool at_space = space != std::string_view::npos && space > 0;
    if (!at_space && end < text.size()) {
      const std::size_t joint = text.find_last_of("_<", end - 1);  // of a kernel's name
      if (joint != std::string_view::npos && 2 * joint > end) end = joint + 1;
    }
    lines.emplace_back(text.substr(0, at_space ? space : end));
    text.remove_prefix(at_space ? space + 1 : end);
  }
  if (!text.empty()) lines.back() += "…";
  return lines;
}

std::vector<Tick> spaced_ticks(const PlotAxis& x, double width) {
  constexpr double gap = 4;
  constexpr double narrowest_for_gnuplot = 300;  // whose own ticks can touch
  if (x.ticks.empty() && width < narrowest_for_gnuplot) return round_ticks(x, width);
  const auto overlap = [&](const Tick& left, const Tick& right) {
    return width * (share_along(x, right.at) - share_along(x, left.at)) <
           gap + ((text_width(left.text, body_size) + text_width(right.text, body_size)) / 2);
  };
  std::vector<Tick> kept;
  for (const Tick& tick : x.ticks) {
    const bool is_last = &tick == &x.ticks.back();
    if (!is_last &&
        (overlap(tick, x.ticks.back()) || (!kept.empty() && overlap(kept.back(), tick))))
      continue;
    kept.push_back(tick);
  }
  return kept;
}

Layout layout_of(const Figure& figure) {
  constexpr double pixels_per_inch = 96;
  const Medium& medium = figure.print_inches ? on_paper : on_screen;
  const double margin = medium.margin;
  Layout layout{
      .width = is_wide(figure) ? 960 : 680, .zoom = medium.zoom, .sharpness = medium.sharpness};
  if (const auto inches = figure.print_inches) {
    layout.width = static_cast<int>(*inches * pixels_per_inch / medium.zoom);
    layout.zoom = *inches * pixels_per_inch / layout.width;
  }
  const double room = layout.width - (2 * margin);
  double top = 0.75 * margin;
  top = add_text(layout, {.text = figure.title, .left = margin, .size = 19}, top, room);
  top = add_text(layout, {.text = figure.subtitle, .left = margin, .size = 13, .faint = true}, top,
                 room);
  top = add_panels(layout, figure.panels, top + (0.625 * margin), medium);
  top = add_legend(layout, figure.legend, top, medium);
  for (const std::string& note : figure.notes) {
    top = add_text(layout, {.text = note, .left = margin, .size = 11, .faint = true}, top, room);
  }
  layout.height = static_cast<int>(top + (0.75 * margin));
  return layout;
}

}  // namespace smscale
