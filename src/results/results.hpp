#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "results/record.hpp"
#include "results/run_info.hpp"

namespace smscale {

inline constexpr std::string_view run_file = "run.json";
inline constexpr std::string_view points_file = "points.jsonl";
inline constexpr std::string_view csv_file = "results.csv";
inline constexpr std::string_view figures_folder = "figures";

/// A results folder in memory.
struct Results {
  RunInfo info;
  /// One for each key and device: the last that was stored, in the place of the first.
  std::vector<Record> records;

  [[nodiscard]] const DeviceInfo& device_of(const Record& record) const {
    return info.devices.at(static_cast<std::size_t>(record.device));
  }
};

/// Ignores half a last line, which a run that was cut short can leave. Throws InputError.
Results read_results(const std::filesystem::path& folder);

}  // namespace smscale
