#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "experiment/experiment.hpp"
#include "experiment/field.hpp"

namespace smscale {

extern const std::vector<std::string> kernel_keys;

/// Reads the `kernel_keys` of a [[workload]] into `entry`: its description, its parameters, and the
/// kernel of `source`.
void read_kernel(const Field& table, const std::filesystem::path& folder, Source& source,
                 WorkloadEntry& entry);

/// Says where a key belongs that asks for more than one launch of a kernel can do.
void refuse_workload_file_keys(const Field& table);

}  // namespace smscale
