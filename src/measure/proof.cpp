#include "measure/proof.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include <smscale/context.hpp>

#include "model/failure.hpp"

namespace smscale {

Proof prove_tiles(const std::map<int, std::uint64_t>& tiles_by_sm, std::uint64_t tiles,
                  const std::vector<int>& chosen) {
  Proof proof{.tiles = tiles};
  std::uint64_t taken = 0;
  for (const auto& [id, count] : tiles_by_sm) {
    if (std::ranges::find(chosen, id) == chosen.end()) {
      throw PointFailure{Status::wrong, fmt::format("id {} took work, but was not chosen", id)};
    }
    proof.sm_ids.push_back(id);
    proof.tiles_per_sm.push_back(count);
    taken += count;
  }
  if (taken != tiles) {
    throw PointFailure{Status::wrong, fmt::format("{} of {} tiles were taken", taken, tiles)};
  }
  if (tiles_by_sm.size() != std::min<std::uint64_t>(chosen.size(), tiles)) {
    throw PointFailure{Status::wrong, fmt::format("only {} of the {} chosen took work",
                                                  tiles_by_sm.size(), chosen.size())};
  }
  return proof;
}

std::vector<int> pick_listed(const std::vector<int>& listed, int count,
                             const std::vector<int>& available) {
  if (std::cmp_greater(count, listed.size())) return available;
  std::vector<int> ids(listed.begin(), listed.begin() + count);
  for (const int id : ids) {
    if (std::ranges::find(available, id) == available.end()) {
      throw Unsupported{fmt::format("the placement lists id {}, which this device lacks", id)};
    }
  }
  return ids;
}

}  // namespace smscale
