#pragma once

// Results that replace a folder's are gathered in a results folder inside it, and take the place of
// the old ones in one step. These throw MachineError.

#include <filesystem>
#include <string_view>

namespace smscale {

inline constexpr std::string_view replacement_folder = "unfinished-replacement";

/// Where run.json or points.jsonl of `folder` is now. A replacement that was killed while it moved
/// in has them apart.
std::filesystem::path data_file(const std::filesystem::path& folder, std::string_view name);

// These need the folder's lock.

/// Makes the replacement's data the folder's, and removes the rest of it.
void commit_replacement(const std::filesystem::path& folder);

/// Ends a commit that was cut short, if there is one.
void complete_commit(const std::filesystem::path& folder);

}  // namespace smscale
