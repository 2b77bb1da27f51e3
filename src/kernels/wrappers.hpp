#pragma once

// The translation units that turn a user's file into a shared object.

#include <string>

#include <smscale/description.hpp>

#include "experiment/source.hpp"

namespace smscale {

/// `extern "C" const std::vector<Registration>* NAME()`.
inline constexpr const char* workloads_entry = "smscale_workloads";
/// `extern "C" const KernelModule* NAME()`.
inline constexpr const char* kernel_entry = "smscale_kernel";

std::string workload_wrapper(const Source& source);

/// Taking the kernel's address instantiates a template, and lets the compiler check the arguments'
/// types, of which the driver knows only the sizes. `values` fill in the {names}.
std::string kernel_wrapper(const Source& source, const KernelSpec& kernel, const Params& values);

}  // namespace smscale
