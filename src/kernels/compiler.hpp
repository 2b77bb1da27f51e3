#pragma once

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <vector>

#include "experiment/source.hpp"

namespace smscale {

/// A compiled shared object.
struct Module {
  std::filesystem::path path;
  /// Hashes of all that went into it but the wrapper and the paths: files, flags, the compiler.
  std::set<std::string> ingredients;
};

/// Compiles users' files with their nvcc, into a cache that is keyed on the source, every header
/// that it includes, the flags and the compiler.
class Compiler {
 public:
  /// `arch` is as in "sm_90". `on_compile` is called with the file whenever the cache lacks it,
  /// from any thread. Throws MachineError without nvcc or smscale's headers.
  Compiler(std::string arch, std::function<void(const std::filesystem::path&)> on_compile);

  /// `wrapper` is a translation unit that includes `source` by `wrapper_include`. Throws InputError
  /// with the compiler's whole output. Safe to call from several threads.
  [[nodiscard]] Module compile(const Source& source, const std::string& wrapper) const;

  /// The name by which a wrapper includes its source.
  static std::string wrapper_include(const Source& source);

 private:
  std::string arch_;
  std::function<void(const std::filesystem::path&)> on_compile_;
  std::filesystem::path nvcc_;
  std::filesystem::path headers_;
  std::string identity_;
};

/// The files that a make rule depends on, as `nvcc -MD` writes it.
std::vector<std::string> parse_dependencies(std::string_view rule);

}  // namespace smscale
