#include "store/folder.hpp"

#include <fstream>
#include <iostream>
#include <unordered_map>
#include <utility>
#include <variant>

#include <nlohmann/json.hpp>

#include "store/completeness.hpp"
#include "store/json.hpp"
#include "store/replacement.hpp"
#include "store/upgrade.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/side_by_side.hpp"

namespace smscale {
namespace {

struct Line {
  std::size_t number;
  std::string text;
};

/// A record, or why the line is none.
std::variant<Record, std::string> parse_line(const std::string& text, std::size_t devices) try {
  auto record = Json::parse(text).get<Record>();
  if (record.device < 0 || std::cmp_greater_equal(record.device, devices)) {
    return fmt::format("{} lists no device {}", run_file, record.device);
  }
  static_cast<void>(record.point.setup.cache());  // or an unknown one would stop the report
  return record;
} catch (const Json::parse_error&) {
  return "it is not valid JSON";
} catch (const Json::exception& error) {
  const std::string_view message = error.what();
  return std::string{message.substr(message.find("] ") + 2)};  // after the library's error code
} catch (const InputError& error) {
  return error.what();
}

std::vector<Line> next_lines(std::istream& file, std::size_t& lines_read) {
  constexpr std::size_t batch = 8192;
  std::vector<Line> lines;
  for (std::string text; lines.size() < batch && std::getline(file, text);) {
    ++lines_read;
    const bool is_blank = text.find_first_not_of(" \t\r") == std::string::npos;
    if (!is_blank && !(file.eof() && is_unfinished_record(text)))
      lines.push_back({lines_read, text});
  }
  return lines;
}

/// Gives `take` each line in order, with what it holds. Parsing is nearly all of the time.
template <class Take>
void read_lines(const std::filesystem::path& path, std::size_t devices, Take take) {
  if (!is_present(path)) return;
  std::ifstream file{path};
  for (std::size_t lines_read = 0; file;) {
    std::vector<Line> lines = next_lines(file, lines_read);
    auto parsed =
        side_by_side(lines, [&](const Line& line) { return parse_line(line.text, devices); });
    for (std::size_t i = 0; i < lines.size(); ++i) take(std::move(lines[i]), parsed[i].get());
  }
  if (!file.eof()) throw InputError{"cannot read {}: {}", path.string(), system_reason()};
}

/// Returns the warnings.
std::string read_points(const std::filesystem::path& path, StoredFolder& stored) {
  std::string warnings;
  constexpr std::size_t most_warnings = 5;
  std::vector<Record>& records = stored.results.records;
  const std::size_t devices = stored.results.info.devices.size();
  std::vector<std::unordered_map<std::string, std::size_t>> place_of_key(devices);
  read_lines(path, devices, [&](Line line, std::variant<Record, std::string> content) {
    auto* const record = std::get_if<Record>(&content);
    if (record == nullptr) {
      stored.unread_lines.push_back(std::move(line.text));
      if (stored.unread_lines.size() > most_warnings) return;
      warnings += fmt::format(
          "warning: {}:{} is ignored: {}. Delete the line, or if a later smscale wrote it, use "
          "that one.\n",
          path.string(), line.number, std::get<std::string>(content));
      return;
    }
    const auto [place, is_new] =
        place_of_key[record->device].try_emplace(record->key, records.size());
    (is_new ? records.emplace_back() : records[place->second]) = std::move(*record);
  });
  if (stored.unread_lines.size() > most_warnings) {
    warnings += fmt::format("warning: in all, {} lines of {} are ignored\n",
                            stored.unread_lines.size(), path.string());
  }
  return warnings;
}

}  // namespace

RunInfo read_run_info(const std::filesystem::path& folder) {
  const std::filesystem::path path = data_file(folder, run_file);
  if (!is_present(path)) {
    throw InputError{"{} is no results folder: it has no {}", folder.string(), run_file};
  }
  const std::string text = read_file(path);
  try {
    return in_context(path.string(), [&] { return Json::parse(text).get<RunInfo>(); });
  } catch (const Json::exception& error) {
    throw InputError{"{} is damaged: {}", path.string(), error.what()};
  }
}

StoredFolder read_folder(const std::filesystem::path& folder) {
  StoredFolder stored{.results = {read_run_info(folder), {}}};
  const std::string warnings = read_points(data_file(folder, points_file), stored);
  check_completeness(folder, stored);
  std::cerr << warnings;
  upgrade(stored.results, Json::parse(read_file(data_file(folder, run_file))));
  return stored;
}

Results read_results(const std::filesystem::path& folder) { return read_folder(folder).results; }

void require_kind(RunKind kind, const Results& stored, const std::filesystem::path& folder) {
  if (stored.records.empty() || stored.info.kind == kind) return;
  throw InputError{"{} holds another kind of run ({}, not {}); name another folder",
                   folder.string(), name_of(stored.info.kind), name_of(kind)};
}

bool is_unfinished_record(std::string_view line) {
  constexpr std::string_view start = R"({"key":)";
  return (line.starts_with(start) || start.starts_with(line)) && !Json::accept(line);
}

}  // namespace smscale
