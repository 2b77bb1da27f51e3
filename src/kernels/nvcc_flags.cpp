#include "kernels/nvcc_flags.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include <fmt/format.h>

namespace smscale {
namespace {

/// One name for all options that make the same choice; empty for those that add up.
std::string_view choice_of(std::string_view option) {
  static const std::map<std::string_view, std::string_view> choices{
      {"-arch", "target"},    {"--gpu-architecture", "target"},
      {"-gencode", "target"}, {"--generate-code", "target"},
      {"-std", "dialect"},    {"--std", "dialect"},
      {"-ccbin", "host"},     {"--compiler-bindir", "host"}};
  const auto found = choices.find(option.substr(0, option.find('=')));
  return found != choices.end() ? found->second : "";
}

}  // namespace

std::string target_option(std::string_view gpu, const std::vector<int>& known) {
  // Not -arch, which adds the PTX of the plain target, where wgmma does not compile.
  const auto machine_code = [](std::string_view name) {
    return fmt::format("-gencode=arch=compute_{0},code=sm_{0}", name);
  };
  const std::string_view name = gpu.substr(gpu.find('_') + 1);
  int number = 0;
  const char* const end = std::to_address(name.end());
  if (std::from_chars(std::to_address(name.begin()), end, number).ptr != end)
    return machine_code(name);

  int nearest = 0;
  for (const int one : known) {
    if (one <= number) nearest = std::max(nearest, one);
  }
  if (nearest != 0 && nearest != number) {
    return fmt::format("-gencode=arch=compute_{0},code=compute_{0}", nearest);
  }
  return machine_code(fmt::format("{}{}", number, number >= 90 ? "a" : ""));
}

std::vector<std::string> not_replaced(std::vector<std::string> defaults,
                                      const std::vector<std::string>& users) {
  std::erase_if(defaults, [&](const std::string& option) {
    const std::string_view choice = choice_of(option);
    return !choice.empty() && std::ranges::count(users, choice, choice_of) != 0;
  });
  // nvcc refuses link-time optimization beside -gencode.
  if (std::ranges::count(users, "-dlto") + std::ranges::count(users, "--dlink-time-opt") > 0) {
    for (std::string& option : defaults) {
      if (option.starts_with("-gencode=")) option = "-arch" + option.substr(option.rfind('='));
    }
  }
  return defaults;
}

}  // namespace smscale
