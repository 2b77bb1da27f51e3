#pragma once

#include <span>
#include <vector>

#include "trace/pass.hpp"

namespace smscale {

/// Gives each kernel a label of its own: its range and its short name, and its shape only where
/// those do not tell it from another.
std::vector<KernelInfo> name_kernels(std::span<const KernelId> kernels);

}  // namespace smscale
