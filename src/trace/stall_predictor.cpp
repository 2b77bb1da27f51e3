#include "trace/stall_predictor.hpp"

#include <algorithm>

#include "measure/placement.hpp"

namespace smscale {

int group_for(int cluster) {
  return *std::ranges::lower_bound(spread_groups, std::min(cluster, spread_groups.back()));
}

std::optional<Unconfined> StallPredictor::obstacle(Signature launch, Needs needs, int sms) {
  const auto failures = failures_.find({launch, sms});
  if (failures != failures_.end() && failures->second.count >= 2) return failures->second.cause;
  if (sms == topology_.all().size()) return {};
  if (needs.sms > sms) return Unconfined::cooperative;

  const int group = group_for(needs.cluster);
  int& largest = largest_clusters_[{sms, group}];
  if (largest == 0) largest = topology_.largest_cluster(topology_.pick(sms, spread_by(group)));
  if (needs.cluster > largest) return Unconfined::cluster;
  return {};
}

void StallPredictor::note_failure(Signature launch, int sms, Unconfined cause) {
  Failures& failures = failures_[{launch, sms}];
  failures = {failures.count + 1, cause};
}

void StallPredictor::begin_pass() {
  std::erase_if(failures_,
                [](const auto& entry) { return entry.second.cause == Unconfined::busy; });
}

}  // namespace smscale
