#pragma once

// How `run` and `merge` end.

#include <filesystem>

#include "cli/command.hpp"
#include "store/folder.hpp"

namespace smscale {

/// Prints the summary, and writes the CSV, the figures and the report into `folder`.
ExitStatus conclude(const Results& results, const std::filesystem::path& folder);

}  // namespace smscale
