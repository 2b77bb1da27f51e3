#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace smscale {

enum class Align : std::uint8_t { left, right };

/// Text in aligned columns, for the terminal.
struct Table {
  struct Column {
    std::string heading;
    Align align = Align::left;
  };

  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows{};

  /// Without a line of headings if all are empty.
  [[nodiscard]] std::string text() const;
};

}  // namespace smscale
