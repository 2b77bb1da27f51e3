#include "analysis/captions.hpp"

#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

namespace smscale {
namespace {

/// Each axis's name, and this curve's value in words.
std::vector<std::pair<std::string, std::string>> axes_of(const Curve& curve) {
  const Setup& setup = curve.setup;
  std::vector<std::pair<std::string, std::string>> axes;
  for (const auto& [name, value] : setup.params) {
    axes.emplace_back("params." + name, fmt::format("{} {}", name, display(name, value)));
  }
  axes.emplace_back("limiter", setup.limiter == LimiterKind::none ? std::string_view{"no limiter"}
                                                                  : name_of(setup.limiter));
  if (takes_placement(setup.limiter)) axes.emplace_back("placement", setup.placement.text());
  if (setup.block_size != 0) {
    axes.emplace_back("block_size", fmt::format("{} thread{}", setup.block_size,
                                                setup.block_size == 1 ? "" : "s"));
  }
  const DeviceInfo& device = *curve.device;
  axes.emplace_back("device", device.uuid.empty()
                                  ? device.name
                                  : fmt::format("{} {}", device.name, device.uuid.substr(0, 12)));
  return axes;
}

}  // namespace

std::vector<std::string> distinctions(std::span<const Curve* const> curves) {
  std::map<std::string, std::map<std::string, std::set<std::string>>> values_by_label_and_axis;
  for (const Curve* curve : curves) {
    auto& values = values_by_label_and_axis[curve->setup.label];
    for (auto& [axis, value] : axes_of(*curve)) values[axis].insert(std::move(value));
  }
  std::vector<std::string> texts;
  for (const Curve* curve : curves) {
    auto& values = values_by_label_and_axis[curve->setup.label];
    std::vector<std::string> parts;
    for (auto& [axis, value] : axes_of(*curve)) {
      if (values[axis].size() > 1) parts.push_back(std::move(value));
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

std::vector<const Curve*> pointers_to(const std::vector<Curve>& curves) {
  std::vector<const Curve*> pointers;
  pointers.reserve(curves.size());
  for (const Curve& curve : curves) pointers.push_back(&curve);
  return pointers;
}

}  // namespace smscale
