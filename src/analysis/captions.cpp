#include "analysis/captions.hpp"

#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace smscale {
namespace {

constexpr std::size_t letters_of_a_uuid = 12;  // "GPU-" and its first group

/// A curve's value on one axis, in words. A caption has it only if another curve has another
/// value under the same `scope` and `axis`.
struct Feature {
  std::string scope;
  std::string axis;
  std::string text;
  bool is_unusual = false;  ///< so a caption has it in any case
};

std::vector<Feature> features_of(const Curve& curve) {
  const Setup& setup = curve.setup;
  std::vector<Feature> features;
  const auto add = [&](std::string axis, std::string_view text) {
    features.push_back({setup.label, std::move(axis), std::string{text}});
  };
  for (const auto& [name, value] : setup.flat_params()) {
    add("params." + name, fmt::format("{} {}", name, curve.axes->named(name).text(value)));
    features.back().is_unusual = name == pressure_axis && has_pressure(curve);
  }
  add("limiter", traits_of(setup.limiter).takes_count ? name_of(setup.limiter) : "no limiter");
  if (traits_of(setup.limiter).takes_placement) add("placement", setup.placement.text());
  if (setup.block_size != 0) add("block_size", counted(setup.block_size, "thread"));

  // Devices are compared across labels too, and only what differs is named.
  const DeviceInfo& device = *curve.device;
  const std::string card = device.name + device.uuid;
  features.push_back({"", "model", device.name});
  features.push_back({device.name, "card", device.uuid.substr(0, letters_of_a_uuid)});
  features.push_back({card, "size", fmt::format("of {}", count_text(device.sms, curve))});
  features.push_back({card, "driver", "CUDA " + device.driver_version});
  return features;
}

}  // namespace

std::vector<std::string> distinctions(std::span<const Curve* const> curves) {
  std::map<std::pair<std::string, std::string>, std::set<std::string>> values;
  for (const Curve* curve : curves) {
    for (auto& [scope, axis, text, is_unusual] : features_of(*curve))
      values[{scope, axis}].insert(std::move(text));
  }
  std::vector<std::string> texts;
  for (const Curve* curve : curves) {
    std::vector<std::string> parts;
    for (auto& [scope, axis, text, is_unusual] : features_of(*curve)) {
      if (is_unusual || values[{scope, axis}].size() > 1) parts.push_back(std::move(text));
    }
    texts.push_back(fmt::format("{}", fmt::join(parts, ", ")));
  }
  return texts;
}

std::vector<std::string> captions(std::span<const Curve* const> curves) {
  std::vector<std::string> texts = distinctions(curves);
  for (std::size_t i = 0; i < texts.size(); ++i) {
    texts[i] = curves[i]->setup.label + (texts[i].empty() ? "" : ", " + texts[i]);
  }
  return texts;
}

}  // namespace smscale
