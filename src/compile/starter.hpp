#pragma once

#include <filesystem>
#include <vector>

namespace smscale {

/// Writes `stem`.cu, a working workload, and `stem`.toml, its experiment, and returns their paths.
/// Throws InputError, with nothing written, for an unfit name or if either exists.
std::vector<std::filesystem::path> write_starter(const std::filesystem::path& stem);

}  // namespace smscale
