#pragma once

#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <smscale/topology.hpp>

#include "trace/pass.hpp"

namespace smscale {

/// The smallest group of `spread` that holds a cluster of so many blocks.
int group_for(int cluster);

/// So many SMs: those that come `first`, and then those of `spread` in such groups.
SmSet open_sms(const Topology& topology, int sms, int group, std::span<const int> first);

/// Tells which launches would only wait out their timeout under a hold.
class StallPredictor {
 public:
  explicit StallPredictor(Topology topology) : topology_{std::move(topology)} {}

  /// Why this launch cannot run on `sms` SMs under the placement of `group_for`, if it cannot.
  [[nodiscard]] std::optional<Unconfined> obstacle(Signature launch, Needs needs, int sms);

  /// Those that may serve the device runtime, if the launch needs it. CUDA does not tell which do,
  /// so stalls rule the others out.
  [[nodiscard]] std::vector<int> first_sms(Needs needs, int sms) const;

  /// What fails twice on one count is not tried there again, and what does so on the whole GPU
  /// nowhere. Once can be a pause of the host.
  void note(Signature launch, Needs needs, int sms, std::optional<Unconfined> failure);
  /// A busy GPU says nothing of the launches that met it, so the next pass tries them again.
  void begin_pass();

 private:
  struct Failures {
    int count = 0;
    Unconfined cause{};
  };

  Topology topology_;
  SmSet may_serve_runtime_ = topology_.all();
  std::map<std::pair<int, int>, int> largest_clusters_;  ///< by count and group
  std::map<std::pair<Signature, int>, Failures> failures_;
};

}  // namespace smscale
