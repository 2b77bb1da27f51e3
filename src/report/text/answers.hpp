#pragma once

// Answers for the terminal.

#include <span>
#include <string>

#include "analysis/comparison.hpp"
#include "report/answers/answers.hpp"

namespace smscale {

/// Empty if there is nothing to say.
std::string answers_text(const Analysis& analysis, View view);

/// A line for each of the first few.
std::string notes_text(std::span<const Note> notes);

/// A row for each curve, a line for each change, and the verdict last.
std::string comparison_text(const Comparison& comparison);

}  // namespace smscale
