#include "command/pattern.hpp"

#include <algorithm>
#include <array>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "support/errors.hpp"

namespace smscale {
namespace {

constexpr std::size_t context_bytes = 64;

std::string pcre_message(int error) {
  std::array<PCRE2_UCHAR, 256> text{};
  pcre2_get_error_message(error, text.data(), text.size());
  return reinterpret_cast<const char*>(text.data());
}

pcre2_code* compiled(const std::string& pattern) {
  // A progress bar ends its lines with a carriage return.
  const std::string text = "(*ANYCRLF)" + pattern;
  int error = 0;
  PCRE2_SIZE place = 0;
  pcre2_code* const code = pcre2_compile(reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(),
                                         PCRE2_MULTILINE, &error, &place, nullptr);
  if (code == nullptr) throw InputError{"'{}' is no pattern: {}", pattern, pcre_message(error)};
  pcre2_jit_compile(code, PCRE2_JIT_COMPLETE);
  return code;
}

}  // namespace

LastMatch::LastMatch(const std::string& pattern)
    : code_{compiled(pattern), pcre2_code_free},
      match_{pcre2_match_data_create_from_pattern(code_.get(), nullptr), pcre2_match_data_free},
      has_comma_{pattern.find(',') != std::string::npos} {
  if (pcre2_get_ovector_count(match_.get()) < 2) {
    throw InputError{R"('{}' has no group; put the number in brackets, as in ([\d.]+))", pattern};
  }
}

void LastMatch::add(std::string_view text) {
  text_ += text;
  if (text_.size() < 16 * longest_match) return;
  search_up_to(text_.size() - longest_match);
  text_.erase(0, searched_ - context_bytes);
  searched_ = context_bytes;
}

std::optional<Catch> LastMatch::finish() {
  search_up_to(text_.size());
  if (error_ != 0) throw InputError{"the pattern could not be searched: {}", pcre_message(error_)};
  return last_;
}

void LastMatch::search_up_to(std::size_t end) {
  const PCRE2_SIZE* const found = pcre2_get_ovector_pointer(match_.get());
  std::optional<std::array<std::size_t, 4>> last;
  while (searched_ < end && error_ == 0) {
    const int groups = pcre2_match(code_.get(), reinterpret_cast<PCRE2_SPTR>(text_.data()),
                                   text_.size(), searched_, 0, match_.get(), nullptr);
    if (groups < PCRE2_ERROR_NOMATCH) error_ = groups;
    if (groups < 0 || found[0] >= end) break;
    if (groups > 1 && found[2] < found[3]) last = {found[0], found[1], found[2], found[3]};
    searched_ = std::max(found[1], searched_ + 1);
  }
  searched_ = std::max(searched_, end);
  if (!last) return;

  const auto [match_start, match_end, start, stop] = *last;
  const std::size_t before = std::min(start, context_bytes);
  last_ = {text_.substr(start - before, before), text_.substr(start, stop - start),
           text_.substr(stop, context_bytes), start == match_start || !has_comma_,
           stop == match_end || !has_comma_};
}

}  // namespace smscale
