#include "plan/identity.hpp"

#include <fmt/format.h>

#include "support/hash.hpp"

namespace smscale {

std::string work_id_of(const Setup& setup, const WorkloadEntry& entry,
                       const MeasureSettings& settings) {
  Hash hash;
  hash.add(setup.label);
  for (const auto& [name, value] : setup.flat_params()) {
    const auto implied = implied_params.find(name);
    if (implied == implied_params.end() || implied->second != value) {
      hash.add(name).add(to_text(value));
    }
  }
  // The timeout is left out: raising it must not outdate what was measured.
  return hash.add(entry.description.name)
      .add(entry.description.fingerprint)
      .add(fmt::format("{} {} {}{}", settings.precision, settings.samples.value_or(0),
                       settings.seed, settings.energy ? " energy" : ""))
      .hex();
}

std::string key_of(const std::string& work_id, const Point& point) {
  const Setup& setup = point.setup;
  Hash hash;
  hash.add(work_id)
      .add(name_of(setup.limiter))
      .add(setup.placement.text())
      .add(std::to_string(setup.block_size))
      .add(std::to_string(point.sms_requested));
  if (point.role == Role::repeat) hash.add(name_of(point.role));
  return hash.hex();
}

std::uint64_t hash_of(const Setup& setup) {
  Hash hash;
  hash.add(setup.label).add(name_of(setup.limiter)).add(setup.placement.text());
  for (const auto& [name, value] : setup.flat_params()) hash.add(name).add(to_text(value));
  return hash.add(std::to_string(setup.block_size)).value();
}

}  // namespace smscale
