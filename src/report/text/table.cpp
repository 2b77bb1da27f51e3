#include "report/text/table.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace smscale {
namespace {

/// In terminal cells, as fmt reckons them when it pads.
std::size_t width_of(const std::string& text) {
  const std::size_t ample = 2 * text.size();
  return ample - (fmt::formatted_size("{:{}}", text, ample) - text.size());
}

}  // namespace

std::string Table::text() const {
  std::vector<std::string> headings;
  std::vector<std::size_t> widths;
  for (const Column& column : columns) {
    headings.push_back(column.heading);
    widths.push_back(width_of(column.heading));
  }
  const bool has_headings = std::ranges::max(widths) > 0;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }

  std::string text;
  const auto add_line = [&](const std::vector<std::string>& cells) {
    std::string line;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      line += columns[i].align == Align::left ? fmt::format("{:<{}}  ", cells[i], widths[i])
                                              : fmt::format("{:>{}}  ", cells[i], widths[i]);
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  };
  if (has_headings) add_line(headings);
  for (const auto& row : rows) add_line(row);
  return text;
}

}  // namespace smscale
