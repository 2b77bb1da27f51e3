#include "report/figures/draw.hpp"

#include <algorithm>
#include <csignal>
#include <set>

#include <boost/algorithm/string/trim.hpp>
#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "built_with.hpp"
#include "report/figures/gnuplot.hpp"
#include "store/folder.hpp"
#include "store/ownership.hpp"
#include "support/environment.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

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

Drawing draw_figures(const std::vector<Figure>& figures, const fs::path& folder,
                     ImageFormat format) {
  std::set<std::string> names;
  for (const Figure& figure : figures) {
    refuse_foreign_file(folder / (figure.name + ".gp"));
    refuse_foreign_file(folder / fmt::format("{}.{}", figure.name, name_of(format)));
    names.insert(figure.name);
  }
  if (figures.empty()) {
    remove_figures_but(names, folder);
    return {};
  }
  make_folder(folder);
  const TemporaryFolder drafts = TemporaryFolder::as_draft_of(folder / figure_drafts);
  std::vector<std::string> scripts;
  for (const Figure& figure : figures) {
    scripts.push_back(figure.name + ".gp");
    write_all(open_for_writing(drafts.path() / scripts.back(), O_TRUNC),
              gnuplot_script(figure, format), folder / scripts.back());
  }

  Drawing drawing;
  try {
    drawing = draw_scripts(scripts, drafts.path(), folder, format);
  } catch (const WriteError&) {
    throw;
  } catch (const MachineError&) {  // another gnuplot can still draw them
    publish_figures(scripts, drafts.path(), folder);
    throw;
  }
  std::vector<std::string> files = scripts;
  for (const fs::path& image : drawing.images) {
    if (!image.empty()) files.push_back(image.filename());
  }
  publish_figures(files, drafts.path(), folder);
  remove_figures_but(names, folder);
  return drawing;
}

}  // namespace smscale
