#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command/pattern.hpp"

namespace smscale {

/// What is kept of all that a process prints: its end, and the last match of some patterns. Colours
/// and other escape sequences are no part of it.
class Output {
 public:
  /// An empty pattern matches nothing. Throws InputError.
  explicit Output(const std::vector<std::string>& patterns = {});

  void add(std::string_view bytes);

  /// Of the pattern in that place, once all is added.
  [[nodiscard]] std::optional<Catch> last_match(std::size_t pattern);
  /// To follow a message: "; its output ends:" and its last lines, or that there is none.
  [[nodiscard]] std::string ending() const;

 private:
  enum class State : std::uint8_t { text, escape, control, string };

  void add_text(std::string_view text);
  void skip(char byte);

  std::vector<std::optional<LastMatch>> matches_;
  std::string tail_;
  State state_ = State::text;
};

}  // namespace smscale
