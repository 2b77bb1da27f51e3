#pragma once

// Whether a folder still has all that was measured. These throw InputError.

#include <filesystem>

#include "store/folder.hpp"

namespace smscale {

/// Sets `lost_points`, and calls all labels unfinished if there are any. It throws if
/// points.jsonl has nothing to read, although it should.
void check_completeness(const std::filesystem::path& folder, StoredFolder& stored);

/// How many more ok points the folder's CSV has than `results`.
std::size_t points_only_in_csv(const Results& results, const std::filesystem::path& folder);

/// Throws if the folder's CSV is the last copy of points that `results` have lost.
void refuse_to_export_fewer_points(const Results& results, const std::filesystem::path& folder);

}  // namespace smscale
