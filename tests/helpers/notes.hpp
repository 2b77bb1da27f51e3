#pragma once

#include <ostream>
#include <string>

#include <gmock/gmock.h>

#include "model/note.hpp"

namespace smscale {

inline std::ostream& operator<<(std::ostream& out, const Note& note) {
  return out << note.code << " (" << name_of(note.severity) << "): " << note.text;
}

/// Matches a note by its code. `facts` is for the figures and names that it must state.
inline testing::Matcher<Note> is_note(const std::string& code, const std::string& facts = "") {
  return testing::AllOf(testing::Field(&Note::code, code),
                        testing::Field(&Note::text, testing::HasSubstr(facts)));
}

inline testing::Matcher<Note> is_note(const std::string& code, Severity severity,
                                      const std::string& facts = "") {
  return testing::AllOf(is_note(code, facts), testing::Field(&Note::severity, severity));
}

}  // namespace smscale
