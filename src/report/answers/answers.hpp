#pragma once

// What smscale says of a run, as data. text/answers.cpp renders it for the terminal, and
// html/parts.cpp for the report.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "analysis/findings.hpp"
#include "report/text/table.hpp"

namespace smscale {

/// More on one curve or co-run. In the report, its first line opens to the rest.
struct Details {
  std::string title;
  std::string lead;
  std::vector<std::string> sentences{};
  std::vector<Note> notes{};
  Table table{};
  bool is_open = false;
};

/// Any of its parts can be empty. Only the report shows the first two.
struct Section {
  std::string heading{};
  std::string legend{};  ///< how to read it
  Table table{};
  std::vector<Details> details{};
  std::vector<std::string> sentences{};
  std::size_t in_all = 0;  ///< rows or details, if there may be no room for all
};

enum class View : std::uint8_t {
  summary,  ///< one screen
  all,
  report,
};

/// The answer of a run, and how to apply it. The first sentence can stand alone.
std::vector<std::string> answer_of(const Analysis& analysis);

/// What backs it up: those sections that have something to say, with at most `most` rows each.
std::vector<Section> sections_of(const Analysis& analysis, View view, std::size_t most = SIZE_MAX);

/// What a reader must know before using the numbers, the gravest first.
std::vector<Note> notes_of(const Analysis& analysis);

/// For a summary: a sentence for each kind of warning that only the details of curves and co-runs
/// have, and not the notes that are `given`.
std::vector<std::string> warnings_of(const Analysis& analysis, std::span<const Note> given);

}  // namespace smscale
