#pragma once

#include <map>
#include <ranges>
#include <vector>

namespace smscale {

/// The items that have the same `key`. Groups and items keep the order in which they appear.
template <class Items, class Key>
auto group_by(const Items& items, Key key) {
  std::vector<std::vector<std::ranges::range_value_t<Items>>> groups;
  std::map<std::decay_t<decltype(key(*items.begin()))>, std::size_t> places;
  for (const auto& item : items) {
    const auto [place, is_new] = places.try_emplace(key(item), groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].push_back(item);
  }
  return groups;
}

}  // namespace smscale
