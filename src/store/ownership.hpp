#pragma once

// The one place that tells smscale's files from a user's own of the same name.
//
// A file is smscale's if it has the mark that every release has put in it, so a folder can be
// copied, or be an old one. An image has no such mark, so its script beside it must draw it. A
// folder of figures also lists its files with their hashes, which proves one to be smscale's and
// unchanged. smscale overwrites its own files and empty ones, but removes only what is on that
// list.

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace smscale {

// These throw InputError if a file that smscale would overwrite is not its own, and change nothing.

void refuse_foreign_file(const std::filesystem::path& path);

/// For the CSV and the report of a results folder.
void refuse_foreign_exports(const std::filesystem::path& folder);

/// For all that a run writes, but the figures, whose names depend on its results.
void refuse_foreign_files(const std::filesystem::path& folder);

// These throw MachineError.

/// Moves `files` from `drafts` into `folder`, and lists them there.
void publish_figures(const std::vector<std::string>& files, const std::filesystem::path& drafts,
                     const std::filesystem::path& folder);

/// Removes the scripts and images of the figures that are not among `names`.
void remove_figures_but(const std::set<std::string>& names, const std::filesystem::path& folder);

/// Removes what only `smscale plot` draws, and so a run leaves out of date: PDFs, PNGs and the
/// figures for a paper. Returns how many files that were.
std::size_t remove_plotted_figures(const std::filesystem::path& folder);

}  // namespace smscale
