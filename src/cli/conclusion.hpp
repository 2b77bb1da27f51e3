#pragma once

// How `run` and `merge` end.

#include <filesystem>

#include "cli/command.hpp"
#include "run/run.hpp"

namespace smscale {

/// Prints the summary, and where the files are.
ExitStatus conclude(const FinishedRun& run, const std::filesystem::path& folder);

}  // namespace smscale
