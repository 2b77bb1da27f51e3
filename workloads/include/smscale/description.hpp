#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace smscale {

using Value = std::variant<bool, std::int64_t, double, std::string>;
using Params = std::map<std::string, Value, std::less<>>;

/// A setting of a workload that an experiment can give, or sweep with a list.
struct Parameter {
  enum class Kind : std::uint8_t { count, bytes, number, flag, choice };

  std::string name{};
  std::string help{};
  Kind kind = Kind::count;
  /// Empty for an array's size, which the planner fits to the device.
  std::optional<Value> fallback{};
  /// Takes the place of `fallback` under --device cpu.
  std::optional<Value> cpu_fallback{};
  double least = 1;
  double most = std::numeric_limits<double>::infinity();
  std::vector<std::string> choices{};

  [[nodiscard]] Parameter on_cpu(std::int64_t value) && {
    cpu_fallback = value;
    return std::move(*this);
  }

  [[nodiscard]] Parameter between(double new_least, double new_most) && {
    least = new_least;
    most = new_most;
    return std::move(*this);
  }
};

namespace parameter {

/// `size`, in bytes. Its default is many times the device's last cache, and fits its memory.
inline Parameter array_size(std::string help = "bytes of each array") {
  return {.name = "size", .help = std::move(help), .kind = Parameter::Kind::bytes};
}

inline Parameter bytes(std::string name, std::int64_t fallback, std::string help) {
  return {std::move(name), std::move(help), Parameter::Kind::bytes, fallback};
}

inline Parameter count(std::string name, std::int64_t fallback, std::string help) {
  return {std::move(name), std::move(help), Parameter::Kind::count, fallback};
}

inline Parameter number(std::string name, double fallback, std::string help) {
  Parameter result{std::move(name), std::move(help), Parameter::Kind::number, fallback};
  result.least = -result.most;
  return result;
}

/// Off by default.
inline Parameter flag(std::string name, std::string help) {
  return {std::move(name), std::move(help), Parameter::Kind::flag, false};
}

/// The first choice is the default.
inline Parameter choice(std::string name, std::vector<std::string> choices, std::string help) {
  Parameter result{std::move(name), std::move(help), Parameter::Kind::choice, choices.at(0)};
  result.choices = std::move(choices);
  return result;
}

}  // namespace parameter

enum class Shape : std::uint8_t {
  tile,    ///< gives the body that one block runs on one tile
  launch,  ///< is given a stream, and launches what it likes
};

/// What a point's output was held against.
enum class Check : std::uint8_t {
  none,
  expected,          ///< values that the workload works out in a simpler way
  reference_launch,  ///< the output of the same kernel in one ordinary launch
};

/// What the planner knows of a workload.
struct Description {
  std::string name{};
  std::string summary{};
  std::vector<Parameter> parameters{};
  /// False for a library call, or a kernel written for one block size.
  bool takes_block_size = true;
  Check check = Check::expected;

  // SMSCALE_WORKLOAD fills in the rest.
  Shape shape = Shape::tile;
  bool runs_on_host = false;
  std::string fingerprint{};  ///< changes with the code
};

}  // namespace smscale
