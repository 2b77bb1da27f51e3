#include "trace/stall_predictor.hpp"

#include <algorithm>

#include "measure/placement.hpp"

namespace smscale {

int group_for(int cluster) {
  return *std::ranges::lower_bound(spread_groups, std::min(cluster, spread_groups.back()));
}

SmSet open_sms(const Topology& topology, int sms, int group, std::span<const int> first) {
  std::vector<SmId> ids(first.begin(), first.end());
  const SmSet leading{ids};
  SmSet others;
  for (int count = sms - leading.size(); leading.size() + others.size() < sms; ++count) {
    others = topology.pick(count, spread_by(group)).without(leading);
  }
  ids.insert(ids.end(), others.ids().begin(), others.ids().end());
  return SmSet{std::move(ids)};
}

std::optional<Unconfined> StallPredictor::obstacle(Signature launch, Needs needs, int sms) {
  for (const int count : {sms, topology_.all().size()}) {
    const auto failures = failures_.find({launch, count});
    if (failures != failures_.end() && failures->second.count >= 2) return failures->second.cause;
  }
  if (sms == topology_.all().size()) return {};
  if (needs.sms > sms) return Unconfined::cooperative;

  const int group = group_for(needs.cluster);
  int& largest = largest_clusters_[{sms, group}];
  if (largest == 0) largest = topology_.largest_cluster(topology_.pick(sms, spread_by(group)));
  if (needs.cluster > largest) return Unconfined::cluster;
  return {};
}

std::vector<int> StallPredictor::first_sms(Needs needs, int sms) const {
  constexpr int step = 8;
  const int all = topology_.all().size();
  if (!needs.device_runtime || sms == all) return {};
  // On Hopper it is among the last that `spread` takes.
  SmSet found;
  for (int before = all - step; found.size() == 0 && before > 0; before -= step) {
    found = may_serve_runtime_.without(topology_.pick(before, Placement::spread));
  }
  std::vector<int> ids = (found.size() > 0 ? found : may_serve_runtime_).ids();
  ids.resize(std::min<std::size_t>(ids.size(), sms));
  return ids;
}

void StallPredictor::note(Signature launch, Needs needs, int sms,
                          std::optional<Unconfined> failure) {
  if (const std::vector<int> first = first_sms(needs, sms); !first.empty()) {
    const SmSet others =
        may_serve_runtime_.without(open_sms(topology_, sms, group_for(needs.cluster), first));
    if (!failure) may_serve_runtime_ = may_serve_runtime_.without(others);
    if (failure == Unconfined::stalled && others.size() > 0) {
      may_serve_runtime_ = others;
      return;
    }
  }
  if (!failure) return;
  Failures& failures = failures_[{launch, sms}];
  failures = {failures.count + 1, *failure};
}

void StallPredictor::begin_pass() {
  std::erase_if(failures_,
                [](const auto& entry) { return entry.second.cause == Unconfined::busy; });
}

}  // namespace smscale
