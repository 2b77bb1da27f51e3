#pragma once

// A run in the caller's own process, of the caller's own function. A folder can hold several, each
// under its label.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "kernels/callable.hpp"
#include "run/run.hpp"

namespace smscale {

/// What to do with the results that the folder holds under the same label. Nothing tells whether
/// they are of the same code, so that is for the caller to say.
enum class Earlier : std::uint8_t { refuse, resume, replace };
template <>
inline constexpr std::array<std::string_view, 3> enum_names<Earlier>{"refuse", "resume", "replace"};

struct CallableRun {
  Callable callable;
  std::string experiment;  ///< TOML, with one workload: "callable"
  std::filesystem::path folder;
  Earlier earlier = Earlier::refuse;
  Progress progress = Progress::shown;
  std::vector<std::string> command{};
  std::function<std::unique_ptr<Device>(Seconds timeout)> open_device;
};

/// Measures, writes the whole results folder, and returns what that then holds. Throws InputError
/// before anything is changed; MachineError; and Interrupted, if the callable does.
Results run_callable(const CallableRun& run);

}  // namespace smscale
