#include "report/figures/traces.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "model/axes.hpp"
#include "report/figures/layout.hpp"

namespace smscale {
namespace {

constexpr double least_span_for_logarithms = 16;
constexpr std::size_t most_numbers_ticked_as_measured = 24;
constexpr double narrowest_category = 60;

/// Takes the axis out of `setup`.
std::optional<Value> extract(Setup& setup, std::string_view axis) {
  if (axis == block_size_axis) {
    const std::int64_t threads = std::exchange(setup.block_size, 0);
    return threads == 0 ? std::nullopt : std::optional<Value>{threads};
  }
  const auto found = setup.params.find(axis);
  if (found == setup.params.end()) return {};
  return std::move(setup.params.extract(found).mapped());
}

bool is_number(const Value& value) {
  return std::holds_alternative<std::int64_t>(value) || std::holds_alternative<double>(value);
}

double number_of(const Value& value) {
  const auto* integer = std::get_if<std::int64_t>(&value);
  return integer != nullptr ? static_cast<double>(*integer) : std::get<double>(value);
}

/// Numbers by their value, whether whole or not.
bool is_less(const Value& a, const Value& b) {
  return is_number(a) && is_number(b) ? number_of(a) < number_of(b) : a < b;
}

bool is_power_of_two(double number) {
  return number > 0 && number == std::exp2(std::round(std::log2(number)));
}

bool sweeps_sms(const Curve& curve) {
  return std::ranges::count_if(curve.records, [](const Record* record) {
           return record->point.role != Role::reference;
         }) > 1;
}

}  // namespace

bool has_axis(const Curve& curve, std::string_view axis) {
  return axis == block_size_axis ? curve.setup.block_size != 0 : curve.setup.params.contains(axis);
}

std::optional<std::string> other_x_axis(const std::vector<Curve>& curves, const RunInfo& info) {
  const bool is_used = std::ranges::any_of(curves, [&](const Curve& curve) {
    return !curve.points.empty() && has_axis(curve, info.plot_x);
  });
  return is_used ? std::optional{info.plot_x} : std::nullopt;
}

std::vector<Trace> traces_of(const Curves& curves, std::string_view axis) {
  std::map<std::pair<const DeviceInfo*, Setup>, std::size_t> ranks;
  // By the count asked for: a small problem that reaches fewer SMs still belongs to its line.
  std::map<std::pair<std::size_t, int>, Trace> by_rank_and_count;
  for (const Curve* curve : curves) {
    Curve rest{.setup = curve->setup, .device = curve->device, .unit = curve->unit};
    const std::optional<Value> x = extract(rest.setup, axis);
    if (!x && sweeps_sms(*curve)) continue;
    const std::size_t rank =
        ranks.try_emplace({rest.device, rest.setup}, ranks.size()).first->second;
    for (const Record* record : curve->records) {
      Trace& trace = by_rank_and_count[{rank, record->point.sms_requested}];
      if (trace.stops.empty()) trace.rest = rest;
      const std::optional<CurvePoint> point = curve->point_of(*record);
      trace.stops.push_back({x, curve, record, point});
      if (point) trace.sms = std::max(trace.sms, point->sms);
    }
  }
  std::vector<Trace> traces;
  for (auto& [identity, trace] : by_rank_and_count) {
    if (trace.sms > 0) traces.push_back(std::move(trace));
  }
  return traces;
}

Scale::Scale(std::span<const Trace> traces, std::string_view name, double width) {
  std::set<Value, decltype(&is_less)> values{is_less};
  for (const Trace& trace : traces) {
    for (const Trace::Stop& stop : trace.stops) {
      if (stop.x) values.insert(*stop.x);
    }
  }
  values_.assign(values.begin(), values.end());
  is_numeric_ = values_.size() > 1 && std::ranges::all_of(values_, is_number);

  const std::string title{name == block_size_axis ? "Block size (threads)" : name};
  const double low = place_of(values_.front());
  const double high = place_of(values_.back());
  if (is_numeric_ && low > 0 && high >= least_span_for_logarithms * low) {
    axis_ = log_axis(title, low, high);
  } else {
    const double room = is_numeric_ ? 0.04 * (high - low) : 0.5;
    axis_ = {.title = title, .low = low - room, .high = high + room};
  }
  const bool has_unit = display(name, values_.back()) != to_text(values_.back());
  if (!is_numeric_ || has_unit || values_.size() <= most_numbers_ticked_as_measured) {
    add_ticks(name, width);
  }
}

double Scale::place_of(const Value& value) const {
  if (is_numeric_) return number_of(value);
  return static_cast<double>(std::ranges::lower_bound(values_, value, is_less) - values_.begin());
}

/// One at each value that has room for its text, with powers of two served first.
void Scale::add_ticks(std::string_view name, double width) {
  const auto along = [&](double at) { return axis_.logarithmic ? std::log(at) : at; };
  const auto pixels_between = [&](const Tick& a, const Tick& b) {
    return width * std::abs(along(a.at) - along(b.at)) / (along(axis_.high) - along(axis_.low));
  };
  const double room = std::max(width / static_cast<double>(values_.size()), narrowest_category);
  std::vector<Tick> ticks;
  for (const Value& value : values_) {
    std::string text = display(name, value);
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
