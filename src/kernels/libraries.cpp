#include "kernels/libraries.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>
#include <vector>

#include <boost/algorithm/string/split.hpp>
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <link.h>

#include "support/environment.hpp"
#include "support/hash.hpp"
#include "support/process.hpp"

namespace smscale {
namespace {

namespace fs = std::filesystem;

/// Libraries of kernels reach gigabytes, so this goes by the size and both ends. Those have the
/// build id and the symbols.
void add_identity(const fs::path& library, LibraryIdentities& identities) {
  std::error_code missing;
  const auto size = static_cast<std::streamoff>(fs::file_size(library, missing));
  if (missing) return;
  std::string end(std::min<std::streamoff>(size, 4 << 20), '\0');
  std::ifstream file{library, std::ios::binary};
  Hash hash;
  for (const std::streamoff start : {std::streamoff{0}, size - std::ssize(end)}) {
    file.seekg(start).read(end.data(), std::ssize(end));
    hash.add(end);
  }
  identities.insert(hash.add(std::to_string(size)).hex());
}

/// The driver has its own place in a folder's identity, and these others run no kernel.
bool is_part_of_the_system(std::string_view name) {
  constexpr auto prefixes = std::to_array<std::string_view>(
      {"libc.so", "libm.so", "libdl.so", "librt.so", "libpthread.so", "libgcc_s.so", "libstdc++.so",
       "ld-linux", "libcuda.so", "libnvidia-"});
  return std::ranges::any_of(prefixes, [&](auto prefix) { return name.starts_with(prefix); });
}

}  // namespace

LibraryIdentities system_archives_of(const Source& source, const fs::path& toolkit) {
  std::vector<std::string> folders;
  boost::split(folders, variable("LIBRARY_PATH"), [](char letter) { return letter == ':'; });
  folders.insert(folders.end(), {toolkit / "lib64", toolkit / "lib", "/usr/local/lib", "/usr/lib64",
                                 "/usr/lib", fs::path{"/usr/lib"} / SMSCALE_LIBRARY_ARCHITECTURE});
  LibraryIdentities identities;
  for (const fs::path folder : folders) {
    for (const std::string& name : source.libraries) {
      // The linker prefers a shared one.
      std::error_code ignored;
      if (folder.empty() || fs::exists(folder / ("lib" + name + ".so"), ignored)) continue;
      add_identity(folder / ("lib" + name + ".a"), identities);
    }
  }
  return identities;
}

LibraryIdentities shared_libraries_of(const fs::path& module) {
  // Each line of interest is "NAME => PATH (ADDRESS)".
  std::istringstream lines{run_program({"ldd", module}).output};
  LibraryIdentities identities;
  for (std::string name, line; lines >> name && std::getline(lines, line);) {
    constexpr std::string_view arrow = " => ";
    if (!line.starts_with(arrow) || is_part_of_the_system(name)) continue;
    add_identity(line.substr(arrow.size(), line.rfind(" (") - arrow.size()), identities);
  }
  return identities;
}

LibraryIdentities installed_cublas(const fs::path& toolkit) {
  LibraryIdentities identities;
  // Its major version is the toolkit's.
  for (const int major : {CUDART_VERSION / 1000, 13}) {
    const std::string name = fmt::format("libcublas.so.{}", major);
    for (const char* folder : {"lib64", "lib"}) {
      if (!toolkit.empty()) add_identity(toolkit / folder / name, identities);
    }
    void* const library = dlopen(name.c_str(), RTLD_LAZY);
    link_map* loaded = nullptr;
    if (library == nullptr || dlinfo(library, RTLD_DI_LINKMAP, static_cast<void*>(&loaded)) != 0) {
      continue;
    }
    add_identity(loaded->l_name, identities);
    break;
  }
  return identities;
}

}  // namespace smscale
