#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "experiment/experiment.hpp"
#include "experiment/field.hpp"

namespace smscale {

/// A count, a range, or a list of those.
Counts read_counts(const Field& field);

/// Works out each workload's Sweep. The command line comes first, then the workload's own keys,
/// then [sweep], then the defaults.
class SweepReader {
 public:
  static const std::vector<std::string> keys;

  SweepReader(std::optional<Field> shared, Overrides overrides);

  /// Refuses a key of `table` that the workload or its limiters would ignore.
  Sweep read(const Field& table, const Description& workload);

  /// Refuses an option, or a key of [sweep], that every workload would ignore. Needs a `read`.
  void refuse_unused_keys() const;

 private:
  std::optional<Field> shared_;
  Overrides overrides_;
  std::set<std::string> used_keys_;
  std::map<std::string, std::string> why_option_ignored_;  ///< by key; empty once it is used
};

}  // namespace smscale
