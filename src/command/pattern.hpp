#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct pcre2_real_code_8;
struct pcre2_real_match_data_8;

namespace smscale {

/// What a pattern's first group caught, with the text around it.
struct Catch {
  std::string before;
  std::string group;
  std::string after;
  /// Whether a number may go on beyond the group: not where the pattern has a comma of its own
  /// there.
  bool is_open_before = false;
  bool is_open_after = false;
};

/// Finds the last match of a pattern in text of any length, which comes piece by piece.
class LastMatch {
 public:
  /// A longer match can be missed.
  static constexpr std::size_t longest_match = 1 << 16;

  /// Throws InputError unless `pattern` is a regular expression of PCRE2, with a group.
  explicit LastMatch(const std::string& pattern);

  void add(std::string_view text);
  /// At the end of the text. Throws InputError if the pattern was too costly to search for.
  [[nodiscard]] std::optional<Catch> finish();

 private:
  /// Takes the matches that start before `end`.
  void search_up_to(std::size_t end);

  std::unique_ptr<pcre2_real_code_8, void (*)(pcre2_real_code_8*)> code_;
  std::unique_ptr<pcre2_real_match_data_8, void (*)(pcre2_real_match_data_8*)> match_;
  bool has_comma_;
  std::string text_;
  std::size_t searched_ = 0;  ///< of `text_`
  std::optional<Catch> last_;
  int error_ = 0;
};

}  // namespace smscale
