#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace smscale {

/// 64-bit FNV-1a over a sequence of fields. Stored keys depend on it, so it can never change.
class Hash {
 public:
  Hash& add(std::string_view field) {
    mix(std::to_string(field.size()) + ':');  // or "ab", "c" would equal "a", "bc"
    mix(field);
    return *this;
  }

  [[nodiscard]] std::uint64_t value() const { return state_; }
  [[nodiscard]] std::string hex() const { return fmt::format("{:016x}", state_); }

 private:
  void mix(std::string_view bytes) {
    for (const char byte : bytes) {
      state_ = (state_ ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    }
  }

  std::uint64_t state_ = 0xCBF29CE484222325;
};

}  // namespace smscale
