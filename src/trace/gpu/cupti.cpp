#include "trace/gpu/cupti.hpp"

#include <filesystem>
#include <vector>

#include <dlfcn.h>
#include <link.h>

#include "built_with.hpp"
#include "support/environment.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

// As cupti_version.h numbers them.
constexpr std::uint32_t cupti_of_cuda_12 = 19;
constexpr std::uint32_t cupti_of_cuda_14 = 140'000;

std::vector<fs::path> loaded_libraries(std::string_view prefix) {
  std::vector<fs::path> paths;
  dl_iterate_phdr(
      [](dl_phdr_info* library, std::size_t, void* list) {
        static_cast<std::vector<fs::path>*>(list)->emplace_back(library->dlpi_name);
        return 0;
      },
      &paths);
  std::erase_if(
      paths, [&](const fs::path& path) { return !path.filename().string().starts_with(prefix); });
  return paths;
}

/// In the order of preference. The empty one stands for the loader's own search.
std::vector<fs::path> cupti_folders() {
  std::vector<fs::path> folders;
  for (const fs::path& runtime : loaded_libraries("libcudart.so")) {
    // Beside the runtime; or where NVIDIA's Python packages for CUDA 12 put it.
    folders.push_back(runtime.parent_path());
    folders.push_back(runtime.parent_path() / "../../cuda_cupti/lib");
  }
  folders.emplace_back();
  for (const fs::path& toolkit :
       std::vector<fs::path>{variable("CUDA_HOME"), variable("CONDA_PREFIX"), built_with::toolkit,
                             "/usr/local/cuda"}) {
    if (toolkit.empty()) continue;
    for (const char* part : {"lib64", "lib", "extras/CUPTI/lib64"}) {
      folders.push_back(toolkit / part);
    }
  }
  return folders;
}

void* load_cupti() {
  std::vector<fs::path> candidates = loaded_libraries("libcupti");
  for (const fs::path& folder : cupti_folders()) {
    for (const char* name : {"libcupti.so.13", "libcupti.so.12"})
      candidates.push_back(folder / name);
  }
  for (const fs::path& path : candidates) {
    if (void* library = dlopen(path.c_str(), RTLD_NOW)) return library;
  }
  throw MachineError{
      "a profile needs CUPTI, and there is no libcupti.so.13 or libcupti.so.12; install the CUDA "
      "Toolkit or conda-forge's cuda-cupti, or add its folder to LD_LIBRARY_PATH"};
}

}  // namespace

void Cupti::check(CUptiResult result, const char* doing) const {
  if (result == CUPTI_SUCCESS) return;
  if (result == CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED) {
    throw MachineError{
        "another profiler or a debugger is attached, and CUPTI serves only one; run without it. "
        "torch.profiler stays attached after its use, unless TEARDOWN_CUPTI=1 is set"};
  }
  const char* text = "an unknown error";
  GetResultString(result, &text);
  throw MachineError{"CUPTI failed with {} while {}", text, doing};
}

fs::path find_cupti() {
  const link_map* library = nullptr;
  dlinfo(load_cupti(), RTLD_DI_LINKMAP, static_cast<void*>(&library));
  return library->l_name;
}

const Cupti& cupti() {
  static const Cupti functions = [] {
    // Without a driver, CUDA 13.2's cuptiGetVersion overflows the stack.
    if (driver_library() == nullptr) {
      throw MachineError{"no GPU: no NVIDIA driver is installed"};
    }
    const Cupti found{load_cupti()};
    std::uint32_t version = 0;
    found.check(found.GetVersion(&version), "telling its version");
    if (version < cupti_of_cuda_12 || version >= cupti_of_cuda_14) {
      throw MachineError{"this CUPTI has API version {}; a profile needs that of CUDA 12 or 13",
                         version};
    }
    return found;
  }();
  return functions;
}

}  // namespace smscale
