#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>

#include <smscale/topology.hpp>

namespace smscale {
namespace {

/// Ids 2k and 2k + 1 share a TPC on every GPU from sm_75 on.
constexpr int sms_per_tpc = 2;

int tpcs_per_group(Placement placement) {
  switch (placement) {
    case Placement::spread_4:
      return 4 / sms_per_tpc;
    case Placement::spread_8:
      return 8 / sms_per_tpc;
    case Placement::spread_16:
      return 16 / sms_per_tpc;
    default:
      return 1;
  }
}

}  // namespace

SmSet::SmSet(std::vector<SmId> ids) : ids_{std::move(ids)} {
  std::ranges::sort(ids_);
  ids_.erase(std::ranges::unique(ids_).begin(), ids_.end());
  if (!ids_.empty() && (ids_.front() < 0 || ids_.back() >= sm_id_limit)) {
    throw std::out_of_range{"an SM id must be from 0 to " + std::to_string(sm_id_limit - 1)};
  }
}

bool SmSet::contains(SmId id) const { return std::ranges::binary_search(ids_, id); }

SmSet SmSet::without(const SmSet& others) const {
  std::vector<SmId> rest;
  std::ranges::set_difference(ids_, others.ids_, std::back_inserter(rest));
  return SmSet{std::move(rest)};
}

Topology::Topology(std::vector<SmSet> gpcs) : gpcs_{std::move(gpcs)} {
  std::ranges::sort(gpcs_, [](const SmSet& a, const SmSet& b) {
    return a.size() != b.size() ? a.size() > b.size() : a.ids() < b.ids();
  });
  std::vector<SmId> ids;
  for (const SmSet& gpc : gpcs_) ids.insert(ids.end(), gpc.ids().begin(), gpc.ids().end());
  all_ = SmSet{std::move(ids)};
}

SmSet Topology::pick(int count, Placement placement) const {
  if (count < 1 || count > all_.size()) {
    throw std::out_of_range{"cannot pick " + std::to_string(count) + " of " +
                            std::to_string(all_.size()) + " SMs"};
  }
  struct Place {
    bool alone;  // a TPC that joins no larger cluster: its true GPC is unknown, so it comes last
    bool left_over;  // of a GPC that has no whole group left
    int round;
    SmId id;
  };
  const int group = tpcs_per_group(placement);
  std::vector<Place> places;
  for (const SmSet& gpc : gpcs_) {
    const int whole_groups = (gpc.size() + sms_per_tpc - 1) / sms_per_tpc / group;
    int tpc = -1;
    int last_tpc = -1;
    for (const SmId id : gpc.ids()) {
      if (std::exchange(last_tpc, id / sms_per_tpc) != id / sms_per_tpc) ++tpc;
      places.push_back({.alone = gpc.size() <= sms_per_tpc,
                        .left_over = group > 1 && tpc / group >= whole_groups,
                        .round = tpc / group,
                        .id = id});
    }
  }
  if (placement != Placement::packed) {
    std::ranges::stable_sort(
        places, {}, [](const Place& p) { return std::tuple{p.alone, p.left_over, p.round}; });
  }
  std::vector<SmId> ids(static_cast<std::size_t>(count));
  std::transform(places.begin(), places.begin() + count, ids.begin(),
                 [](const Place& place) { return place.id; });
  return SmSet{std::move(ids)};
}

int Topology::largest_cluster(const SmSet& sms) const {
  int most = 0;
  for (const SmSet& gpc : gpcs_) most = std::max(most, gpc.size() - gpc.without(sms).size());
  return most;
}

}  // namespace smscale
