#include "report/figures/draw.hpp"

#include <algorithm>
#include <csignal>
#include <map>
#include <set>
#include <sstream>
#include <utility>

#include <boost/algorithm/string/trim.hpp>
#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "built_with.hpp"
#include "report/figures/fonts.hpp"
#include "report/figures/gnuplot.hpp"
#include "store/folder.hpp"
#include "store/ownership.hpp"
#include "support/environment.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/hash.hpp"
#include "support/process.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

/// Lists the files that were written here, each as its name and a hash of its content. Only a file
/// that still matches its line is ever removed.
constexpr std::string_view manifest_file = ".written-by-smscale";

class Manifest {
 public:
  explicit Manifest(fs::path folder) : folder_{std::move(folder)} {
    if (!is_file(manifest_file)) return;
    std::istringstream lines{read_file(folder_ / manifest_file)};
    for (std::string name, hash; lines >> name >> hash;) {
      if (name.find('/') == std::string::npos && is_file(name)) hashes_[name] = hash;
    }
  }

  void add(const std::string& name) { hashes_[name] = hash_of(name); }

  /// Throws InputError if a file of that name is someone else's.
  void claim(const std::string& name) const {
    const auto listed = hashes_.find(name);
    if (listed == hashes_.end() || listed->second != hash_of(name)) {
      refuse_foreign_figure(folder_ / name);
    }
  }

  void remove_all_but(const std::set<std::string>& stems) {
    std::erase_if(hashes_, [&](const auto& entry) {
      const auto& [name, hash] = entry;
      if (stems.contains(fs::path{name}.stem())) return false;
      std::error_code error;
      if (hash_of(name) == hash) fs::remove(folder_ / name, error);
      if (error)
        throw MachineError{"cannot remove {}: {}", (folder_ / name).string(), error.message()};
      return true;
    });
  }

  void save() const {
    if (hashes_.empty() && !is_file(manifest_file)) return;
    std::string text;
    for (const auto& [name, hash] : hashes_) text += fmt::format("{} {}\n", name, hash);
    write_file(folder_ / manifest_file, text);
  }

 private:
  [[nodiscard]] bool is_file(std::string_view name) const {
    std::error_code ignored;
    return fs::is_regular_file(folder_ / name, ignored);
  }
  [[nodiscard]] std::string hash_of(const std::string& name) const {
    return Hash{}.add(read_file(folder_ / name)).hex();
  }

  fs::path folder_;
  std::map<std::string, std::string> hashes_;
};

WriteError cut_short(const fs::path& drafts) {
  return WriteError{"cannot write the figures in {} whole; check the free space and `ulimit -f`",
                    drafts.parent_path().string()};
}

/// gnuplot ends well even if its writes fail, so this looks for the format's last words.
bool is_whole(const fs::path& image, ImageFormat format) {
  constexpr std::array<std::string_view, 3> endings{"</svg>", "IEND", "%%EOF"};
  constexpr std::size_t most_bytes_after = 16;
  const std::string bytes = is_present(image) ? read_file(image) : "";
  const std::size_t tail = bytes.size() - std::min(bytes.size(), most_bytes_after);
  return bytes.find(endings.at(static_cast<std::size_t>(format)), tail) != std::string::npos;
}

/// What gnuplot said, if it failed. Neither ~/.gnuplot nor the user's variables reach it.
std::optional<std::string> run_gnuplot(const std::vector<std::string>& scripts,
                                       const fs::path& folder) {
  std::vector<std::string> command{
      "/bin/sh", "-c",           R"(unset GNUTERM GNUPLOT_LIB LANGUAGE; LC_ALL=C.UTF-8 exec "$@")",
      "sh",      find_gnuplot(), "--default-settings"};
  command.insert(command.end(), scripts.begin(), scripts.end());
  const auto [exit, output] = run_program(command, folder);
  if (exit.ok()) return {};
  if (exit.signal == SIGXFSZ) throw cut_short(folder);

  const std::string said = boost::trim_copy(output, std::locale::classic());
  constexpr int not_executable = 126;
  constexpr int not_found = 127;
  if (exit.code == not_executable || exit.code == not_found) {
    throw MachineError{
        "cannot start gnuplot ({}); install version 5.4 or later, or name yours in the variable "
        "GNUPLOT",
        said};
  }
  return fmt::format("gnuplot ended with {}:\n{}", exit.text(), said);
}

/// Draws in `drafts`, and names the images as they will be in `folder`. One gnuplot for all is
/// several times faster, but stops at its first error.
Drawing draw_scripts(const std::vector<std::string>& scripts, const fs::path& drafts,
                     const fs::path& folder, ImageFormat format) {
  Drawing drawing;
  std::vector<std::string> failed;
  std::string first_cause;
  const bool has_failed = run_gnuplot(scripts, drafts).has_value();
  for (const std::string& script : scripts) {
    const fs::path name = fs::path{script}.replace_extension(name_of(format));
    auto cause = has_failed ? run_gnuplot({script}, drafts) : std::nullopt;
    if (fs::is_directory(folder / name)) cause = "a folder has that name";
    drawing.images.push_back(cause ? fs::path{} : folder / name);
    if (cause) {
      if (failed.empty()) first_cause = *cause;
      failed.push_back(name);
    } else if (!is_whole(drafts / name, format)) {
      throw cut_short(drafts);
    }
  }
  if (failed.size() == scripts.size())
    throw MachineError{"cannot draw the figures in {}: {}", folder.string(), first_cause};
  if (!failed.empty()) {
    drawing.failure = fmt::format("cannot draw {} in {}: {}", fmt::join(failed, ", "),
                                  folder.string(), first_cause);
  }
  return drawing;
}

}  // namespace

std::string find_gnuplot() {
  if (const fs::path named = variable("GNUPLOT"); !named.empty()) {
    return named.has_parent_path() ? fs::absolute(named) : named;  // it runs in another folder
  }
  std::error_code ignored;
  return fs::exists(built_with::gnuplot, ignored) ? built_with::gnuplot : "gnuplot";
}

Drawing draw_figures(std::vector<Figure> figures, const fs::path& folder, ImageFormat format) {
  Manifest manifest{folder};
  if (figures.empty()) {
    manifest.remove_all_but({});
    manifest.save();
    return {};
  }
  for (const Figure& figure : figures) {
    manifest.claim(figure.name + ".gp");
    manifest.claim(fmt::format("{}.{}", figure.name, name_of(format)));
  }
  make_folder(folder);
  const TemporaryFolder drafts = TemporaryFolder::as_draft_of(folder / figure_drafts);
  std::set<std::string> stems;
  std::vector<std::string> scripts;
  Fonts fonts{find_gnuplot()};
  for (Figure& figure : figures) {
    // The fonts of an SVG are those of whoever views it.
    if (format != ImageFormat::svg) fonts.spell_out_missing(figure);
    stems.insert(figure.name);
    scripts.push_back(figure.name + ".gp");
    write_all(open_for_writing(drafts.path() / scripts.back(), O_TRUNC),
              gnuplot_script(figure, format), folder / scripts.back());
  }
  const auto publish = [&](const std::string& name) {
    replace_file(folder / name, drafts.path() / name);
    manifest.add(name);
  };

  Drawing drawing;
  try {
    drawing = draw_scripts(scripts, drafts.path(), folder, format);
  } catch (const WriteError&) {
    throw;
  } catch (const MachineError&) {  // another gnuplot can still draw them
    std::ranges::for_each(scripts, publish);
    manifest.save();
    throw;
  }
  std::ranges::for_each(scripts, publish);
  for (const fs::path& image : drawing.images) {
    if (!image.empty()) publish(image.filename());
  }
  manifest.remove_all_but(stems);
  manifest.save();
  drawing.warning = fonts.warning();
  return drawing;
}

}  // namespace smscale
