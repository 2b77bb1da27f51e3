#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/names.hpp"

namespace smscale::doctor {

enum class Verdict : std::uint8_t {
  ok,
  warning,  ///< a feature is missing, or some numbers need care
  failed,   ///< numbers from this GPU cannot be had, or not be trusted
};

/// One line of `smscale doctor`.
struct Finding {
  std::string check;
  Verdict verdict;
  std::string found;
  std::string advice{};  ///< unless it is ok
};

using Checkup = std::vector<Finding>;

}  // namespace smscale::doctor

template <>
inline constexpr std::array<std::string_view, 3> smscale::enum_names<smscale::doctor::Verdict>{
    "ok", "warning", "failed"};
