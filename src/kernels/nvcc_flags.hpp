#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace smscale {

/// nvcc's option for a GPU such as "sm_90", where the toolkit has machine code for those `known`.
/// From sm_90 on, that is the GPU's own target, with instructions such as wgmma; for a GPU that is
/// newer than the toolkit, it is PTX. A name with a suffix, as in "sm_100f", is taken as it is.
std::string target_option(std::string_view gpu, const std::vector<int>& known);

/// Those of `defaults` that none of a user's options takes the place of, in a form that suits them.
std::vector<std::string> not_replaced(std::vector<std::string> defaults,
                                      const std::vector<std::string>& users);

}  // namespace smscale
