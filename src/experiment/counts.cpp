#include "experiment/counts.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "support/errors.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

std::int64_t parse_count(std::string_view text) {
  const std::int64_t count = parse_integer(text);
  if (count < 1) throw InputError{"\"{}\" must be 1 or more", text};
  if (count > most_points) throw InputError{"\"{}\" is past the limit of {}", text, most_points};
  return count;
}

/// "37,5%" is 37 and 5%, or else 37.5%. "8,50%" is two counts, since nobody asks for 8.50%.
void refuse_decimal_commas(std::string_view text) {
  constexpr std::string_view digits = "0123456789";
  for (auto comma = text.find(','); comma != std::string_view::npos;
       comma = text.find(',', comma + 1)) {
    const std::string_view head = text.substr(0, comma);
    const std::string_view whole = head.substr(head.find_last_not_of(digits) + 1);
    const std::string_view tail = text.substr(comma + 1);
    const std::string_view fraction = tail.substr(0, tail.find_first_not_of(digits));
    const std::string_view rest = tail.substr(fraction.size());
    const bool is_share = rest.starts_with('%') || rest.starts_with(" %");
    if (!is_share || whole.empty() || whole.size() > 2 || fraction.empty()) continue;

    // Sixteenths and twelfths, such as 6.25% and 33.33%, are all forty-eighths.
    const double parts = 48 * parse_percent(fmt::format("{}.{}%", whole, fraction));
    if (fraction.size() > 1 && std::abs(parts - std::round(parts)) > 0.005) continue;
    throw InputError{
        R"("{0},{1}%" is ambiguous; write "{0}.{1}%" for one share, or "{0}, {1}%" for two counts)",
        whole, fraction};
  }
}

}  // namespace

Counts::Bound Counts::Bound::parse(std::string_view text) {
  const std::string word = boost::trim_copy(std::string{text});
  if (boost::iequals(word, "max")) return {1, true};
  if (boost::iequals(word, "auto")) {
    throw InputError{R"("auto" is only for sms and splits, and stands alone: sms = "auto")"};
  }
  if (word.empty()) throw InputError{R"(a number is missing; a range is written as "1..max")"};
  if (word.find_first_of("0123456789") == std::string::npos) {
    throw InputError{R"("{}" is no count; write a number, a share such as "50%", or "max")", word};
  }
  if (!word.ends_with('%')) return {static_cast<double>(parse_count(word)), false};
  const double share = parse_percent(word);
  if (share <= 0 || share > 1) throw InputError{"\"{}\" must be above 0% and 100% at most", word};
  return {share, true};
}

std::int64_t Counts::Bound::resolve(int max) const {
  return std::max<std::int64_t>(1, std::llround(relative ? value * max : value));
}

Counts::Range Counts::Range::parse(std::string_view text) {
  const auto dots = text.find("..");
  if (dots == std::string_view::npos) {
    if (text.find_first_of("-:", 1) != std::string_view::npos) {
      throw InputError{R"("{}" is no count; a range is written "1..max" or "8..64:8")", text};
    }
    return {Bound::parse(text), Bound::parse(text)};
  }
  if (text.find("...") != std::string_view::npos) {
    throw InputError{R"("{}" has three dots; a range is written "1..max")", text};
  }
  const std::string_view rest = text.substr(dots + 2);
  const auto colon = rest.find(':');
  Range range{Bound::parse(text.substr(0, dots)), Bound::parse(rest.substr(0, colon))};
  const bool starts_at_max = range.first.relative && range.first.value == 1;
  if (range.first.relative == range.last.relative ? range.first.value > range.last.value
                                                  : starts_at_max) {
    throw InputError{"the range \"{}\" runs backwards", text};
  }
  if (colon != std::string_view::npos) {
    const std::string step = boost::trim_copy(std::string{rest.substr(colon + 1)});
    range.multiplies = boost::istarts_with(step, "x");
    range.step = parse_count(step.substr(range.multiplies ? 1 : 0));
    if (range.multiplies && range.step == 1) {
      throw InputError{"the factor in \"{}\" must be 2 or more", text};
    }
  }
  return range;
}

void Counts::add(std::string_view text) {
  refuse_decimal_commas(text);
  std::vector<std::string> items;
  boost::split(items, text, [](char letter) { return letter == ','; });
  for (std::string& item : items) {
    boost::trim(item);
    if (item.size() > 1 && item[0] == '0' && item[1] != '.' && items.size() > 1) {
      throw InputError{"\"{}\": a comma separates counts, not thousands", text};
    }
    ranges_.push_back(Range::parse(item));
  }
}

std::vector<int> Counts::resolve(int max) const {
  std::vector<int> counts;
  for (const Range& range : ranges_) {
    // On a small device "8..max" is just its two ends, of which 8 will be skipped.
    const std::int64_t first = range.first.resolve(max);
    const std::int64_t last = range.last.resolve(max);
    if (last < first && range.first.relative) {
      throw InputError{"a range runs backwards here, from {} to {} of {}", first, last, max};
    }
    std::int64_t count = first;
    do {
      counts.push_back(static_cast<int>(count));
      count = range.multiplies ? count * range.step : count + range.step;
    } while (count < last);
    if (last != first) counts.push_back(static_cast<int>(last));
    if (std::ssize(counts) > most_points) {
      throw InputError{"the sweep is past the limit of {} points", most_points};
    }
  }
  std::ranges::sort(counts);
  counts.erase(std::ranges::unique(counts).begin(), counts.end());
  return counts;
}

}  // namespace smscale
