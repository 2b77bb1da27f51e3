#include "kernels/toolkit.hpp"

#include <string>
#include <vector>

#include <boost/algorithm/string/split.hpp>
#include <unistd.h>

#include "support/environment.hpp"
#include "support/errors.hpp"

namespace smscale {
namespace fs = std::filesystem;

fs::path find_nvcc() {
  if (const std::string named = variable("CUDACXX"); !named.empty()) {
    if (access(named.c_str(), X_OK) == 0) return fs::absolute(named);
    throw MachineError{"CUDACXX names {}, which is no nvcc that can be run", named};
  }
  std::vector<std::string> folders;
  boost::split(folders, variable("PATH"), [](char letter) { return letter == ':'; });
  folders.insert(folders.end(), {"/usr/local/cuda/bin", fs::path{SMSCALE_NVCC}.parent_path()});
  for (const fs::path folder : folders) {
    if (access((folder / "nvcc").c_str(), X_OK) == 0) return fs::absolute(folder / "nvcc");
  }
  throw MachineError{
      "compiling a source needs nvcc; put the CUDA Toolkit on the PATH, or set CUDACXX"};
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
