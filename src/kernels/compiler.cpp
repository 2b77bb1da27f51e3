#include "kernels/compiler.hpp"

#include <iterator>
#include <optional>
#include <sstream>
#include <utility>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "built_with.hpp"
#include "kernels/libraries.hpp"
#include "kernels/nvcc_flags.hpp"
#include "support/environment.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/hash.hpp"
#include "support/names.hpp"
#include "support/process.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view source_link = "smscale-source";
constexpr std::string_view wrapper_file = "wrapper.cu";
constexpr std::string_view run_path_file = "run-path";

/// The libraries that come from the user's own folders, and so can change between runs.
std::vector<fs::path> own_libraries(const Source& source) {
  std::vector<fs::path> files;
  for (const fs::path& folder : source.library_dirs) {
    for (const std::string& library : source.libraries) {
      for (const char* ending : {"so", "a"}) {
        fs::path file = folder / fmt::format("lib{}.{}", library, ending);
        if (fs::exists(file)) files.push_back(std::move(file));
      }
    }
  }
  return files;
}

fs::path checksum_file(const Module& module) {
  return fs::path{module.path}.replace_extension("sum");
}

/// One way to compile one file: a folder in the cache.
///
/// nvcc runs its tools through a shell, and splits paths at commas. It is therefore never given a
/// user's path: it runs in this folder, where plainly named links stand for them.
class Recipe {
 public:
  Recipe(const Source& source, const std::string& wrapper, const Toolchain& tools)
      : flags_{"-O3",
               "--extended-lambda",
               "--expt-relaxed-constexpr",
               "-shared",
               "-Xcompiler=-fPIC,-fvisibility=hidden,-ffunction-sections,-fdata-sections",
               "-Xlinker=--gc-sections,--no-undefined"} {
    std::ranges::copy(not_replaced(tools.defaults, source.flags), std::back_inserter(flags_));
    links_[std::string{source_link}] = source.file.parent_path();
    flags_.push_back("-I" + link(tools.headers));
    for (const fs::path& folder : source.include_dirs) flags_.push_back("-I" + link(folder));
    // The module finds its libraries where it was linked against them.
    const std::string toolkit = link(tools.nvcc.toolkit());
    run_path_ = fmt::format("-Wl,-rpath,$ORIGIN/{0}/lib64:$ORIGIN/{0}/lib", toolkit);
    for (const fs::path& folder : source.library_dirs) {
      const std::string name = link(folder);
      flags_.push_back("-L" + name);
      run_path_ += ":$ORIGIN/" + name;
    }
    for (const std::string& library : source.libraries) flags_.push_back("-l" + library);
    flags_.insert(flags_.end(), source.flags.begin(), source.flags.end());

    Hash setting;
    for (const fs::path& library : own_libraries(source)) setting.add(hash_of_file(library));
    for (const std::string& archive : system_archives_of(source, tools.nvcc.toolkit())) {
      setting.add(archive);
    }
    setting_ = setting.add(tools.identity).add(fmt::format("{}", fmt::join(flags_, " "))).hex();
    // After the hash, since it is a path.
    std::ranges::copy(not_replaced(tools.host_compiler, source.flags), std::back_inserter(flags_));
    Hash key;
    for (const auto& [name, target] : links_) key.add(target.string());
    folder_ = cache_folder() / key.add(setting_).add(wrapper).hex();
  }

  [[nodiscard]] const fs::path& folder() const { return folder_; }

  /// Makes the folder and its links. A cache that was copied or damaged has other things in their
  /// place.
  void lay_out() const {
    make_folder(folder_);
    for (const auto& [name, target] : links_) {
      std::error_code ignored;  // another run may be doing the same
      fs::create_directory_symlink(target, folder_ / name, ignored);
      if (fs::read_symlink(folder_ / name, ignored) == target) continue;
      fs::remove_all(folder_ / name, ignored);
      fs::create_directory_symlink(target, folder_ / name, ignored);
    }
  }

  /// Empty unless a module was built from the files as they are now, and is still whole.
  [[nodiscard]] std::optional<Module> cached() const {
    try {
      Module module = module_for(read_file(folder_ / "rule"));
      if (read_file(checksum_file(module)) == hash_of_file(module.path)) return module;
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): a file is gone, so it is a miss
    }
    return {};
  }

  [[nodiscard]] Module build(const fs::path& nvcc, const Source& source,
                             const std::string& wrapper) const {
    write_file(folder_ / wrapper_file, wrapper);
    // In a file, which g++ reads, since the shell would take $ORIGIN for a variable.
    write_file(folder_ / run_path_file, run_path_);

    const std::string draft = fmt::format("draft-{}", getpid());
    std::vector<std::string> command{nvcc,         std::string{wrapper_file},
                                     "-o",         draft + ".so",
                                     "-MD",        "-MF",
                                     draft + ".d", fmt::format("-Xcompiler=@{}", run_path_file)};
    command.insert(command.end(), flags_.begin(), flags_.end());

    const fs::file_time_type start = fs::last_write_time(folder_ / wrapper_file);
    Finished finished = run_program(command, folder_);
    if (!finished.exit.ok()) {
      for (const auto& [name, target] : links_) {
        boost::replace_all(finished.output, name + '/', (target / "").lexically_normal().string());
      }
      throw InputError{"nvcc could not compile {}:\n{}", source.file.string(), finished.output};
    }
    const std::string rule = read_file(folder_ / (draft + ".d"));
    Module module = module_for(rule);
    for (const std::string& file : parse_dependencies(rule)) {
      const fs::file_time_type saved = fs::last_write_time(folder_ / file);
      if (file != wrapper_file && saved > start && saved <= fs::file_time_type::clock::now()) {
        throw InputError{"{} was saved while it was being compiled; try again",
                         fs::canonical(folder_ / file).string()};
      }
    }
    write_file(checksum_file(module), hash_of_file(folder_ / (draft + ".so")));
    // Published by renaming, so that another run never loads half a file.
    fs::rename(folder_ / (draft + ".so"), module.path);
    fs::rename(folder_ / (draft + ".d"), folder_ / "rule");
    return module;
  }

 private:
  std::string link(const fs::path& target) {
    std::string name = fmt::format("smscale-folder{}", links_.size());
    links_[name] = target;
    return name;
  }

  /// A module is named after the contents of the files that it depends on.
  [[nodiscard]] Module module_for(std::string_view rule) const {
    Module module{.path = {}, .ingredients = {setting_}};
    Hash name;
    for (const std::string& file : parse_dependencies(rule)) {
      if (file == wrapper_file) continue;
      const std::string text = read_file(folder_ / file);
      module.ingredients.insert(Hash{}.add(plain_text(text)).hex());
      module.loads_cublas |= file.ends_with("/smscale/cublas.hpp");
      name.add(text);
    }
    module.path = folder_ / (name.hex() + ".so");
    return module;
  }

  std::vector<std::string> flags_;
  std::map<std::string, fs::path> links_;
  std::string run_path_;
  std::string setting_;
  fs::path folder_;
};

Toolchain toolchain_for(std::string_view gpu) {
  Toolchain tools{.nvcc = find_nvcc(), .headers = find_headers()};
  tools.identity = tools.nvcc.banner;
  for (const char* name : {"NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "NVCC_CCBIN", "CPATH"}) {
    if (!variable(name).empty()) tools.identity += fmt::format("{}={}\n", name, variable(name));
  }
  std::istringstream words{variable("NVCC_PREPEND_FLAGS") + ' ' + variable("NVCC_APPEND_FLAGS")};
  const std::vector<std::string> added{std::istream_iterator<std::string>{words}, {}};
  tools.defaults =
      not_replaced({"-std=c++20", target_option(gpu, tools.nvcc.architectures())}, added);
  // A portable program has loaded the system's libstdc++, which may be older than conda's g++.
  if (std::string_view{built_with::nvcc}.empty() && tools.nvcc.uses_condas_compiler()) {
    tools.defaults.emplace_back("-Xcompiler=-static-libstdc++");
    tools.defaults.emplace_back("-Xlinker=--exclude-libs=libstdc++.a");
  }
  tools.host_compiler = not_replaced(tools.nvcc.host_compiler_option(), added);
  return tools;
}

}  // namespace

Compiler::Compiler(std::string_view gpu, std::function<void(const fs::path&)> on_compile)
    : tools_{toolchain_for(gpu)}, on_compile_{std::move(on_compile)} {}

std::string Compiler::wrapper_include(const Source& source) {
  return fmt::format("{}/{}", source_link, source.file.filename().string());
}

Module Compiler::compile(const Source& source, const std::string& wrapper) const {
  const Recipe recipe{source, wrapper, tools_};
  std::unique_lock listing{mutex_};
  std::mutex& of_recipe = recipe_mutexes_[recipe.folder()];
  listing.unlock();
  const std::scoped_lock building{of_recipe};
  recipe.lay_out();
  if (auto module = recipe.cached()) return *std::move(module);
  on_compile_(source.file);
  return recipe.build(tools_.nvcc.path, source, wrapper);
}

std::vector<std::string> parse_dependencies(std::string_view rule) {
  // "target : first \", and then one file a line.
  std::istringstream lines{std::string{rule.substr(rule.find(':') + 1)}};
  std::vector<std::string> files;
  for (std::string line; std::getline(lines, line);) {
    if (line.ends_with(" \\")) line.resize(line.size() - 2);
    line.erase(0, line.find_first_not_of(' '));
    boost::replace_all(line, "\\ ", " ");
    if (!line.empty()) files.push_back(line);
  }
  return files;
}

}  // namespace smscale
