#include "experiment/formula_text.hpp"

#include <algorithm>
#include <ranges>
#include <string_view>

#include "support/errors.hpp"
#include "support/names.hpp"

namespace smscale {
namespace {

constexpr std::string_view white_space = " \t\r\n";
constexpr std::string_view signs = " \t\r\n+-*/%^<>=!&|?:)";

bool is_decimal_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_in_word(char letter) {
  return is_decimal_digit(letter) || letter == '.' || is_identifier({&letter, 1});
}

/// The name or number that `text` ends with, if any.
std::string_view last_word(std::string_view text) {
  return {std::ranges::find_if_not(text | std::views::reverse, is_in_word).base(), text.end()};
}

/// What has come so far between a pair of parentheses, or outside of all.
struct Parentheses {
  int commas = 0;
  std::string thousands;  ///< the first comma that could group digits, with them, as in "1,024"
  int open_choices = 0;   ///< each ? that has no : yet

  /// muparser 2.2 would pair a ? with a : in other parentheses, or after a comma.
  void pair_choices(std::string_view sign) {
    if (sign == "?") ++open_choices;
    if (sign == ":") --open_choices;
    if (open_choices < 0 || (open_choices > 0 && (sign == "," || sign == ")"))) {
      throw InputError{"a ? and its : do not pair up as in a ? b : c"};
    }
  }

  void add_comma(std::string_view before, std::string_view after) {
    ++commas;
    const std::string_view word = last_word(before);
    if (thousands.empty() && !word.empty() && word.size() <= 3 &&
        std::ranges::all_of(word, is_decimal_digit) &&
        std::ranges::find_if_not(after, is_decimal_digit) - after.begin() == 3) {
      thousands = fmt::format("{},{}", word, after.substr(0, 3));
    }
    // In max(1,128) it cannot, since that would leave one value.
    if (!thousands.empty() && (commas > 1 || thousands.find(",0") != std::string::npos)) {
      throw InputError{
          "\"{}\" is ambiguous; group digits with _, or put a space after a comma between two "
          "values",
          thousands};
    }
  }
};

}  // namespace

std::string without_separators(const std::string& formula) {
  if (formula.find('_') == std::string::npos) return formula;
  std::string plain;
  bool in_name = false;
  for (std::size_t i = 0; i < formula.size(); ++i) {
    const char letter = formula[i];
    if (letter == '_' && !in_name && i > 0 && is_decimal_digit(formula[i - 1]) &&
        is_decimal_digit(formula[i + 1])) {
      continue;
    }
    if (!is_decimal_digit(letter)) in_name = is_identifier({&letter, 1});
    plain += letter;
  }
  return plain;
}

std::string for_muparser(const std::string& formula, const std::vector<std::string>& functions) {
  constexpr std::size_t most_letters = 19'000;  // muparser stops at 20,000
  constexpr std::size_t most_depth = 500;
  if (formula.size() > most_letters) throw InputError{"it is too long, or nested too deeply"};

  const std::string text = without_separators(formula);
  std::string checked;
  std::vector<Parentheses> open(1);
  for (std::string_view rest = text; !rest.empty();) {
    const bool is_comparison = rest.find_first_of("<>!=") == 0 && rest.substr(1).starts_with('=');
    const std::string_view sign = rest.substr(0, is_comparison ? 2 : 1);
    rest.remove_prefix(sign.size());
    open.back().pair_choices(sign);
    if (sign == "(") {
      checked.erase(checked.find_last_not_of(white_space) + 1);  // muparser refuses "ceil (n)"
      if (is_identifier(last_word(checked))) index_of(last_word(checked), functions, "function");
      if (open.size() > most_depth) throw InputError{"it is nested too deeply"};
      open.emplace_back();
    } else if (sign == ")" && open.size() > 1) {
      open.pop_back();
    } else if (sign == ",") {
      if (open.size() == 1) throw InputError{"it has a comma outside a function"};
      open.back().add_comma(checked, rest);
    } else if (sign == "=") {
      throw InputError{"it cannot assign; compare with =="};
    } else if (!is_in_word(sign[0]) && signs.find(sign[0]) == std::string_view::npos) {
      throw InputError{"it has an unknown sign at \"{}{}\"", sign, rest};
    }
    checked += sign;
  }
  return checked;
}

}  // namespace smscale
