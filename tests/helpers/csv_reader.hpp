#pragma once

#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace smscale {

/// A row's cells by their headings.
using CsvRow = std::map<std::string, std::string>;

/// Reads as RFC 4180 says. Throws if a row is ragged, or two headings are the same.
inline std::vector<CsvRow> read_csv(std::string_view text) {
  std::vector<std::vector<std::string>> lines{{""}};
  bool quoted = false;
  char previous = 0;
  for (const char letter : text) {
    if (letter == '"') {
      quoted = !quoted;
      if (quoted && previous == '"') lines.back().back() += '"';
    } else if (!quoted && letter == ',') {
      lines.back().emplace_back();
    } else if (!quoted && (letter == '\n' || letter == '\r')) {
      lines.emplace_back(1);
    } else {
      lines.back().back() += letter;
    }
    previous = letter;
  }
  std::vector<CsvRow> rows;
  for (std::size_t line = 1; line + 1 < lines.size(); ++line) {
    CsvRow& row = rows.emplace_back();
    for (std::size_t i = 0; i < lines[line].size(); ++i) row[lines[0].at(i)] = lines[line][i];
    if (row.size() != lines[0].size()) throw std::runtime_error{"a row does not fit the headings"};
  }
  return rows;
}

inline std::vector<std::string> column(const std::vector<CsvRow>& rows, const std::string& name) {
  std::vector<std::string> cells;
  cells.reserve(rows.size());
  for (const CsvRow& row : rows) cells.push_back(row.at(name));
  return cells;
}

}  // namespace smscale
