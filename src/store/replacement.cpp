#include "store/replacement.hpp"

#include "store/folder.hpp"
#include "support/files.hpp"

namespace smscale {
namespace {

/// The replacement, from the moment that it counts until its files have moved.
constexpr std::string_view committed_folder = ".smscale-committed";

}  // namespace

std::filesystem::path data_file(const std::filesystem::path& folder, std::string_view name) {
  const std::filesystem::path committed = folder / committed_folder / name;
  return is_present(committed) ? committed : folder / name;
}

void commit_replacement(const std::filesystem::path& folder) {
  std::filesystem::rename(folder / replacement_folder, folder / committed_folder);
  complete_commit(folder);
}

void complete_commit(const std::filesystem::path& folder) {
  for (const std::string_view name : {points_file, run_file}) {
    const std::filesystem::path now = data_file(folder, name);
    if (now != folder / name) replace_file(folder / name, now);
  }
  std::filesystem::remove_all(folder / committed_folder);
}

}  // namespace smscale
