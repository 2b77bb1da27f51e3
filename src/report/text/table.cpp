#include "report/text/table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "report/text/screen.hpp"

namespace smscale {
namespace {

/// Of its cells and its heading.
std::size_t width_of(const Table& table, std::size_t column) {
  std::size_t width = columns_of(table.columns[column].heading);
  for (const auto& row : table.rows) {
    if (column < row.size()) width = std::max(width, columns_of(row[column]));
  }
  return width;
}

}  // namespace

Table Table::summary() const {
  constexpr std::size_t longest_heading = 20;
  constexpr std::size_t shortest_name = 12;
  Table brief;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    Column column = columns[i];
    column.heading = elided(column.heading, longest_heading);
    if (column.in_summary != Shown::never)
      brief.add_column(column, rows, [&](const auto& row) { return row[i]; });
  }
  std::size_t taken = 0;
  for (std::size_t i = 1; i < brief.columns.size(); ++i) taken += 2 + width_of(brief, i);
  for (std::size_t i = 1;
       i < brief.columns.size() && taken + width_of(brief, 0) > screen_columns;) {
    if (brief.columns[i].in_summary == Shown::always) {
      ++i;
      continue;
    }
    taken -= 2 + width_of(brief, i);
    const auto at = static_cast<std::ptrdiff_t>(i);
    brief.columns.erase(brief.columns.begin() + at);
    for (auto& row : brief.rows) row.erase(row.begin() + at);
  }
  const std::size_t room = screen_columns - std::min(taken, screen_columns - shortest_name);
  for (auto& row : brief.rows) row[0] = elided(row[0], room);
  return brief;
}

std::string Table::text() const {
  std::vector<std::string> headings;
  std::vector<std::size_t> widths;
  for (const Column& column : columns) {
    headings.push_back(column.heading);
    widths.push_back(width_of(*this, widths.size()));
  }
  const bool has_headings = !std::ranges::all_of(headings, &std::string::empty);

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
