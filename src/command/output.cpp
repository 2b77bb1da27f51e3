#include "command/output.hpp"

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "support/names.hpp"

namespace smscale {
namespace {

constexpr std::size_t tail_bytes = 4096;
constexpr char escape = '\x1B';

}  // namespace

Output::Output(const std::vector<std::string>& patterns) : matches_(patterns.size()) {
  for (std::size_t i = 0; i < patterns.size(); ++i) {
    if (!patterns[i].empty()) matches_[i].emplace(patterns[i]);
  }
}

void Output::add(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::size_t text = state_ == State::text ? std::min(bytes.find(escape), bytes.size()) : 0;
    if (text > 0) {
      add_text(bytes.substr(0, text));
    } else {
      skip(bytes.front());
    }
    bytes.remove_prefix(std::max<std::size_t>(text, 1));
  }
}

/// By ECMA-48. A line break ends any sequence, so that a stray byte cannot hide what follows.
void Output::skip(char byte) {
  if (byte == escape) {
    state_ = State::escape;
  } else if (byte == '\n') {
    state_ = State::text;
    add_text("\n");
  } else if (state_ == State::escape) {
    const bool goes_on = byte >= ' ' && byte <= '/';
    if (!goes_on) state_ = State::text;
    if (byte == '[') state_ = State::control;
    if (byte == ']') state_ = State::string;
  } else if (state_ == State::control ? byte >= '@' : byte == '\a') {
    state_ = State::text;
  }
}

void Output::add_text(std::string_view text) {
  for (std::optional<LastMatch>& match : matches_) {
    if (match) match->add(text);
  }
  tail_ += text.substr(text.size() - std::min(text.size(), tail_bytes));
  if (tail_.size() > 2 * tail_bytes) tail_.erase(0, tail_.size() - tail_bytes);
}

std::optional<Catch> Output::last_match(std::size_t pattern) {
  std::optional<LastMatch>& match = matches_.at(pattern);
  return match ? match->finish() : std::nullopt;
}

std::string Output::ending() const {
  constexpr std::size_t most_lines = 8;
  constexpr std::size_t longest_line = 200;
  std::vector<std::string> lines;
  boost::split(lines, tail_, boost::is_any_of("\r\n"));
  std::erase_if(lines, [](const std::string& line) { return boost::trim_copy(line).empty(); });
  if (lines.empty()) return "; it printed nothing";

  std::string text = "; its output ends:";
  for (std::size_t i = lines.size() - std::min(lines.size(), most_lines); i < lines.size(); ++i) {
    const std::string& line = lines[i];
    const std::size_t cut = line.size() - std::min(line.size(), longest_line);
    text += "\n    " + on_one_line(cut > 0 ? "..." + line.substr(cut) : line);
  }
  return text;
}

}  // namespace smscale
