#include "model/per_run.hpp"

#include <algorithm>
#include <cmath>

#include "support/errors.hpp"

namespace smscale {
namespace {

constexpr std::size_t most_bytes_of_things = 32;

bool is_count_of_things(double count) { return std::isfinite(count) && count > 0; }

}  // namespace

bool is_name_of_things(std::string_view name) {
  const auto is_control = [](unsigned char byte) { return byte < ' ' || byte == '\x7F'; };
  return !name.empty() && name.size() <= most_bytes_of_things && name.front() != ' ' &&
         name.back() != ' ' && std::ranges::none_of(name, is_control);
}

std::map<std::string, double> checked_per_run(const std::string& name, double count) {
  if (!is_name_of_things(name)) {
    throw InputError{
        R"(per_run: name what is counted, such as "tokens": 1 to {} bytes on one line, with no )"
        "space at either end",
        most_bytes_of_things};
  }
  if (!is_count_of_things(count)) {
    throw InputError{"per_run: the number of {} must be finite and above 0, not {}", name, count};
  }
  return {{name, count}};
}

std::string_view things_of(const Metrics& metrics) {
  if (metrics.per_run.size() != 1) return {};
  const auto& [name, count] = *metrics.per_run.begin();
  return is_name_of_things(name) && is_count_of_things(count) ? name : std::string_view{};
}

}  // namespace smscale
