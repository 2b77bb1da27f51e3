#include "report/text/screen.hpp"

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "support/names.hpp"

namespace smscale {
namespace {

bool continues_a_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

auto split(std::string_view text, char separator) {
  return text | std::views::split(separator) | std::views::transform([](auto piece) {
           return std::string_view{piece.begin(), piece.end()};
         });
}

/// A number and its unit count as one.
std::vector<std::string> words_of(std::string_view line) {
  std::vector<std::string> words;
  for (bool follows_a_number = false; const std::string_view word : split(line, ' ')) {
    (follows_a_number ? words.back() += ' ' : words.emplace_back()) += word;
    follows_a_number =
        !follows_a_number && !word.empty() && word.back() >= '0' && word.back() <= '9';
  }
  return words;
}

}  // namespace

std::size_t columns_of(std::string_view line) {
  const std::size_t ample = 2 * line.size();  // fmt reckons in cells when it pads
  return ample - (fmt::formatted_size("{:{}}", line, ample) - line.size());
}

std::size_t lines_of(std::string_view text) { return std::ranges::count(text, '\n'); }

std::string elided(std::string_view line, std::size_t columns) {
  if (columns_of(line) <= columns) return std::string{line};
  // No character has more cells than bytes.
  const std::size_t head = 2 * (columns - 1) / 3;
  std::size_t tail = line.size() - (columns - head - 1);
  while (tail < line.size() && continues_a_character(line[tail])) ++tail;
  return shortened(line, head).append(line.substr(tail));
}

std::string paragraph(std::string_view text, std::string_view first, std::string_view rest) {
  std::string done;
  for (const std::string_view typed : split(text, '\n')) {
    if (typed.starts_with("    ")) {
      done += fmt::format("{}\n", typed);
      continue;
    }
    std::string line{done.empty() ? first : rest};
    for (bool has_word = false; const std::string& word : words_of(typed)) {
      if (has_word && columns_of(line) + 1 + columns_of(word) > screen_columns) {
        done += std::exchange(line, rest) + '\n';
      } else if (has_word) {
        line += ' ';
      }
      line += word;
      has_word = true;
    }
    done += line + '\n';
  }
  return done;
}

}  // namespace smscale
