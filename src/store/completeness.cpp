#include "store/completeness.hpp"

#include <algorithm>
#include <fstream>

#include "store/replacement.hpp"
#include "store/upgrade.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

std::size_t ok_rows_in_csv(const fs::path& folder) {
  std::size_t rows = 0;
  std::ifstream csv{folder / csv_file};
  std::string line;
  if (std::getline(csv, line) && line.find(csv_mark) != std::string::npos) {
    while (std::getline(csv, line)) rows += line.find(",ok,") != std::string::npos ? 1 : 0;
  }
  return rows;
}

/// Whatever they are read as.
std::size_t points_stored_as_ok(const Results& results) {
  return results.count_ok_points() + std::ranges::count_if(results.records, was_stored_as_ok);
}

std::string why_unreadable(const fs::path& path) {
  if (!is_present(path)) return "it is missing";
  std::string start(32, '\0');
  start.resize(std::ifstream{path}.read(start.data(), std::ssize(start)).gcount());
  if (start.empty()) return "it is empty";
  if (start.starts_with("version https://git-lfs")) return "it is a Git LFS pointer";
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF"))
    return "it is UTF-16, not UTF-8";
  return "none of its lines is a record";
}

}  // namespace

void check_completeness(const fs::path& folder, StoredFolder& stored) {
  Results& results = stored.results;
  const RunInfo& info = results.info;
  // Just after a replacement, the exports are still those of other points.
  const std::size_t expected = info.ok_points && info.is_finished()
                                   ? *info.ok_points
                                   : std::max(info.ok_points.value_or(0), ok_rows_in_csv(folder));

  const fs::path path = data_file(folder, points_file);
  const std::size_t unread = stored.unread_lines.size();
  // Such as one of a later version, which a run leaves alone.
  const auto is_like_a_record = [](const std::string& line) {
    return line.find(R"({"key":)") != std::string::npos;
  };
  if (results.records.empty() && std::ranges::none_of(stored.unread_lines, is_like_a_record) &&
      (expected > 0 || unread > 0 || !is_present(path) ||
       is_present(folder / figures_folder / "overview.gp"))) {
    throw InputError{"cannot read the points in {}: {}; restore that file, or use another folder",
                     path.string(), why_unreadable(path)};
  }
  // A damaged line has its own warning, and is not lost; but most of a file is no such line.
  const std::size_t found =
      points_stored_as_ok(results) + (unread <= results.records.size() ? unread : 0);
  results.lost_points = expected - std::min(expected, found);
  if (results.lost_points > 0) results.info.unfinished = results.outer_labels();
}

std::size_t points_only_in_csv(const Results& results, const fs::path& folder) {
  const std::size_t rows = ok_rows_in_csv(folder);
  return rows - std::min(rows, points_stored_as_ok(results));
}

void refuse_to_export_fewer_points(const Results& results, const fs::path& folder) {
  if (results.lost_points == 0 || points_only_in_csv(results, folder) == 0) return;
  throw InputError{
      "{} lacks {} that it had, so the CSV, the figures and the report stay as they are; restore "
      "it, or run the experiment again, or delete {} to go on with the rest",
      (folder / points_file).string(), counted(results.lost_points, "point"), csv_file};
}

}  // namespace smscale
