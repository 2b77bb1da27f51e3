#include "report/text/answers.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/text/screen.hpp"

namespace smscale {
namespace {

/// The rest of a screen names the files, and the command that prints more.
constexpr std::size_t lines_for_answers = screen_lines - 4;
constexpr std::size_t least_lines_for_notes = 6;

std::string sentences_text(std::span<const std::string> sentences) {
  std::string text;
  for (const std::string& sentence : sentences) text += paragraph(sentence);
  return text;
}

/// Adds tables of at most `most` rows, and their sentences.
std::vector<std::string> with_sections(std::vector<std::string> blocks, const Analysis& analysis,
                                       View view, std::size_t most) {
  const auto text_of = [&](const Table& table) {
    if (table.rows.empty()) return std::string{};
    return view == View::summary ? table.summary().text() : table.text();
  };
  for (const Section& section : sections_of(analysis, view, most)) {
    blocks.push_back(text_of(section.table));
    for (const Details& details : section.details) {
      std::string& text =
          blocks.emplace_back(paragraph(details.title + ": " + details.lead, "", "  "));
      for (const std::string& sentence : details.sentences) text += paragraph(sentence, "  ", "  ");
      for (const Note& note : details.notes) text += paragraph(note.text, "  ", "  ");
      blocks.push_back(text_of(details.table));
    }
    blocks.push_back(sentences_text(section.sentences));
  }
  std::erase(blocks, "");
  return blocks;
}

std::string joined(std::span<const std::string> blocks) {
  return fmt::format("{}", fmt::join(blocks, "\n"));
}

std::string summary_text(const Analysis& analysis, const std::vector<std::string>& head,
                         std::size_t lines) {
  constexpr std::size_t least_rows = 3;
  std::vector<std::string> blocks;
  for (std::size_t most = screen_lines; most >= least_rows; --most) {
    blocks = with_sections(head, analysis, View::summary, most);
    if (lines_of(joined(blocks)) <= lines) return joined(blocks);
  }
  if (blocks.size() == 1) return blocks.front();
  blocks.emplace_back(
      "The other answers have no room here. The command smscale analyze --all has them.\n");
  while (blocks.size() > 2 && lines_of(joined(blocks)) > lines) blocks.erase(blocks.end() - 2);
  return joined(blocks);
}

}  // namespace

std::string notes_text(std::span<const Note> notes, std::size_t most_lines) {
  std::string text;
  for (std::size_t i = 0; i < notes.size(); ++i) {
    const std::string more = paragraph(notes[i].text, "", "  ");
    const std::size_t left = notes.size() - i;
    if (i > 0 && lines_of(text) + lines_of(more) + (left > 1 ? 1 : 0) > most_lines)
      return text + fmt::format("and {}: see smscale analyze --all\n", counted(left, "more note"));
    text += more;
  }
  return text;
}

TerminalText terminal_text(const Analysis& analysis, View view) {
  const std::vector<Note> notes = notes_of(analysis);
  std::vector head{sentences_text(answer_of(analysis))};
  if (view != View::summary)
    return {joined(with_sections(head, analysis, view, SIZE_MAX)), notes_text(notes)};

  head.push_back(sentences_text(warnings_of(analysis, notes)));
  const auto room_beside = [](const std::string& text) {
    return lines_for_answers - std::min(lines_of(text), lines_for_answers);
  };
  const std::string answers =
      summary_text(analysis, head, room_beside(notes_text(notes, least_lines_for_notes)));
  return {answers, notes_text(notes, std::max(room_beside(answers), least_lines_for_notes))};
}

}  // namespace smscale
