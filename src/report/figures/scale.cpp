#include "report/figures/scale.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "report/figures/layout.hpp"

namespace smscale {
namespace {

constexpr double least_span_for_logarithms = 16;
constexpr std::size_t most_numbers_ticked_as_measured = 24;
constexpr double narrowest_category = 60;

bool is_number(const Value& value) {
  return std::holds_alternative<std::int64_t>(value) || std::holds_alternative<double>(value);
}

/// A double would merge large integers.
long double number_of(const Value& value) {
  const auto* integer = std::get_if<std::int64_t>(&value);
  return integer != nullptr ? static_cast<long double>(*integer) : std::get<double>(value);
}

/// Numbers by their value, whether whole or not.
bool is_less(const Value& a, const Value& b) {
  return is_number(a) && is_number(b) ? number_of(a) < number_of(b) : a < b;
}

/// Whether gnuplot's arithmetic, and the digits in a script, can place these ascending numbers.
bool fit_on_an_axis(const std::vector<Value>& values) {
  constexpr double largest = 1e100;
  constexpr double least_relative_span = 1e-6;
  const long double low = number_of(values.front());
  const long double high = number_of(values.back());
  const long double size = std::max(-low, high);
  return size < largest && (low > 0 ? low : size) > 1 / largest &&
         high - low > least_relative_span * size;
}

bool is_power_of_two(double number) {
  return number > 0 && number == std::exp2(std::round(std::log2(number)));
}

}  // namespace

Scale::Scale(const Curves& curves, const Axis& along, double width) {
  std::set<Value, decltype(&is_less)> values{is_less};
  for (const Curve* curve : curves) {
    for (const Record* record : curve->records) {
      if (const auto value = along.value_in(record->point.setup)) values.insert(*value);
    }
  }
  values_.assign(values.begin(), values.end());
  const bool are_numbers = values_.size() > 1 && std::ranges::all_of(values_, is_number);
  is_numeric_ = are_numbers && fit_on_an_axis(values_);

  std::string title = along.name == block_size_axis ? "Block size (threads)" : along.name;
  if (are_numbers && !is_numeric_) title += ", not to scale";
  const double low = place_of(values_.front());
  const double high = place_of(values_.back());
  if (is_numeric_ && low > 0 && high >= least_span_for_logarithms * low) {
    axis_ = log_axis(title, low, high);
  } else {
    const double room = is_numeric_ ? 0.04 * (high - low) : 0.5;
    axis_ = {.title = title, .low = low - room, .high = high + room};
  }
  axis_.has_names = !are_numbers;
  const bool has_unit = along.unit != Unit::none;
  if (!is_numeric_ || has_unit || values_.size() <= most_numbers_ticked_as_measured) {
    add_ticks(along, width);
  }
}

double Scale::place_of(const Value& value) const {
  if (is_numeric_) return static_cast<double>(number_of(value));
  return static_cast<double>(std::ranges::lower_bound(values_, value, is_less) - values_.begin());
}

/// One at each value that has room for its text, powers of two first.
void Scale::add_ticks(const Axis& along, double width) {
  const auto pixels_between = [&](const Tick& a, const Tick& b) {
    return width * std::abs(share_along(axis_, a.at) - share_along(axis_, b.at));
  };
  const double room = std::max(width / static_cast<double>(values_.size()), narrowest_category);
  std::vector<Tick> ticks;
  for (const Value& value : values_) {
    std::string text = along.text(value);
    if (!is_number(value) && !text.empty()) text = wrapped(text, 12, room - 20, 1).front();
    ticks.push_back({place_of(value), std::move(text)});
  }
  // Just two numbers on one spot, such as 32 and 33, share a tick.
  const auto on_one_spot = [&](std::size_t i) {
    return is_numeric_ && i > 0 && i < ticks.size() && pixels_between(ticks[i - 1], ticks[i]) < 4;
  };
  for (std::size_t i = 1; i < ticks.size(); ++i) {
    if (on_one_spot(i) && !on_one_spot(i - 1) && !on_one_spot(i + 1)) {
      ticks[i - 1].text += '/' + ticks[i].text;
    }
  }
  if (is_numeric_) std::ranges::stable_partition(ticks, is_power_of_two, &Tick::at);

  axis_.ticks.clear();
  for (const Tick& tick : ticks) {
    const bool has_room = std::ranges::all_of(axis_.ticks, [&](const Tick& other) {
      return pixels_between(tick, other) >= (text_width(tick.text + other.text, 12) / 2) + 6;
    });
    if (has_room) axis_.ticks.push_back(tick);
  }
  std::ranges::sort(axis_.ticks, {}, &Tick::at);
}

}  // namespace smscale
