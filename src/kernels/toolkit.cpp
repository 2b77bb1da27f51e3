#include "kernels/toolkit.hpp"

#include <optional>
#include <sstream>

#include <boost/algorithm/string/split.hpp>
#include <unistd.h>

#include "built_with.hpp"
#include "kernels/driver.hpp"
#include "support/environment.hpp"
#include "support/errors.hpp"
#include "support/process.hpp"

namespace smscale {
namespace fs = std::filesystem;

namespace {

constexpr std::pair least_nvcc{12, 5};

bool is_runnable(const fs::path& path) { return access(path.c_str(), X_OK) == 0; }

/// Its version is 0.0 if it tells none.
Nvcc describe_nvcc(const fs::path& path) {
  Nvcc nvcc{.path = fs::absolute(path), .banner = run_program({path, "--version"}).output};
  std::istringstream words{nvcc.banner};
  for (std::string word; words >> word;) {
    if (char dot = 0; word == "release") words >> nvcc.major >> dot >> nvcc.minor;
  }
  return nvcc;
}

}  // namespace

fs::path Nvcc::toolkit() const { return fs::canonical(path).parent_path().parent_path(); }

std::vector<int> Nvcc::architectures() const {
  std::istringstream names{run_program({path, "--list-gpu-code"}).output};
  std::vector<int> numbers;
  for (std::string name; names >> name;) {
    if (name.starts_with("sm_")) numbers.push_back(std::stoi(name.substr(3)));
  }
  return numbers;
}

std::vector<std::string> Nvcc::host_compiler_option() const {
  if (!variable("NVCC_CCBIN").empty()) return {};
  // Left alone, conda's nvcc would question the PATH's compiler, and then use its environment's.
  fs::path compiler = fs::exists(toolkit() / "conda-meta") ? toolkit() / "bin/g++" : "";
  if (std::error_code gone;
      fs::equivalent(path, built_with::nvcc, gone) && is_runnable(built_with::host_compiler)) {
    compiler = built_with::host_compiler;
  }
  if (!is_runnable(compiler)) return {};
  return {"-ccbin=" + compiler.string()};
}

bool Nvcc::uses_condas_compiler() const {
  const fs::path active = variable("CONDA_PREFIX");
  return variable("NVCC_CCBIN").empty() && (fs::exists(toolkit() / "conda-meta") ||
                                            (!active.empty() && is_runnable(active / "bin/g++")));
}

Nvcc choose_nvcc(const std::vector<fs::path>& candidates, int driver_major) {
  std::optional<Nvcc> too_new;
  std::string too_old;
  for (const fs::path& path : candidates) {
    if (!is_runnable(path)) continue;
    Nvcc nvcc = describe_nvcc(path);
    if (std::pair{nvcc.major, nvcc.minor} < least_nvcc) {
      too_old = nvcc.major == 0
                    ? fmt::format(", and {} tells no version", path.string())
                    : fmt::format(", and {} is {}.{}", path.string(), nvcc.major, nvcc.minor);
    } else if (nvcc.suits_driver(driver_major)) {
      return nvcc;
    } else if (!too_new) {
      too_new = std::move(nvcc);
    }
  }
  if (too_new) return *too_new;  // it still compiles, for `plan`
  throw MachineError{
      "compiling a source needs nvcc {}.{} or later{}; put such a CUDA Toolkit on the PATH, or "
      "name its nvcc in CUDACXX",
      least_nvcc.first, least_nvcc.second, too_old};
}

Nvcc find_nvcc() {
  if (const std::string named = variable("CUDACXX"); !named.empty()) {
    if (is_runnable(named)) return choose_nvcc({named}, 0);
    throw MachineError{"CUDACXX names {}, which is no nvcc that can be run", named};
  }
  std::vector<std::string> folders;
  boost::split(folders, variable("PATH"), [](char letter) { return letter == ':'; });
  folders.emplace_back("/usr/local/cuda/bin");
  std::vector<fs::path> candidates;
  candidates.reserve(folders.size() + 1);
  for (const fs::path folder : folders) candidates.push_back(fs::absolute(folder / "nvcc"));
  candidates.emplace_back(built_with::nvcc);
  return choose_nvcc(candidates, driver_major_version());
}

fs::path find_headers() {
  const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path();
  for (const fs::path& headers : {folder / "include", folder.parent_path() / "include"}) {
    if (fs::exists(headers / "smscale" / "workload.cuh")) return headers;
  }
  throw MachineError{"smscale's headers are missing: there is no include/smscale in or beside {}",
                     folder.string()};
}

fs::path cache_folder() {
  if (const fs::path cache = variable("XDG_CACHE_HOME"); cache.is_absolute())
    return cache / "smscale";
  if (const fs::path home = variable("HOME"); home.is_absolute())
    return home / ".cache" / "smscale";
  throw MachineError{"compiled sources need a cache; set XDG_CACHE_HOME or HOME"};
}

}  // namespace smscale
