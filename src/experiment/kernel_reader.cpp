#include <algorithm>
#include <cmath>

#include <boost/algorithm/string/predicate.hpp>

#include "experiment/formula_reader.hpp"
#include "experiment/kernel_values.hpp"
#include "experiment/readers.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

/// Text that reads as a size, such as "1GiB", is that number; other text is for {names}.
Value read_param_value(const Field& field) {
  Value value = field.value();
  if (const auto* real = std::get_if<double>(&value);
      real != nullptr && std::abs(*real) < 0x1p53 && *real == std::floor(*real)) {
    return static_cast<std::int64_t>(*real);
  }
  if (!field.is_text()) return value;
  if (field.text().find_first_of("0123456789") == 0) return field.parsed(parse_bytes);
  if (field.text().find_first_of("\n\r") != std::string::npos) field.fail("it must be one line");
  return value;
}

void read_check(const Field& table, KernelSpec& kernel, const Description& description) {
  const auto check = table.find("check");
  kernel.check = !check || check->flag();
  const auto setting = [&](const char* key, auto parser, double limit, auto& to) {
    const auto field = table.find(key);
    if (!field) return;
    if (!kernel.check) field->fail("no effect: check is false");
    const auto value = field->parsed(parser);
    if (value < 0 || static_cast<double>(value) >= limit)
      field->fail(fmt::format("it must be from 0 to below {}", limit));
    to = static_cast<std::remove_reference_t<decltype(to)>>(value);
  };
  const auto fraction = [](std::string_view text) {
    return text.ends_with('%') ? parse_percent(text) : parse_number(text);
  };
  setting("tolerance", fraction, 1, kernel.tolerance);
  setting("absolute_tolerance", parse_number, 1e30, kernel.absolute_tolerance);
  setting("reference_block_size", parse_integer, most_threads + 1, kernel.reference_block_size);
  if (const auto field = table.find("reference_block_size");
      field && !description.takes_block_size) {
    field->fail("no effect: the block does not depend on block_size");
  }

  const bool has_output = std::ranges::any_of(kernel.args, &Datum::output);
  if (kernel.check && !has_output) {
    table.fail(
        "no argument has output = true, so nothing could be checked; mark one, or add "
        "check = false");
  }
}

}  // namespace

std::vector<std::string> read_params(const std::vector<Field>& fields, Value (*read)(const Field&),
                                     WorkloadEntry& entry) {
  std::vector<std::string> names;
  for (const Field& field : fields) {
    const std::string& name = field.key();
    if (!is_identifier(name)) field.fail("a parameter's name has letters, digits and _ alone");
    if (std::ranges::count(reserved_axes, name) != 0 || name == "random" ||
        std::ranges::count(for_the_launch, name) != 0) {
      field.fail("smscale uses this name itself; choose another");
    }
    Axis& axis = entry.axes.emplace_back(Axis{name});
    for (const Field& item : field.items()) {
      const Value& value = entry.params[name].emplace_back(read(item));
      const bool is_size = item.is_text() && std::holds_alternative<std::int64_t>(value);
      if (is_size && boost::iends_with(item.text(), "B")) axis.unit = Unit::bytes;
    }
    names.push_back(name);
  }
  return names;
}

Field required(const Field& table, std::string_view key, std::string_view example) {
  const auto field = table.find(key);
  if (!field) table.fail(fmt::format("it needs {} = {}", key, example));
  return *field;
}

const std::vector<std::string> kernel_keys{"kernel",
                                           "params",
                                           "grid",
                                           "block",
                                           "cluster",
                                           "cooperative",
                                           "shared_bytes",
                                           "bytes",
                                           "flops",
                                           "per_run",
                                           "args",
                                           "symbols",
                                           "check",
                                           "tolerance",
                                           "absolute_tolerance",
                                           "reference_block_size"};

void refuse_workload_file_keys(const Field& table) {
  for (const char* key : {"kernel", "kernels", "loop", "repeat", "iterations"}) {
    const auto field = table.find(key);
    if (field && (field->key() != "kernel" || field->is_list())) {
      field->fail(
          fmt::format("a host loop, or more than one kernel, {}", belongs_in_a_launch_workload));
    }
  }
}

void read_kernel(const Field& table, const fs::path& folder, Source& source, WorkloadEntry& entry) {
  const auto params_table = table.find("params");
  const std::vector<Field> params = params_table ? params_table->entries() : std::vector<Field>{};
  FormulaReader reader{read_params(params, read_param_value, entry)};
  KernelSpec& kernel = source.kernel.emplace();

  const auto block = table.find("block");
  kernel.block =
      block ? reader.extent(*block, for_the_block) : std::vector<std::string>{"block_size"};
  const Field name = required(table, "kernel", "\"name\"");
  entry.description = {.name = name.text(),
                       .takes_block_size = !block || reader.uses("block_size"),
                       .shape = Shape::launch};

  kernel.name = reader.pattern(name, name.text(), for_the_code);
  for (const auto& [macro, value] : source.defines) {
    reader.pattern(required(table, "defines", ""), value, for_the_code);
  }
  kernel.grid = reader.extent(required(table, "grid", "\"ceil(n / block_size)\""), for_the_launch);
  if (const auto field = table.find("cluster")) {
    kernel.cluster = reader.extent(*field, for_the_code);
  }
  if (const auto field = table.find("cooperative")) kernel.cooperative = field->flag();
  if (const auto field = table.find("shared_bytes")) {
    kernel.shared_bytes = reader.formula(*field, for_the_launch);
  }
  if (const auto field = table.find("bytes"))
    kernel.bytes = reader.formula(*field, for_the_workload);
  if (const auto field = table.find("flops"))
    kernel.flops = reader.formula(*field, for_the_workload);
  if (const auto field = table.find("per_run")) {
    if (!field->is_table() || field->entries().size() != 1) {
      field->fail(R"(it counts one kind of thing, as in { tokens = "batch * length" })");
    }
    const Field count = field->entries().front();
    kernel.things = count.key();
    kernel.per_run = reader.formula(count, for_the_workload);
  }
  if (const auto args = table.find("args"))
    kernel.args = read_arguments(args->items(), folder, reader);
  if (const auto symbols = table.find("symbols")) {
    for (const Field& item : symbols->items())
      kernel.symbols.push_back(read_symbol(item, folder, reader));
  }
  read_check(table, kernel, entry.description);

  for (const Field& param : params) {
    if (!reader.uses(param.key())) param.fail("no effect: no formula or {name} uses it");
  }
}

}  // namespace smscale
