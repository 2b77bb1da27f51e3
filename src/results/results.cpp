#include "results/results.hpp"

#include <algorithm>
#include <fstream>
#include <unordered_map>
#include <utility>

#include <nlohmann/json.hpp>

#include "results/json.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

/// Parses `text` as a T, and blames `where()` if that fails.
template <class T, class Where>
T parse_as(const std::string& text, Where where) {
  try {
    return Json::parse(text).get<T>();
  } catch (const Json::exception& error) {
    throw InputError{"{} is damaged: {}", where(), error.what()};
  } catch (const InputError& error) {
    throw InputError{"{}: {}", where(), error.what()};
  }
}

std::vector<Record> read_records(const std::filesystem::path& path, std::size_t devices) {
  std::vector<Record> records;
  if (!is_present(path)) return records;
  std::ifstream file{path};
  if (!file) throw InputError{"cannot read {}: {}", path.string(), system_reason()};

  std::vector<std::unordered_map<std::string, std::size_t>> place_of_key(devices);
  std::size_t line_number = 0;
  const auto where = [&] { return fmt::format("{}:{}", path.string(), line_number); };
  for (std::string line; std::getline(file, line);) {
    ++line_number;
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    if (file.eof() && !Json::accept(line)) break;

    auto record = parse_as<Record>(line, where);
    if (record.device < 0 || std::cmp_greater_equal(record.device, devices)) {
      throw InputError{"{}: {} lists no device {}", where(), run_file, record.device};
    }
    const auto [place, is_new] =
        place_of_key[record.device].try_emplace(record.key, records.size());
    if (is_new) records.emplace_back();
    records[place->second] = std::move(record);
  }
  if (file.bad()) throw InputError{"cannot read {}: {}", path.string(), system_reason()};
  return records;
}

}  // namespace

Results read_results(const std::filesystem::path& folder) {
  const std::filesystem::path info_path = folder / run_file;
  if (!is_present(info_path)) {
    throw InputError{"{} is no results folder: it has no {}", folder.string(), run_file};
  }
  auto info = parse_as<RunInfo>(read_file(info_path), [&] { return info_path.string(); });
  auto records = read_records(folder / points_file, info.devices.size());
  return {std::move(info), std::move(records)};
}

}  // namespace smscale
