#pragma once

#include "helpers/notes.hpp"
#include "report/html/parts.hpp"
#include "report/text/answers.hpp"

namespace smscale {

inline std::string summary_of(const Results& results) {
  return answers_text(analyze(results), View::summary);
}

inline std::string findings_text(const Analysis& analysis) {
  return answers_text(analysis, View::analyze);
}

inline std::string answers_html(const Results& results) {
  return html_of(sections_of(analyze(results), View::report));
}

inline std::vector<Note> notes_in(const Results& results) { return notes_of(analyze(results)); }

}  // namespace smscale
