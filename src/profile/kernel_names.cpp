#include "profile/kernel_names.hpp"

#include <array>
#include <map>
#include <set>

#include <boost/core/demangle.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/short_name.hpp"
#include "support/hash.hpp"
#include "support/names.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

constexpr std::size_t longest_name = 64;
constexpr std::size_t longest_range = 48;

/// On one line, and cut between characters.
std::string fitted(std::string text, std::size_t most_bytes) {
  return shortened(on_one_line(std::move(text)), most_bytes);
}

std::string sides_text(const std::array<int, 3>& sides) {
  std::size_t count = sides.size();
  while (count > 1 && sides.at(count - 1) == 1) --count;
  return fmt::format("{}", fmt::join(sides.begin(), sides.begin() + count, "x"));
}

bool is_transfer(const KernelId& kernel) { return kernel.shape.threads() == 0; }

std::string shape_text(const KernelId& kernel) {
  if (is_transfer(kernel)) return {};
  return fmt::format(" [{} of {}]", sides_text(kernel.shape.grid), sides_text(kernel.shape.block));
}

}  // namespace

std::vector<KernelInfo> name_kernels(std::span<const KernelId> kernels) {
  std::map<std::string, int> stems;  // how many kernels have each
  std::set<std::string> labels;
  std::vector<KernelInfo> named;
  for (const KernelId& kernel : kernels) {
    // Any other name is as its author typed it, and "f" must not become "float".
    const bool is_mangled = kernel.name.starts_with("_Z");
    const std::string name = is_mangled ? boost::core::demangle(kernel.name.c_str()) : kernel.name;
    std::string stem = fitted(is_mangled ? short_name(name) : name, longest_name);
    if (kernel.shape.bytes > 0) stem += ' ' + format_bytes(kernel.shape.bytes);
    if (kernel.is_unrecorded) stem += " (unrecorded)";
    if (!kernel.range.empty())
      stem = fmt::format("{}: {}", fitted(kernel.range, longest_range), stem);
    ++stems[stem];
    named.push_back({.label = stem,
                     .name = name,
                     .range = kernel.range,
                     .grid = is_transfer(kernel) ? "" : sides_text(kernel.shape.grid)});
  }

  std::map<std::string, int> with_shapes;
  for (std::size_t i = 0; i < named.size(); ++i) {
    if (stems[named[i].label] > 1) named[i].label += shape_text(kernels[i]);
    ++with_shapes[named[i].label];
  }
  for (std::size_t i = 0; i < named.size(); ++i) {
    std::string& label = named[i].label;
    // A hash, unlike a running number, is the same in the next profile.
    Hash hash = Hash{}.add(kernels[i].name).add(kernels[i].range);
    for (bool clashes = with_shapes[label] > 1; clashes || !labels.insert(label).second;
         clashes = false) {
      label += " #" + hash.add(label).hex().substr(12);
    }
  }
  return named;
}

}  // namespace smscale
