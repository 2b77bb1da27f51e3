#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace smscale {

enum class Align : std::uint8_t { left, right };

/// Text in aligned columns.
struct Table {
  /// Whether a summary shows a column.
  enum class Shown : std::uint8_t { always, if_names_fit, never };
  struct Column {
    std::string heading;
    Align align = Align::left;
    Shown in_summary = Shown::always;
  };
  static Column detail(std::string heading) {
    return {std::move(heading), Align::right, Shown::never};
  }
  static Column extra(std::string heading) {
    return {std::move(heading), Align::right, Shown::if_names_fit};
  }

  std::vector<Column> columns{};
  std::vector<std::vector<std::string>> rows{};

  /// There is a row for each of `items`.
  void add_column(Column column, const auto& items, auto cell_of) {
    columns.push_back(std::move(column));
    rows.resize(items.size());
    for (std::size_t i = 0; i < rows.size(); ++i) rows[i].emplace_back(cell_of(items[i]));
  }

  /// For the terminal; without a line of headings if all are empty.
  [[nodiscard]] std::string text() const;
  /// Fitted to the screen: it loses its details, then extras from the left, and last the middle of
  /// the names in its first column.
  [[nodiscard]] Table summary() const;
};

}  // namespace smscale
