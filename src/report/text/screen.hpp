#pragma once

// Fits text to a terminal. The size is fixed, so that a log reads as the screen did.

#include <cstddef>
#include <string>
#include <string_view>

namespace smscale {

inline constexpr std::size_t screen_lines = 30;
inline constexpr std::size_t screen_columns = 100;

/// In terminal cells.
std::size_t columns_of(std::string_view line);

std::size_t lines_of(std::string_view text);

/// Loses its middle if it is wider, since names differ at either end.
std::string elided(std::string_view line, std::size_t columns);

/// Breaks lines at spaces, and ends each. `first` starts the first line, and `rest` the others. A
/// line that is indented by four is meant to be pasted, and stays whole.
std::string paragraph(std::string_view text, std::string_view first = "",
                      std::string_view rest = "");

}  // namespace smscale
