#include "store/ownership.hpp"

#include <algorithm>
#include <fstream>
#include <initializer_list>

#include "store/folder.hpp"
#include "store/shard_info.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view script_mark = "# Made by smscale";

bool has_content(const fs::path& path) {
  return is_present(path) && fs::is_regular_file(path) && !fs::is_empty(path);
}

/// Near its start.
bool has_mark(const fs::path& path, std::string_view mark) {
  std::string head(std::size_t{1} << 16, '\0');
  std::ifstream{path, std::ios::binary}.read(head.data(), std::ssize(head));
  return head.find(mark) != std::string::npos;
}

[[noreturn]] void refuse_to_overwrite(const fs::path& path) {
  throw InputError{"smscale would overwrite {}, which it did not write; rename or move that file",
                   path.string()};
}

void require_a_mark(const fs::path& path, std::initializer_list<std::string_view> marks) {
  const auto is_there = [&](std::string_view mark) { return has_mark(path, mark); };
  if (has_content(path) && std::ranges::none_of(marks, is_there)) refuse_to_overwrite(path);
}

}  // namespace

void refuse_foreign_exports(const fs::path& folder) {
  require_a_mark(folder / csv_file, {csv_mark});
  // The reports of release 0.1.0 name no generator.
  require_a_mark(folder / report_file,
                 {R"(<meta name="generator" content="smscale">)", R"(<a href="#map">Map</a>)"});
}

void refuse_foreign_files(const fs::path& folder) {
  if (is_present(folder / run_file)) {
    read_run_info(folder);
    refuse_foreign_exports(folder);
    require_a_mark(folder / shard_file, {R"("shard":)"});
    return;
  }
  for (const std::string_view name :
       {points_file, csv_file, figures_folder, report_file, shard_file}) {
    // A run that is killed at its start leaves an empty points.jsonl.
    if (name == points_file ? has_content(folder / name) : is_present(folder / name)) {
      throw InputError{"{} has no {}, but a run would overwrite its {}; name another folder",
                       folder.string(), run_file, name};
    }
  }
}

void refuse_foreign_figure(const fs::path& path) {
  const fs::path script = fs::path{path}.replace_extension("gp");
  if (!has_content(path)) return;
  const bool is_drawn_by_script = path == script || has_mark(script, path.filename().string());
  if (!has_mark(script, script_mark) || !is_drawn_by_script) refuse_to_overwrite(path);
  if (path.extension() == ".svg") require_a_mark(path, {"Produced by GNUPLOT"});
}

}  // namespace smscale
