#pragma once

#include <string>
#include <string_view>

namespace smscale {

/// A demangled name without its return type, namespaces and parameters. Of long template
/// arguments it keeps the functor, as in "vectorized_elementwise_kernel<MulFunctor>".
std::string short_name(std::string_view demangled);

}  // namespace smscale
