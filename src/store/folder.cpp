#include "store/folder.hpp"

#include <deque>
#include <fstream>
#include <future>
#include <unordered_map>
#include <utility>

#include <nlohmann/json.hpp>

#include "store/json.hpp"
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

/// Lines that follow the first `before` of the file.
std::vector<Record> parse_lines(const std::vector<std::string>& lines, std::size_t before,
                                const std::filesystem::path& path, std::size_t devices) {
  std::vector<Record> records;
  std::size_t line_number = before;
  const auto where = [&] { return fmt::format("{}:{}", path.string(), line_number); };
  for (const std::string& line : lines) {
    ++line_number;
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    const Record& record = records.emplace_back(parse_as<Record>(line, where));
    if (record.device < 0 || std::cmp_greater_equal(record.device, devices)) {
      throw InputError{"{}: {} lists no device {}", where(), run_file, record.device};
    }
  }
  return records;
}

std::vector<std::string> next_lines(std::istream& file) {
  constexpr std::size_t batch = 2048;
  std::vector<std::string> lines;
  for (std::string line; lines.size() < batch && std::getline(file, line);) {
    if (!file.eof() || Json::accept(line)) lines.push_back(line);
  }
  return lines;
}

/// Parsing is nearly all of the time, so several batches of lines are parsed at once.
std::vector<Record> read_records(const std::filesystem::path& path, std::size_t devices) {
  std::vector<Record> records;
  if (!is_present(path)) return records;
  std::ifstream file{path};
  if (!file) throw InputError{"cannot read {}: {}", path.string(), system_reason()};

  constexpr std::size_t batches_at_once = 4;
  std::deque<std::future<std::vector<Record>>> parsing;
  std::vector<std::unordered_map<std::string, std::size_t>> place_of_key(devices);
  for (std::size_t lines_read = 0; file || !parsing.empty();) {
    if (file && parsing.size() < batches_at_once) {
      std::vector<std::string> lines = next_lines(file);
      const std::size_t before = std::exchange(lines_read, lines_read + lines.size());
      parsing.push_back(
          std::async(std::launch::async, parse_lines, std::move(lines), before, path, devices));
      continue;
    }
    for (Record& record : parsing.front().get()) {
      const auto [place, is_new] =
          place_of_key[record.device].try_emplace(record.key, records.size());
      if (is_new) records.emplace_back();
      records[place->second] = std::move(record);
    }
    parsing.pop_front();
  }
  if (file.bad()) throw InputError{"cannot read {}: {}", path.string(), system_reason()};
  return records;
}

/// In a run.json without "axes", the names of the parameters stand for their units.
void declare_axes_by_name(Results& results) {
  for (const Record& record : results.records) {
    for (const auto& [name, value] : record.point.setup.params) {
      const bool is_size = name == "size";
      if (is_size || name.ends_with("bytes"))
        results.info.axes.declare({name, Unit::bytes, is_size});
    }
  }
}

}  // namespace

Results read_results(const std::filesystem::path& folder) {
  const std::filesystem::path info_path = folder / run_file;
  if (!is_present(info_path)) {
    throw InputError{"{} is no results folder: it has no {}", folder.string(), run_file};
  }
  const std::string text = read_file(info_path);
  Results results{parse_as<RunInfo>(text, [&] { return info_path.string(); }), {}};
  results.records = read_records(folder / points_file, results.info.devices.size());
  if (!Json::parse(text).at("experiment").contains("axes")) declare_axes_by_name(results);
  return results;
}

}  // namespace smscale
