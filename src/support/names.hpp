#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

namespace smscale {

/// Specialised for each enum that appears in files: its enumerators' names, in order.
template <class Enum>
inline constexpr std::array<std::string_view, 0> enum_names{};

template <class Enum>
  requires(!enum_names<Enum>.empty())
constexpr std::string_view name_of(Enum value) {
  return enum_names<Enum>.at(static_cast<std::size_t>(value));
}

/// As C++ has them, in ASCII.
bool is_identifier(std::string_view text);

/// Text past `most_bytes` is cut between characters, and ends in an ellipsis.
std::string shortened(std::string_view text, std::size_t most_bytes);

/// The end of a message about a name that is not among `known`: `did you mean "x"?` where one is
/// close, or else the whole list.
std::string suggest(std::string_view typed, const std::vector<std::string>& known);

/// The position of `typed` in `known`. Throws InputError, calling it an unknown `what`.
std::size_t index_of(std::string_view typed, const std::vector<std::string>& known,
                     std::string_view what);

/// Likewise, the one of `items` for which `name` gives `typed`.
template <class Items, class Name>
const auto& find_named(const Items& items, Name name, std::string_view typed,
                       std::string_view what) {
  std::vector<std::string> known(std::size(items));
  std::ranges::transform(items, known.begin(), name);
  return items[index_of(typed, known, what)];
}

template <class Enum>
Enum parse_enum(std::string_view typed, std::string_view what) {
  static const std::vector<std::string> known(std::begin(enum_names<Enum>),
                                              std::end(enum_names<Enum>));
  return static_cast<Enum>(index_of(typed, known, what));
}

/// Without what an editor or a checkout on another system adds: a byte order mark, other line
/// endings, and white space at the end.
std::string plain_text(std::string text);

/// With a space for each control character.
std::string on_one_line(std::string text);

}  // namespace smscale
