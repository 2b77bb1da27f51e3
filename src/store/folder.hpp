#pragma once

#include <filesystem>
#include <string_view>

#include "model/results.hpp"

namespace smscale {

inline constexpr std::string_view run_file = "run.json";
inline constexpr std::string_view points_file = "points.jsonl";
inline constexpr std::string_view csv_file = "results.csv";
inline constexpr std::string_view report_file = "report.html";
inline constexpr std::string_view log_file = "program.log";
inline constexpr std::string_view figures_folder = "figures";

/// Ignores half a last line, which a run that was cut short can leave. Throws InputError.
Results read_results(const std::filesystem::path& folder);

}  // namespace smscale
