#pragma once

#include <functional>
#include <numeric>
#include <string>
#include <vector>

#include "helpers/sample_results.hpp"

namespace smscale {

struct SampleSide {
  std::string label;
  std::function<double(int)> gb_per_s;  ///< alone
  double slowdown = 1;
};

/// Adds four records for each split: the first side alone and beside the second, then the second
/// alone and beside the first.
inline void add_corun(Results& results, const std::string& label, const SampleSide& first,
                      const SampleSide& second, const std::vector<int>& splits) {
  const auto add = [&](const SampleSide& side, CorunSide which, int first_id, int sms) {
    for (const bool beside : {false, true}) {
      auto setup = sample_setup(side.label);
      setup.corun = {label, beside ? NeighbourState::running : NeighbourState::idle, which};
      const double rate = side.gb_per_s(sms) / (beside ? side.slowdown : 1);
      auto& ids = results.records.emplace_back(sample_record(setup, sms, rate)).result.proof.sm_ids;
      std::iota(ids.begin(), ids.end(), first_id);
    }
  };
  for (const int sms : splits) {
    add(first, CorunSide::first, 0, sms);
    add(second, CorunSide::second, sms, results.info.devices.front().sms - sms);
  }
}

}  // namespace smscale
