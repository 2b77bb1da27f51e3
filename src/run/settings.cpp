#include "run/settings.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace smscale {
namespace {

// NOLINTBEGIN(misc-no-recursion): as deep as Python's own recursion went.
Field field_of(const std::string& key, const Json& json) {
  std::vector<Field> parts;
  if (json.is_structured()) {
    for (const auto& [name, part] : json.items()) {
      parts.push_back(field_of(json.is_array() ? key : name, part));
    }
  }
  if (json.is_object()) return {key, Field::Table{std::move(parts)}};
  if (json.is_array()) return {key, Field::List{std::move(parts)}};
  return {key, read_value(json)};
}

/// For run.json and the report, in the form of an experiment file.
std::string text_of(const Json& value) {
  if (!value.is_structured()) return dump(value);
  std::vector<std::string> parts;
  for (const auto& [key, part] : value.items()) {
    if (value.is_array()) {
      parts.push_back(text_of(part));
    } else if (part.is_object()) {
      if (!part.empty()) parts.push_back(fmt::format("[{}]\n{}", key, text_of(part)));
    } else if (part.is_array() && !part.empty() && part.front().is_object()) {
      for (const Json& table : part)
        parts.push_back(fmt::format("\n[[{}]]\n{}", key, text_of(table)));
    } else {
      parts.push_back(fmt::format("{} = {}\n", key, text_of(part)));
    }
  }
  return value.is_array() ? fmt::format("[{}]", fmt::join(parts, ", "))
                          : fmt::format("{}", fmt::join(parts, ""));
}
// NOLINTEND(misc-no-recursion)

}  // namespace

Experiment experiment_from(const Json& settings, std::string_view origin, const Catalog& catalog,
                           const Overrides& overrides) {
  return make_experiment(field_of("", settings), fmt::format("# {}\n{}", origin, text_of(settings)),
                         {}, catalog, overrides);
}

}  // namespace smscale
