#pragma once

#include <cstdint>
#include <string>

#include "support/names.hpp"

namespace smscale {

enum class Severity : std::uint8_t {
  info,     ///< worth knowing
  warning,  ///< a number holds, but may not mean what it seems to
  error,    ///< a number is lost, or cannot be trusted
};
template <>
inline constexpr std::array<std::string_view, 3> enum_names<Severity>{"info", "warning", "error"};

/// What a reader must know of a point, a curve or a run. Programs go by its code and severity,
/// which users' scripts rely on. Its text is for people, and can change.
struct Note {
  std::string code;
  Severity severity;
  std::string text;

  auto operator<=>(const Note&) const = default;
};

}  // namespace smscale
