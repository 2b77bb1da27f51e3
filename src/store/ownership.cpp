#include "store/ownership.hpp"

#include <fstream>
#include <functional>
#include <map>

#include "store/folder.hpp"
#include "store/shard_info.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/hash.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

bool has_content(const fs::path& path) {
  return is_present(path) && fs::is_regular_file(path) && !fs::is_empty(path);
}

/// Near its start.
bool has_mark(const fs::path& path, std::string_view mark) {
  std::string head(std::size_t{1} << 16, '\0');
  std::ifstream{path, std::ios::binary}.read(head.data(), std::ssize(head));
  return head.find(mark) != std::string::npos;
}

bool is_marked_as_own(const fs::path& path) {
  const std::string name = path.filename();
  if (name == csv_file) return has_mark(path, csv_mark);
  if (name == shard_file) return has_mark(path, R"("shard":)");
  if (name == report_file) {  // those of release 0.1.0 name no generator
    return has_mark(path, R"(<meta name="generator" content="smscale">)") ||
           has_mark(path, R"(<a href="#map">Map</a>)");
  }
  if (path.extension() == ".svg" && !has_mark(path, "Produced by GNUPLOT")) return false;
  const fs::path script = fs::path{path}.replace_extension("gp");
  return has_mark(script, "# Made by smscale") && (path == script || has_mark(script, name));
}

constexpr std::string_view list_file = ".written-by-smscale";

/// A hash of each file's content, by its name.
using FileList = std::map<std::string, std::string>;

std::string listed_hash_of(const fs::path& path) { return Hash{}.add(read_file(path)).hex(); }

FileList read_list(const fs::path& folder) {
  FileList list;
  if (!has_content(folder / list_file)) return list;
  std::ifstream lines{folder / list_file};
  for (std::string name, hash; lines >> name >> hash;) {
    if (name.find('/') == std::string::npos) list[name] = hash;
  }
  return list;
}

void write_list(const FileList& list, const fs::path& folder) {
  std::string text;
  for (const auto& [name, hash] : list) text += fmt::format("{} {}\n", name, hash);
  write_file(folder / list_file, text);
}

bool is_as_listed(const fs::path& path, const FileList& list) {
  const auto found = list.find(path.filename());
  return found != list.end() && has_content(path) && found->second == listed_hash_of(path);
}

/// Returns how many it removed. A file that was changed stays, but leaves the list.
std::size_t remove_listed(const std::function<bool(const fs::path&)>& is_stale,
                          const fs::path& folder) {
  const FileList list = read_list(folder);
  FileList kept;
  std::size_t removed = 0;
  for (const auto& [name, hash] : list) {
    const fs::path path = folder / name;
    std::error_code error;
    if (!is_stale(path)) {
      kept[name] = hash;
    } else if (is_as_listed(path, list) && fs::remove(path, error)) {
      ++removed;
    }
    if (error) throw MachineError{"cannot remove {}: {}", path.string(), error.message()};
  }
  if (kept != list) write_list(kept, folder);
  return removed;
}

}  // namespace

void refuse_foreign_file(const fs::path& path) {
  if (!has_content(path) || is_marked_as_own(path)) return;
  if (is_as_listed(path, read_list(path.parent_path()))) return;
  throw InputError{"smscale would overwrite {}, which it did not write; rename or move that file",
                   path.string()};
}

void refuse_foreign_exports(const fs::path& folder) {
  refuse_foreign_file(folder / csv_file);
  refuse_foreign_file(folder / report_file);
}

void refuse_foreign_files(const fs::path& folder) {
  if (is_present(folder / run_file)) {
    read_run_info(folder);
    refuse_foreign_exports(folder);
    refuse_foreign_file(folder / shard_file);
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

void publish_figures(const std::vector<std::string>& files, const fs::path& drafts,
                     const fs::path& folder) {
  FileList list = read_list(folder);
  for (const std::string& name : files) {
    replace_file(folder / name, drafts / name);
    list[name] = listed_hash_of(folder / name);
  }
  write_list(list, folder);
}

void remove_figures_but(const std::set<std::string>& names, const fs::path& folder) {
  remove_listed([&](const fs::path& path) { return !names.contains(path.stem()); }, folder);
}

std::size_t remove_plotted_figures(const fs::path& folder) {
  const auto is_plotted = [](const fs::path& path) {
    return path.extension() == ".pdf" || path.extension() == ".png";
  };
  return remove_listed(is_plotted, folder) +
         remove_listed([](const fs::path&) { return true; }, folder / paper_folder);
}

}  // namespace smscale
