#include "model/axis.hpp"

#include <algorithm>

namespace smscale {

Axis Axis::of(const Parameter& parameter) {
  const bool is_bytes = parameter.kind == Parameter::Kind::bytes;
  return {parameter.name, is_bytes ? Unit::bytes : Unit::none, !parameter.fallback};
}

std::optional<Value> Axis::value_in(const Setup& setup) const {
  if (name == block_size_axis) {
    return setup.block_size == 0 ? std::nullopt : std::optional<Value>{setup.block_size};
  }
  const auto found = setup.params.find(name);
  return found == setup.params.end() ? std::nullopt : std::optional{found->second};
}

Setup Axis::removed_from(Setup setup) const {
  if (name == block_size_axis) {
    setup.block_size = 0;
  } else {
    setup.params.erase(name);
  }
  return setup;
}

std::string Axis::text(const Value& value) const {
  const auto* count = std::get_if<std::int64_t>(&value);
  const bool has_unit = unit == Unit::bytes && count != nullptr && *count >= 0;
  return has_unit ? format_bytes(static_cast<std::uint64_t>(*count)) : to_text(value);
}

Axis Axes::named(std::string_view name) const {
  const auto found = std::ranges::find(declared, name, &Axis::name);
  return found != declared.end() ? *found : Axis{std::string{name}};
}

void Axes::declare(const Axis& axis) {
  const auto known = std::ranges::find(declared, axis.name, &Axis::name);
  if (known == declared.end()) {
    declared.push_back(axis);
    return;
  }
  if (known->unit != axis.unit) known->unit = Unit::none;
  known->follows_device |= axis.follows_device;
}

}  // namespace smscale
