#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/point.hpp"

namespace smscale {

enum class Unit : std::uint8_t { none, bytes };
template <>
inline constexpr std::array<std::string_view, 2> enum_names<Unit>{"none", "bytes"};

/// Something in which points differ: the SM count, the block size, or an entry of Setup::params.
struct Axis {
  std::string name;
  Unit unit = Unit::none;
  bool follows_device = false;  ///< its default is fitted to the device, as an array's size is

  static Axis of(const Parameter& parameter);

  [[nodiscard]] bool is_sms() const { return name == sms_axis; }
  /// None for a workload that lacks the axis, and for the SM count, which is no part of a setup.
  [[nodiscard]] std::optional<Value> value_in(const Setup& setup) const;
  [[nodiscard]] Setup removed_from(Setup setup) const;
  /// For people, as "1 GiB".
  [[nodiscard]] std::string text(const Value& value) const;

  bool operator==(const Axis&) const = default;
};

/// What an experiment says of its axes.
struct Axes {
  std::string x{sms_axis};  ///< of the figures
  std::vector<Axis> declared{};

  /// One that is not declared has no unit.
  [[nodiscard]] Axis named(std::string_view name) const;
  [[nodiscard]] Axis x_axis() const { return named(x); }
  /// Where two workloads give one name different units, it has none.
  void declare(const Axis& axis);

  bool operator==(const Axes&) const = default;
};

}  // namespace smscale
