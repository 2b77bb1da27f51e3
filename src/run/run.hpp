#pragma once

// The one way to a finished results folder. Progress and warnings go to standard error.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "kernels/compiled_plan.hpp"
#include "measure/executor.hpp"
#include "plan/shard.hpp"
#include "report/html/page.hpp"
#include "store/resume.hpp"

namespace smscale {

/// Is called when the CSV is written, before the figures, which take a while.
using OnStored = std::function<void(const std::filesystem::path& folder, const Results&)>;

struct FinishedRun {
  std::filesystem::path folder;  ///< the one that was named, or a replacement that stays inside it
  Results results;               ///< all that this holds
  ReportOutcome report;
};

/// Appends a run's records as it gets them, and calls `finish` if it comes to its end.
using RecordSource = std::function<void(Store&)>;

/// `info`, with this version and the time.
RunInfo started_now(RunInfo info);

/// Lets `source` fill the store, and writes the CSV, the figures and the report. If `source`
/// throws, they are written all the same; after Interrupted, only the CSV is.
FinishedRun run_source(Store store, const RecordSource& source, const OnStored& on_stored = {});

/// The last of those steps alone. Throws InputError if it would overwrite a file that smscale did
/// not write, or the last copy of a point.
ReportOutcome write_exports(const Results& results, const std::filesystem::path& folder,
                            const OnStored& on_stored = {});

enum class Progress : std::uint8_t { shown, hidden };

struct RunOptions {
  std::filesystem::path folder;
  std::variant<OutdatedPolicy, SameLabelPolicy> stored_points;
  std::vector<std::string> command{};
  Progress progress = Progress::shown;
  std::optional<Shard> shard{};
  std::function<const Compiler&()> compiler{};  ///< if the experiment has a user's source
  OnStored on_stored{};
};

/// Plans the experiment, and measures what the folder lacks of it. Throws InputError before
/// anything is changed, MachineError and Interrupted.
FinishedRun run_experiment(const Experiment& experiment, Executor& executor,
                           const RunOptions& options);

}  // namespace smscale
