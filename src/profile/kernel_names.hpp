#pragma once

#include <map>
#include <set>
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
class KernelNamer {
 public:
  /// For kernels that it has not named before.
  std::vector<KernelInfo> name(std::span<const KernelId> kernels);

 private:
  std::map<std::string, int> stems_;  ///< how many kernels have each
  std::set<std::string> labels_;
};

}  // namespace smscale
