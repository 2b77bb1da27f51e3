#include "support/units.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <ranges>
#include <regex>
#include <utility>

#include <boost/algorithm/string/predicate.hpp>

#include "support/errors.hpp"

namespace smscale {
namespace {

/// A decimal number, digits x 10^exponent, and the unit after it.
struct Quantity {
  bool negative;
  std::string digits;
  int exponent;
  std::string unit;

  [[nodiscard]] double value() const {
    const std::string text = fmt::format("{}e{}", digits, exponent);
    double result = std::numeric_limits<double>::infinity();
    std::from_chars(text.data(), text.data() + text.size(), result);
    return negative ? -result : result;
  }
};

Quantity split(std::string_view text) {
  constexpr std::size_t longest = 64;
  if (text.size() > longest) throw InputError{"\"{}...\" is too long", text.substr(0, longest)};
  if (text.find(',') != std::string_view::npos) {
    throw InputError{"\"{}\" has a comma; write a decimal point, and no separators", text};
  }
  // The separator can be a no-break space, as pasted from a web page.
  static const std::regex form{
      R"(\s*([-+]?)(\d+(?:_\d+)*|(?=\.\d))(?:\.(\d+))?(?:[eE]([-+]?\d{1,3}))?)"
      "(?:\\s|\u00A0|\u202F)*(\\S*)\\s*"};
  std::match_results<std::string_view::const_iterator> parts;
  if (!std::regex_match(text.begin(), text.end(), parts, form)) {
    throw InputError{"\"{}\" is not a number", text};
  }
  std::string digits = parts.str(2) + parts.str(3);
  std::erase(digits, '_');
  const int exponent = parts[4].matched ? std::stoi(parts.str(4)) : 0;
  return {parts.str(1) == "-", digits, exponent - static_cast<int>(parts.length(3)), parts.str(5)};
}

/// In integers, since a double cannot hold every size.
std::int64_t exact_multiple(const Quantity& quantity, std::int64_t factor, std::string_view text) {
  constexpr __int128_t most = std::numeric_limits<std::int64_t>::max();
  const auto bounded = [&](__int128_t value) {
    if (value > most) throw InputError{"\"{}\" is too large", text};
    return value;
  };
  __int128_t value = 0;
  for (const char digit : quantity.digits) value = bounded((value * 10) + (digit - '0'));
  value *= factor;
  for (int i = 0; i < quantity.exponent; ++i) value = bounded(bounded(value) * 10);
  for (int i = 0; i > quantity.exponent; --i, value /= 10) {
    if (value % 10 != 0) throw InputError{"\"{}\" is not a whole number", text};
  }
  return static_cast<std::int64_t>(quantity.negative ? -bounded(value) : bounded(value));
}

Quantity split_plain(std::string_view text) {
  Quantity quantity = split(text);
  if (!quantity.unit.empty()) {
    throw InputError{R"("{}" is not a plain number: "{}" follows it)", text, quantity.unit};
  }
  return quantity;
}

constexpr std::array<std::pair<std::string_view, std::int64_t>, 9> byte_units{{
    {"TiB", std::int64_t{1} << 40},
    {"TB", 1'000'000'000'000},
    {"GiB", 1 << 30},
    {"GB", 1'000'000'000},
    {"MiB", 1 << 20},
    {"MB", 1'000'000},
    {"KiB", 1 << 10},
    {"kB", 1'000},
    {"B", 1},
}};

}  // namespace

std::int64_t parse_integer(std::string_view text) {
  return exact_multiple(split_plain(text), 1, text);
}

double parse_number(std::string_view text) {
  const double value = split_plain(text).value();
  if (!std::isfinite(value)) throw InputError{"\"{}\" is out of range", text};
  return value == 0 ? 0 : value;  // -0 would be another name for the same curve
}

std::int64_t parse_bytes(std::string_view text) {
  const Quantity quantity = split(text);
  const std::string unit = quantity.unit.empty() ? "B" : quantity.unit;
  for (const auto& [name, factor] : byte_units) {
    if (boost::iequals(unit, name)) return exact_multiple(quantity, factor, text);
  }
  for (const auto& [name, factor] : byte_units) {
    if (name.size() == 3 && boost::iequals(unit, name.substr(0, 1))) {
      throw InputError{
          "\"{}\" is ambiguous; write {} for powers of 1024, or {}B for powers of 1000", text, name,
          name.front()};
    }
  }
  throw InputError{"\"{}\" is not a size; the units are B, kB, MB, GB, TB, KiB, MiB, GiB and TiB",
                   text};
}

Seconds parse_duration(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, double>, 8> units{{{"ns", 1e-9},
                                                                             {"us", 1e-6},
                                                                             {"\u00B5s", 1e-6},
                                                                             {"\u03BCs", 1e-6},
                                                                             {"ms", 1e-3},
                                                                             {"s", 1},
                                                                             {"min", 60},
                                                                             {"h", 3600}}};
  constexpr Seconds longest = std::chrono::hours{24 * 7};
  const Quantity quantity = split(text);
  for (const auto& [name, seconds] : units) {
    if (!boost::iequals(quantity.unit, name)) continue;
    const Seconds duration{quantity.value() * seconds};
    if (duration > Seconds::zero() && duration <= longest) return duration;
    throw InputError{"\"{}\" must be more than zero, and a week at most", text};
  }
  throw InputError{"\"{}\" needs a unit of time: ns, us, ms, s, min or h", text};
}

double parse_inches(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, double>, 4> units{
      {{"in", 1}, {"cm", 2.54}, {"mm", 25.4}, {"pt", 72.27}}};
  const Quantity quantity = split(text);
  for (const auto& [name, per_inch] : units) {
    if (boost::iequals(quantity.unit, name)) return quantity.value() / per_inch;
  }
  throw InputError{"\"{}\" needs a unit of length: in, cm, mm or pt", text};
}

double parse_percent(std::string_view text) {
  Quantity quantity = split(text);
  if (quantity.unit != "%") throw InputError{R"("{}" needs a percent sign, as in "0.5%")", text};
  quantity.exponent -= 2;
  if (quantity.negative || !std::isfinite(quantity.value())) {
    throw InputError{"\"{}\" is out of range", text};
  }
  return quantity.value();
}

std::string format_bytes(std::uint64_t bytes) {
  for (const auto& [name, factor] : byte_units) {
    const auto unit = static_cast<std::uint64_t>(factor);
    if (bytes >= unit && bytes % unit == 0) return fmt::format("{} {}", bytes / unit, name);
  }
  return "0 B";
}

std::string format_duration(Seconds duration) {
  const double seconds = duration.count();
  if (seconds < 0.9995e-3) return fmt::format("{:.3g} \u00B5s", seconds * 1e6);
  if (seconds < 0.9995) return fmt::format("{:.3g} ms", seconds * 1e3);
  if (seconds < 120) return fmt::format("{:.3g} s", seconds);
  if (seconds < 7200) return fmt::format("{:.3g} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

std::string format_number(double value) {
  if (value == 0 || !std::isfinite(value)) return fmt::format("{}", value);
  constexpr double rounds_up_to_one = 0.9995;
  const int whole_digits =
      static_cast<int>(std::floor(std::log10(std::abs(value) / rounds_up_to_one))) + 1;
  return fmt::format("{:.{}f}", value, std::max(0, 3 - whole_digits));
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string format_id_ranges(const std::vector<int>& ids) {
  std::string text;
  for (std::size_t first = 0, last = 0; first < ids.size(); first = ++last) {
    while (last + 1 < ids.size() && ids[last + 1] == ids[last] + 1) ++last;
    text += (first == 0 ? "" : ",") + std::to_string(ids[first]);
    if (last != first) text += '-' + std::to_string(ids[last]);
  }
  return text;
}

std::vector<int> parse_id_ranges(std::string_view text) {
  constexpr int id_limit = 1 << 16;
  std::vector<int> ids;
  for (const auto item : std::views::split(text, ',')) {
    int first = -1;
    const char* at = std::from_chars(item.begin(), item.end(), first).ptr;
    int last = first;
    if (at != item.end() && *at == '-') {
      last = -1;  // as it stays if no number follows
      at = std::from_chars(at + 1, item.end(), last).ptr;
    }
    const bool ascending = first > (ids.empty() ? -1 : ids.back()) && last >= first;
    if (!ascending || last >= id_limit || at != item.end()) {
      throw InputError{"\"{}\" is no list of SM ids", text};
    }
    for (int id = first; id <= last; ++id) ids.push_back(id);
  }
  return ids;
}

}  // namespace smscale
