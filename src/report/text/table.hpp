#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace smscale {

enum class Align : std::uint8_t { left, right };

/// Text in aligned columns.
struct Table {
  struct Column {
    std::string heading;
    Align align = Align::left;
    bool is_detail = false;  ///< so that a summary leaves it out
  };
  static Column detail(std::string heading) { return {std::move(heading), Align::right, true}; }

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
};

}  // namespace smscale
