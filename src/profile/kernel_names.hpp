#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "trace/pass.hpp"

namespace smscale {

/// A demangled name without its return type, namespaces and parameters. Of long template
/// arguments it keeps the functor, as in "vectorized_elementwise_kernel<MulFunctor>".
std::string short_name(std::string_view demangled);

/// Gives each kernel a label of its own: its range and its short name, and its shape only where
/// those do not tell it from another.
std::vector<KernelInfo> name_kernels(std::span<const KernelId> kernels);

}  // namespace smscale
