#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <smscale/description.hpp>

#include "plan/counts.hpp"
#include "plan/point.hpp"
#include "plan/source.hpp"

namespace smscale {

/// The axes that every workload has.
struct Sweep {
  std::optional<Counts> sms;  ///< empty for "auto"
  Counts block_sizes;
  std::vector<LimiterKind> limiters;
  std::vector<PlacementChoice> placements;
};

/// One [[workload]] table, checked against its description.
struct Entry {
  std::string where;  ///< "file:line:column"
  std::string label;
  Description description;
  Sweep sweep;
  std::map<std::string, std::vector<Value>> params;  ///< those that the file gives
  std::optional<Source> source{};                    ///< empty for a built-in workload
};

/// An experiment file, checked as far as that goes without a device.
struct Experiment {
  std::string title;
  std::string text;  ///< the file itself
  MeasureSettings settings;
  std::vector<Cache> caches;
  std::vector<Entry> entries;
};

/// Command-line options, which take the place of the file's keys for every workload.
struct Overrides {
  std::optional<std::string> sms{};
  std::optional<std::string> block_sizes{};
  std::optional<std::string> limiter{};
};

/// The workloads that an experiment can name.
using Catalog = std::vector<Description>;

/// Compiles a workload file, to learn what it holds.
using OpenSource = std::function<Catalog(const Source&)>;

// These throw InputError.

Experiment read_experiment(const std::filesystem::path& path, const Catalog& catalog,
                           const Overrides& overrides = {}, const OpenSource& open = {});

/// `path` names the text in messages.
Experiment parse_experiment(std::string text, const std::filesystem::path& path,
                            const Catalog& catalog, const Overrides& overrides = {},
                            const OpenSource& open = {});

/// The experiment that runs built-in workloads with their defaults.
Experiment default_experiment(const std::vector<std::string>& workloads, const Catalog& catalog,
                              const Overrides& overrides = {});

}  // namespace smscale
