#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "support/units.hpp"

namespace smscale {

/// A bar that redraws itself on a terminal; elsewhere, a plain line every few seconds.
class ProgressBar {
 public:
  ProgressBar(std::ostream& out, bool is_terminal, std::size_t total, std::string noun = "points");
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  /// Where the total is a guess.
  void expect(std::size_t total) { total_ = total; }
  void update(std::size_t done, std::optional<Seconds> time_left);

  /// Prints a line that stays, above the bar.
  void say(std::string_view line);

 private:
  void erase();

  std::ostream& out_;
  bool is_terminal_;
  std::size_t total_;
  std::string noun_;
  std::string bar_;  ///< as last drawn; empty without a terminal
  std::chrono::steady_clock::time_point next_update_;
};

}  // namespace smscale
