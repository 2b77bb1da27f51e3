#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "model/results.hpp"

namespace smscale {

inline constexpr std::string_view run_file = "run.json";
inline constexpr std::string_view points_file = "points.jsonl";
inline constexpr std::string_view csv_file = "results.csv";
inline constexpr std::string_view report_file = "report.html";
inline constexpr std::string_view log_file = "program.log";
inline constexpr std::string_view figures_folder = "figures";
inline constexpr std::string_view paper_folder = "paper";      ///< in that
inline constexpr std::string_view figure_drafts = ".drawing";  ///< in either, while gnuplot runs

/// How every release has begun its CSV.
inline constexpr std::string_view csv_mark = "label,workload,role,";

/// A results folder, with what writing it again must not lose.
struct StoredFolder {
  Results results;
  /// Lines that are damaged, or from a later version.
  std::vector<std::string> unread_lines{};
};

// These throw InputError.

/// Warns on standard error of each line that it cannot read, and goes on without it. See
/// also check_completeness.
StoredFolder read_folder(const std::filesystem::path& folder);

Results read_results(const std::filesystem::path& folder);

/// Reads run.json alone.
RunInfo read_run_info(const std::filesystem::path& folder);

/// No run discards the points of another kind of run.
void require_kind(RunKind kind, const Results& stored, const std::filesystem::path& folder);

/// Whether a last line without a line break is the start of a record, which a run is writing or was
/// cut short in. It is no part of the folder.
bool is_unfinished_record(std::string_view line);

}  // namespace smscale
