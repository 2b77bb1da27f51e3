#include "kernels/signatures.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "experiment/kernel_values.hpp"

namespace smscale {
namespace {

/// One name for each type of the arguments, such as `long long` for every int64.
using Dialect = std::map<ScalarType, std::string_view>;

/// The first has the usual names.
std::vector<Dialect> dialects_of(const KernelSpec& kernel, const Params& values) {
  std::vector<Dialect> all(1);
  for (const Datum& argument : kernel.args) {
    if (argument.kind == Datum::Kind::null) continue;
    const ScalarType type = type_of(argument, values);
    if (all[0].contains(type)) continue;
    const TypeFacts& facts = facts_of(type);
    for (Dialect& dialect : all) dialect[type] = facts.cpp_name;
    if (facts.other_cpp_name.empty()) continue;
    for (Dialect dialect : std::vector<Dialect>(all)) {
      dialect[type] = facts.other_cpp_name;
      all.push_back(std::move(dialect));
    }
  }
  return all;
}

/// An output is written, unless that happens through a second pointer to it.
bool may_be_const(const KernelSpec& kernel, std::size_t position) {
  return !kernel.args[position].output || std::ranges::any_of(kernel.args, [&](const Datum& other) {
    return other.kind == Datum::Kind::same_buffer && other.same_as == position;
  });
}

std::string signature_of(const KernelSpec& kernel, const Params& values, const Dialect& dialect,
                         std::string_view null_element) {
  std::vector<std::string> types;
  for (const Datum& argument : kernel.args) {
    const std::string_view name =
        argument.kind == Datum::Kind::null ? null_element : dialect.at(type_of(argument, values));
    if (argument.kind == Datum::Kind::scalar) {
      types.emplace_back(name);
    } else if (may_be_const(kernel, types.size())) {
      types.push_back(fmt::format("smscale::wrapper::MaybeConst<{}>", name));
    } else {
      types.push_back(fmt::format("{}*", name));
    }
  }
  return fmt::format("smscale::wrapper::Signature<{}>{{}}", fmt::join(types, ", "));
}

}  // namespace

std::string given_types(const KernelSpec& kernel, const Params& values) {
  std::vector<std::string> types;
  types.reserve(kernel.args.size());
  for (const Datum& argument : kernel.args) {
    types.push_back(argument.kind == Datum::Kind::null
                        ? "std::nullptr_t"
                        : std::string{facts_of(type_of(argument, values)).cpp_name});
    if (argument.kind == Datum::Kind::buffer || argument.kind == Datum::Kind::same_buffer) {
      types.back() += '*';
    }
  }
  return fmt::format("{}", fmt::join(types, ", "));
}

std::vector<std::string> possible_signatures(const KernelSpec& kernel, const Params& values) {
  std::vector<std::string> all;
  for (const Dialect& dialect : dialects_of(kernel, values)) {
    // A null has no type of its own, so it is tried as a pointer to each of these.
    std::vector<std::string_view> null_elements;
    for (const Datum& argument : kernel.args) {
      if (argument.kind != Datum::Kind::buffer) continue;
      null_elements.push_back(dialect.at(type_of(argument, values)));
    }
    null_elements.insert(null_elements.end(), {"float", "int", "void"});
    for (const std::string_view element : null_elements) {
      std::string signature = signature_of(kernel, values, dialect, element);
      if (std::ranges::count(all, signature) == 0) all.push_back(std::move(signature));
    }
  }
  return all;
}

}  // namespace smscale
