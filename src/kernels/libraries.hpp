#pragma once

// The libraries whose code a workload runs. Results of one release of those must not be resumed
// under another, so each has an identity, which is the same wherever the file lies.

#include <filesystem>
#include <set>
#include <string>

#include "experiment/source.hpp"

namespace smscale {

using LibraryIdentities = std::set<std::string>;

/// The archives that linking `source` can take from outside its `library_dirs`.
LibraryIdentities system_archives_of(const Source& source, const std::filesystem::path& toolkit);

/// The shared libraries that loading `module` brings in now, but for the C and C++ runtimes and the
/// driver.
LibraryIdentities shared_libraries_of(const std::filesystem::path& module);

/// The cuBLAS that <smscale/cublas.hpp> would load now, if any: for a built-in workload, and for a
/// module that was linked by `toolkit`.
LibraryIdentities installed_cublas(const std::filesystem::path& toolkit = {});

}  // namespace smscale
