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

/// A number, and the letters after it.
struct Printed {
  std::string text;  ///< for messages
  double value = 0;
  std::string unit{};
  bool is_unit_attached = false;
  bool is_unit_in_group = false;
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
  const bool is_cut_before = caught.starts_match && caught.group.starts_with(group);
  const bool is_cut_after = caught.ends_match && caught.group.ends_with(group);
  const std::string head = is_cut_before ? part_of(caught.before, earlier_digits) : "";
  const std::string tail = is_cut_after ? part_of(caught.after, later_digits) : "";
  const std::string text = head + group + tail;

  static const std::regex form{
      R"(\+?([1-9]\d{0,2}(?:,\d{3})+|\d*)(\.\d*)?([eE][-+]?\d+)?[.,;]?(\s*)([^\s\d.,;]*)[.,;]?)"};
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

  const std::string sign = parts.str(5);
  printed.is_unit_in_group = !sign.empty();
  static const std::regex letters{"^( ?)((?:[A-Za-z]|\u00B5|\u03BC)*)"};
  const std::string rest = printed.is_unit_in_group ? parts.str(4) + sign + caught.after
                                                    : caught.after.substr(tail.size());
  std::regex_search(rest, parts, letters);
  printed.unit = parts.length(2) == 0 && printed.is_unit_in_group ? sign : parts.str(2);
  printed.is_unit_attached = parts.length(1) == 0;
  return printed;
}

}  // namespace

double printed_rate(const Catch& caught) {
  const Printed printed = read_printed(caught);
  const std::string& unit = printed.unit;
  constexpr std::string_view prefixes = "kMGT";
  if (const std::size_t place = prefixes.find(unit == "K" ? "k" : unit);
      unit.size() == 1 && place != std::string_view::npos &&
      (printed.is_unit_in_group || caught.ends_match)) {
    return printed.value * std::pow(1e3, static_cast<double>(place + 1));
  }
  // A program can print "900KB" in one run and "1.2MB" in the next.
  static const std::regex size{"[kKMGT]i?B"};
  if (printed.is_unit_in_group || (caught.ends_match && std::regex_match(unit, size))) {
    throw InputError{
        "the unit \"{}\" after \"{}\" may differ between runs; put it into the pattern, after the "
        "group",
        unit, printed.text};
  }
  return printed.value;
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
  for (const auto& [names, seconds] : units) {
    // "1.2M" is no time in minutes.
    if (printed.unit == "M" || !std::regex_match(boost::to_lower_copy(printed.unit), names))
      continue;
    static const std::regex further_part{R"(^[a-z]*\d)"};
    if (caught.ends_match && std::regex_search(caught.after, further_part) && seconds > 1) {
      throw InputError{"\"{}\" is a time in several parts; have it print one", printed.text};
    }
    return Seconds{printed.value * seconds};
  }
  if (!printed.unit.empty() && (printed.is_unit_attached || printed.is_unit_in_group)) {
    throw InputError{R"("{}" after "{}" is no unit of time)", printed.unit, printed.text};
  }
  return Seconds{printed.value * 1e-3};
}

}  // namespace smscale
