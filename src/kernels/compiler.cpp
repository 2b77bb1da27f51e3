#include "kernels/compiler.hpp"

#include <cstdlib>
#include <optional>
#include <sstream>
#include <utility>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <unistd.h>

#include "kernels/toolkit.hpp"
#include "support/errors.hpp"
#include "support/files.hpp"
#include "support/hash.hpp"
#include "support/process.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view source_link = "smscale-source";
constexpr std::string_view wrapper_file = "wrapper.cu";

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

/// One way to compile one file: a folder in the cache.
///
/// nvcc runs its tools through a shell, and splits paths at commas. It is therefore never given a
/// user's path: it runs in this folder, where plainly named links stand for them.
class Recipe {
 public:
  Recipe(const Source& source, const std::string& wrapper, const std::string& arch,
         const fs::path& headers, const std::string& compiler)
      : flags_{"-std=c++20",
               "-O3",
               "-arch=" + arch,
               "--extended-lambda",
               "--expt-relaxed-constexpr",
               "-shared",
               "-Xcompiler=-fPIC,-fvisibility=hidden,-ffunction-sections,-fdata-sections",
               "-Xlinker=--gc-sections,--no-undefined"} {
    links_[std::string{source_link}] = source.file.parent_path();
    flags_.push_back("-I" + link(headers));
    for (const fs::path& folder : source.include_dirs) flags_.push_back("-I" + link(folder));
    for (const fs::path& folder : source.library_dirs) flags_.push_back("-L" + link(folder));
    for (const std::string& library : source.libraries) flags_.push_back("-l" + library);
    flags_.insert(flags_.end(), source.flags.begin(), source.flags.end());

    Hash setting;
    for (const fs::path& library : own_libraries(source)) setting.add(hash_of_file(library));
    setting_ = setting.add(compiler).add(fmt::format("{}", fmt::join(flags_, " "))).hex();
    Hash key;
    for (const auto& [name, target] : links_) key.add(target.string());
    folder_ = cache_folder() / key.add(setting_).add(wrapper).hex();
  }

  /// Empty unless a module was built from the files as they are now.
  [[nodiscard]] std::optional<Module> cached() const {
    try {
      Module module = module_for(read_file(folder_ / "rule"));
      if (fs::exists(module.path)) return module;
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): a file is gone, so it is a miss
    }
    return {};
  }

  [[nodiscard]] Module build(const fs::path& nvcc, const Source& source,
                             const std::string& wrapper) const {
    make_folder(folder_);
    for (const auto& [name, target] : links_) {
      std::error_code made_before;
      fs::create_directory_symlink(target, folder_ / name, made_before);
    }
    write_file(folder_ / wrapper_file, wrapper);

    // The module finds its libraries where it was linked against them.
    const fs::path toolkit = fs::canonical(nvcc).parent_path().parent_path();
    std::string run_path = fmt::format("LD_RUN_PATH={0}/lib64:{0}/lib", toolkit.string());
    for (const fs::path& folder : source.library_dirs) run_path += ':' + folder.string();
    const std::string draft = fmt::format("draft-{}", getpid());
    std::vector<std::string> command{"env",       run_path,      nvcc,  std::string{wrapper_file},
                                     "-o",        draft + ".so", "-MD", "-MF",
                                     draft + ".d"};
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
      const std::string contents = hash_of_file(folder_ / file);
      module.ingredients.insert(contents);
      name.add(contents);
    }
    module.path = folder_ / (name.hex() + ".so");
    return module;
  }

  std::vector<std::string> flags_;
  std::map<std::string, fs::path> links_;
  std::string setting_;
  fs::path folder_;
};

}  // namespace

Compiler::Compiler(std::string arch, std::function<void(const fs::path&)> on_compile)
    : arch_{std::move(arch)},
      on_compile_{std::move(on_compile)},
      nvcc_{find_nvcc()},
      headers_{find_headers()},
      identity_{run_program({nvcc_, "--version"}).output} {
  for (const char* name : {"NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "NVCC_CCBIN", "CPATH"}) {
    if (const char* value = std::getenv(name)) identity_ += fmt::format("{}={}\n", name, value);
  }
}

std::string Compiler::wrapper_include(const Source& source) {
  return fmt::format("{}/{}", source_link, source.file.filename().string());
}

Module Compiler::compile(const Source& source, const std::string& wrapper) const {
  const Recipe recipe{source, wrapper, arch_, headers_, identity_};
  if (auto module = recipe.cached()) return *std::move(module);
  on_compile_(source.file);
  return recipe.build(nvcc_, source, wrapper);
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
