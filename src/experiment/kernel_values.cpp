#include "experiment/kernel_values.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "experiment/formula.hpp"
#include "model/point.hpp"
#include "support/errors.hpp"
#include "support/names.hpp"

namespace smscale {
namespace {

constexpr double any = std::numeric_limits<double>::max();

constexpr std::array<TypeFacts, 13> types{{
    {"bool", "bool", 1, 0, 2, 0},
    {"int8", "std::int8_t", 1, -0x1p7, 0x1p7, 0},
    {"uint8", "std::uint8_t", 1, 0, 0x1p8, 0},
    {"int16", "std::int16_t", 2, -0x1p15, 0x1p15, 0},
    {"uint16", "std::uint16_t", 2, 0, 0x1p16, 0},
    {"int32", "std::int32_t", 4, -0x1p31, 0x1p31, 0},
    {"uint32", "std::uint32_t", 4, 0, 0x1p32, 0},
    {"int64", "std::int64_t", 8, -0x1p63, 0x1p64, 0},
    {"uint64", "std::uint64_t", 8, 0, 0x1p64, 0},
    {"float16", "__half", 2, -65504, 65505, 2e-3},
    {"bfloat16", "__nv_bfloat16", 2, -3.38e38, 3.38e38, 2e-2},
    {"float32", "float", 4, -3.4e38, 3.4e38, 1e-5},
    {"float64", "double", 8, -any, any, 1e-12},
}};

/// C++ names count too, so that one parameter can fill both a template and a type.
constexpr std::array<std::pair<std::string_view, ScalarType>, 7> aliases{{
    {"half", ScalarType::float16},
    {"bf16", ScalarType::bfloat16},
    {"int", ScalarType::int32},
    {"unsigned", ScalarType::uint32},
    {"size_t", ScalarType::uint64},
    {"long long", ScalarType::int64},
    {"fp16", ScalarType::float16},
}};

/// `may_be_limit` is for the upper end of a range, which is left out.
Scalar scalar_of(const std::string& formula, const Params& values, ScalarType type,
                 bool may_be_limit = false) {
  const TypeFacts& facts = facts_of(type);
  Scalar scalar;
  if (facts.is_integer()) scalar.integer = evaluate_integer(formula, values);
  scalar.real =
      facts.is_integer() ? static_cast<double>(scalar.integer) : evaluate(formula, values);
  if (scalar.real < facts.least || scalar.real > facts.limit ||
      (scalar.real == facts.limit && !may_be_limit)) {
    throw InputError{"{} does not fit {}", scalar.real, facts.name};
  }
  return scalar;
}

std::array<std::uint32_t, 3> extent_of(const std::vector<std::string>& formulas,
                                       const Params& values, std::string_view what) {
  std::array<std::uint32_t, 3> extent{1, 1, 1};
  for (std::size_t i = 0; i < formulas.size(); ++i) {
    const std::uint64_t size = amount_of(formulas[i], values, what);
    const std::uint64_t most = i == 0 ? std::numeric_limits<std::int32_t>::max() : 65535;
    if (size < 1 || size > most) {
      throw InputError{R"({}: "{}" gives {}; it must be from 1 to {})", what, formulas[i], size,
                       most};
    }
    extent.at(i) = static_cast<std::uint32_t>(size);
  }
  return extent;
}

}  // namespace

const TypeFacts& facts_of(ScalarType type) { return types.at(static_cast<std::size_t>(type)); }

ScalarType type_of(const Datum& datum, const Params& values) {
  const std::string typed = fill_in(datum.type, values);
  for (const auto& [name, type] : aliases) {
    if (typed == name) return type;
  }
  std::vector<std::string> names;
  for (const TypeFacts& facts : types) {
    if (typed == facts.cpp_name) return static_cast<ScalarType>(names.size());
    names.emplace_back(facts.name);
  }
  try {
    return static_cast<ScalarType>(index_of(typed, names, "type"));
  } catch (const InputError& error) {
    throw InputError{
        "{} (a struct by value belongs in a workload file; `smscale profile` takes any arguments)",
        error.what()};
  }
}

std::uint64_t amount_of(const std::string& formula, const Params& values, std::string_view what) {
  return in_context(what, [&] {
    const std::int64_t amount = evaluate_integer(formula, values);
    if (amount < 0) throw InputError{"\"{}\" gives {}, which is below zero", formula, amount};
    return static_cast<std::uint64_t>(amount);
  });
}

DatumValues values_of(const Datum& datum, const Params& values) try {
  DatumValues result{.type = type_of(datum, values)};
  if (!datum.count.empty()) result.count = amount_of(datum.count, values, "count");
  if (result.count == 0) throw InputError{"its count is 0"};
  if (!datum.value.empty()) result.value = scalar_of(datum.value, values, result.type);
  if (datum.fill == Datum::Fill::random) {
    const TypeFacts& facts = facts_of(result.type);
    const std::string usual_high =
        fmt::format("{}", facts.is_integer() ? std::min(facts.limit, 100.0) : 1);
    result.low = scalar_of(datum.low.empty() ? "0" : datum.low, values, result.type);
    result.high =
        scalar_of(datum.high.empty() ? usual_high : datum.high, values, result.type, true);
    if (result.high.real <= result.low.real) throw InputError{"its range is empty"};
  }
  if (datum.fill == Datum::Fill::file) {
    std::error_code error;
    const std::uint64_t bytes = std::filesystem::file_size(datum.file, error);
    const std::uint64_t each = facts_of(result.type).bytes;
    if (error || bytes % each != 0 || bytes / each != result.count) {
      throw InputError{"{} must hold {} raw elements of {} bytes, but {}", datum.file, result.count,
                       each, error ? error.message() : fmt::format("has {} bytes", bytes)};
    }
  }
  return result;
} catch (const InputError& error) {
  throw InputError{"{}: {}", datum.name, error.what()};
}

std::uint64_t LaunchShape::threads() const { return std::uint64_t{block[0]} * block[1] * block[2]; }
std::uint64_t LaunchShape::blocks() const { return std::uint64_t{grid[0]} * grid[1] * grid[2]; }

Params workload_values(Params params, int device_sms) {
  for (const std::string_view axis : reserved_axes) params.erase(std::string{axis});
  params["device_sms"] = std::int64_t{device_sms};
  return params;
}

LaunchShape shape_of(const KernelSpec& kernel, Params values, int block_size, int sms) {
  LaunchShape shape;
  if (block_size != 0) values["block_size"] = std::int64_t{block_size};
  shape.block = extent_of(kernel.block, values, "block");
  if (block_size != 0 && std::cmp_not_equal(shape.threads(), block_size)) {
    throw InputError{"block: it has {} threads where block_size is {}", shape.threads(),
                     block_size};
  }
  values["block_size"] = static_cast<std::int64_t>(shape.threads());
  values["block_x"] = std::int64_t{shape.block[0]};
  values["block_y"] = std::int64_t{shape.block[1]};
  values["block_z"] = std::int64_t{shape.block[2]};
  values["sms"] = std::int64_t{sms};
  shape.grid = extent_of(kernel.grid, values, "grid");
  shape.shared_bytes = amount_of(kernel.shared_bytes, values, "shared_bytes");
  shape.launch_values = std::move(values);
  return shape;
}

void verify_formulas(const KernelSpec& kernel, const Params& params, int block_size,
                     int device_sms) {
  const Params values = workload_values(params, device_sms);
  const LaunchShape shape = shape_of(kernel, values, block_size, device_sms);
  amount_of(kernel.bytes, values, "bytes");
  amount_of(kernel.flops, values, "flops");
  for (const Datum& argument : kernel.args) values_of(argument, shape.launch_values);
  for (const Datum& symbol : kernel.symbols) values_of(symbol, values);
}

}  // namespace smscale
