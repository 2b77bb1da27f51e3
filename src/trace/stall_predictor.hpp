#pragma once

#include <map>
#include <optional>
#include <utility>

#include <smscale/topology.hpp>

#include "trace/pass.hpp"

namespace smscale {

/// The smallest group of `spread` that holds a cluster of so many blocks.
int group_for(int cluster);

/// Tells which launches would only wait out their timeout under a hold.
class StallPredictor {
 public:
  explicit StallPredictor(Topology topology) : topology_{std::move(topology)} {}

  /// Why this launch cannot run on `sms` SMs under the placement of `group_for`, if it cannot.
  [[nodiscard]] std::optional<Unconfined> obstacle(Signature launch, Needs needs, int sms);

  /// What fails twice on one count is not tried there again. Once can be a pause of the host.
  void note_failure(Signature launch, int sms, Unconfined cause);
  /// A busy GPU says nothing of the launches that met it, so the next pass tries them again.
  void begin_pass();

 private:
  struct Failures {
    int count = 0;
    Unconfined cause{};
  };

  Topology topology_;
  std::map<std::pair<int, int>, int> largest_clusters_;  ///< by count and group
  std::map<std::pair<Signature, int>, Failures> failures_;
};

}  // namespace smscale
