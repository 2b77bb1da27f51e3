#include "experiment/kernel_values.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "experiment/formula.hpp"
#include "experiment/npy.hpp"
#include "model/per_run.hpp"
#include "model/point.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace {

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

void verify_file(const Datum& datum, const DatumValues& contents) {
  const TypeFacts& type = facts_of(contents.type);
  if (datum.header_bytes != 0 && !dtype_holds(datum.dtype, type)) {
    throw InputError{
        R"({} holds NumPy's type "{}", which is not {}; change the type, or the array)", datum.file,
        datum.dtype, type.name};
  }
  std::error_code error;
  const std::uint64_t bytes = std::filesystem::file_size(datum.file, error) - datum.header_bytes;
  if (error || bytes % type.bytes != 0 || bytes / type.bytes != contents.count) {
    throw InputError{"{} must hold {} elements of {} bytes, but {}", datum.file, contents.count,
                     type.bytes,
                     error ? error.message() : fmt::format("has {} bytes of data", bytes)};
  }
}

}  // namespace

ScalarType type_of(const Datum& datum, const Params& values) {
  const std::string typed = fill_in(datum.type, values);
  try {
    return scalar_type_named(typed);
  } catch (const InputError& error) {
    throw InputError{
        "{} (a buffer has the type of its numbers, as float32 for float4; a struct by value, or an "
        "array of pointers, {})",
        error.what(), belongs_in_a_launch_workload};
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
    const std::string usual_high = fmt::format(
        "{}", facts.is_integer() ? std::min(static_cast<double>(facts.largest) + 1, 100.0) : 1);
    result.low = scalar_of(datum.low.empty() ? "0" : datum.low, values, result.type);
    result.high =
        scalar_of(datum.high.empty() ? usual_high : datum.high, values, result.type, true);
    if (result.high.real <= result.low.real) throw InputError{"its range is empty"};
    if (std::isinf(result.high.real - result.low.real)) throw InputError{"its range is too wide"};
  }
  if (datum.fill == Datum::Fill::file) verify_file(datum, result);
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
  shape.cluster = extent_of(kernel.cluster, values, "cluster");
  for (std::size_t i = 0; i < kernel.cluster.size(); ++i) {
    if (shape.grid.at(i) % shape.cluster.at(i) == 0) continue;
    throw InputError{"grid: {} blocks are no whole number of clusters of {}", shape.grid.at(i),
                     shape.cluster.at(i)};
  }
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
  if (!kernel.per_run.empty()) checked_per_run(kernel.things, evaluate(kernel.per_run, values));
  for (const Datum& argument : kernel.args) {
    if (argument.kind != Datum::Kind::null) values_of(argument, shape.launch_values);
  }
  for (const Datum& symbol : kernel.symbols) values_of(symbol, values);
}

}  // namespace smscale
