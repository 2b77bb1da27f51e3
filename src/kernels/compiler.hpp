#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "experiment/source.hpp"
#include "kernels/toolkit.hpp"

namespace smscale {

/// A compiled shared object.
struct Module {
  std::filesystem::path path;
  /// Hashes of all that went into it but the wrapper, paths and line endings: code, flags, the
  /// compiler.
  std::set<std::string> ingredients;
  bool loads_cublas = false;  ///< at run time, so that the linker does not know
};

/// What all compiles of a run have in common.
struct Toolchain {
  Nvcc nvcc;
  std::filesystem::path headers;
  std::string identity{};  ///< changes with the compiler and its environment
  // Options that a user's own can replace.
  std::vector<std::string> defaults{};
  std::vector<std::string> host_compiler{};
};

/// Compiles users' files with their nvcc, into a cache that is keyed on the source, every header
/// that it includes, the flags and the compiler.
class Compiler {
 public:
  /// `gpu` is as in "sm_90". `on_compile` is called with the file whenever the cache lacks it,
  /// from any thread. Throws MachineError without nvcc or smscale's headers.
  Compiler(std::string_view gpu, std::function<void(const std::filesystem::path&)> on_compile);

  /// `wrapper` is a translation unit that includes `source` by `wrapper_include`. Throws InputError
  /// with the compiler's whole output. Safe to call from several threads.
  [[nodiscard]] Module compile(const Source& source, const std::string& wrapper) const;

  [[nodiscard]] const Nvcc& nvcc() const { return tools_.nvcc; }

  /// The name by which a wrapper includes its source.
  static std::string wrapper_include(const Source& source);

 private:
  Toolchain tools_;
  std::function<void(const std::filesystem::path&)> on_compile_;
  /// Of two threads with one recipe, the second waits, and then finds the module in the cache.
  mutable std::map<std::filesystem::path, std::mutex> recipe_mutexes_;
  mutable std::mutex mutex_;  ///< for that map
};

/// The files that a make rule depends on, as `nvcc -MD` writes it.
std::vector<std::string> parse_dependencies(std::string_view rule);

}  // namespace smscale
