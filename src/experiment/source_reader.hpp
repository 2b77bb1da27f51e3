#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "experiment/field.hpp"
#include "experiment/source.hpp"

namespace smscale {

extern const std::vector<std::string> source_keys;

/// The `source_keys` of a [[workload]], whose paths are relative to `folder`.
Source read_source(const Field& table, const std::filesystem::path& folder);

/// An existing file, or an existing folder.
std::filesystem::path read_path(const Field& field, const std::filesystem::path& folder,
                                std::filesystem::file_type type);

}  // namespace smscale
