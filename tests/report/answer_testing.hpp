#pragma once

#include <regex>

#include <fmt/ranges.h>

#include "helpers/notes.hpp"
#include "report/html/parts.hpp"
#include "report/text/answers.hpp"

namespace smscale {

inline std::string summary_of(const Results& results) {
  return terminal_text(analyze(results), View::summary).answers;
}

/// With its sentences on one line each.
inline std::string findings_text(const Analysis& analysis) {
  const std::string text = terminal_text(analysis, View::all).answers;
  return std::regex_replace(text, std::regex{R"(([^.\n])\n  (\S))"}, "$1 $2");
}

inline std::string headline_of(const Analysis& analysis) {
  return fmt::format("{}", fmt::join(answer_of(analysis), " "));
}

inline std::string answers_html(const Results& results) {
  return html_of(sections_of(analyze(results), View::report));
}

inline std::vector<Note> notes_in(const Results& results) { return notes_of(analyze(results)); }

}  // namespace smscale
