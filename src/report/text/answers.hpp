#pragma once

// Answers for the terminal.

#include <span>
#include <string>

#include "analysis/comparison.hpp"
#include "report/answers/answers.hpp"

namespace smscale {

struct TerminalText {
  std::string answers;  ///< for standard output
  std::string notes;    ///< for standard error
};

/// A summary drops rows and notes until it fits the screen.
TerminalText terminal_text(const Analysis& analysis, View view);

/// The first is always whole. Those that have no room are counted.
std::string notes_text(std::span<const Note> notes, std::size_t most_lines = SIZE_MAX);

/// The verdict, a row for each curve, and a line for each change.
std::string comparison_text(const Comparison& comparison, View view);

}  // namespace smscale
