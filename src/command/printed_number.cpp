#include "command/printed_number.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <regex>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "support/errors.hpp"
#include "support/names.hpp"

namespace smscale {
namespace {

struct Printed {
  std::string text;  ///< for messages
  double value = 0;
  std::string rest{};  ///< what follows its last digit
};

/// What `form` finds in `text`, or nothing.
std::string part_of(const std::string& text, const std::regex& form) {
  std::smatch found;
  std::regex_search(text, found, form);
  return found.str();
}

Printed read_printed(const Catch& caught) {
  constexpr std::size_t longest = 64;
  const std::string group = boost::trim_copy(caught.group);
  if (group.size() > longest) throw InputError{"\"{}\" is no number", shortened(group, longest)};

  static const std::regex earlier_digits{R"((\d[\d,.]*[eE][-+]?|\d[\d,.]*|\B-)$)"};
  static const std::regex later_digits{R"(^(\d|[,.]\d|[eE][-+]?\d)*)"};
  const bool is_cut_before = caught.is_open_before && caught.group.starts_with(group);
  const bool is_cut_after = caught.is_open_after && caught.group.ends_with(group);
  const std::string head = is_cut_before ? part_of(caught.before, earlier_digits) : "";
  const std::string tail = is_cut_after ? part_of(caught.after, later_digits) : "";
  const std::string text = head + group + tail;

  static const std::regex form{
      R"(\+?([1-9]\d{0,2}(?:,\d{3})+|\d*)(\.\d*)?([eE][-+]?\d+)?([.,;]?\s*[^\s\d.,;]*[.,;]?))"};
  std::smatch parts;
  Printed printed{text};
  if (std::regex_match(text, parts, form)) {
    std::string digits = parts.str(1) + parts.str(2) + parts.str(3);
    std::erase(digits, ',');
    std::from_chars(digits.data(), digits.data() + digits.size(), printed.value);
  } else if (text.find(',') != std::string::npos) {
    throw InputError{"the comma in \"{}\" is ambiguous; have it print a decimal point", text};
  }
  if (!std::isfinite(printed.value) || printed.value <= 0) {
    throw InputError{"\"{}\" is no number above 0", text};
  }
  printed.rest = parts.str(4) + caught.after.substr(tail.size());
  return printed;
}

/// The word after a number, on its line. The name of a next field, as in "min=5", is none.
struct NextWord {
  explicit NextWord(const std::string& text) {
    static const std::regex form{
        "^([ \t]*[(\\[]?)((?:[A-Za-z%/]|\u00B5|\u03BC)*)(?![A-Za-z%/_])(?![ \t]*[=:])"};
    std::smatch parts;
    if (!std::regex_search(text, parts, form) || parts.length(2) == 0) return;
    word = parts.str(2);
    is_attached = parts.length(1) == 0;
    rest = parts.suffix();
  }

  std::string word;
  bool is_attached = false;
  std::string rest;
};

}  // namespace

PrintedRate printed_rate(const Catch& caught) {
  const Printed printed = read_printed(caught);
  const NextWord next{printed.rest};
  constexpr std::string_view prefixes = "kMGT";
  if (const std::size_t place = prefixes.find(next.word == "K" ? "k" : next.word);
      next.word.size() == 1 && place != std::string_view::npos) {
    return {printed.value * std::pow(1e3, static_cast<double>(place + 1)),
            NextWord{next.rest}.word};
  }
  if (next.word.starts_with("s/") || next.word.starts_with("ms/")) {
    throw InputError{"\"{}\" {} is a time, and no rate", printed.text, next.word};
  }
  return {printed.value, next.word};
}

Seconds printed_time(const Catch& caught) {
  static const auto units = std::to_array<std::pair<std::regex, double>>({
      {std::regex{"ns|nsecs?|nanoseconds?"}, 1e-9},
      {std::regex{"(u|\u00B5|\u03BC)(s|secs?)|microseconds?"}, 1e-6},
      {std::regex{"ms|msecs?|millis|milliseconds?"}, 1e-3},
      {std::regex{"s|secs?|seconds?"}, 1},
      {std::regex{"m|mins?|minutes?"}, 60},
      {std::regex{"h|hours?"}, 3600},
  });
  const Printed printed = read_printed(caught);
  const NextWord next{printed.rest};
  // As in "1:59", "1s900ms", and either part of "1m 55s".
  static const std::regex later_part{R"(^(:|[a-z]+|(m|min|h) )\d)"};
  static const std::regex earlier_part{R"([1-9]0*(m|min|h) ?$)"};
  if (std::regex_search(printed.rest, later_part) ||
      std::regex_search(caught.before, earlier_part)) {
    throw InputError{"\"{}\" is part of a time in several units; have it print one", printed.text};
  }

  // "1.2M" is no time in minutes; and of "ms/token", only the time matters.
  const std::string unit =
      next.word == "M" ? "" : boost::to_lower_copy(next.word.substr(0, next.word.find('/')));
  for (const auto& [names, seconds] : units) {
    if (std::regex_match(unit, names)) return Seconds{printed.value * seconds};
  }
  if (next.is_attached)
    throw InputError{R"("{}" after "{}" is no unit of time)", next.word, printed.text};
  return Seconds{printed.value * 1e-3};
}

}  // namespace smscale
