#pragma once

#include <functional>

#include "kernels/compiler.hpp"
#include "plan/plan.hpp"

namespace smscale {

/// A plan that can be run: each curve of a user's source has its code, and a work id that changes
/// with that. `compiler` is called only if there is such a source. Throws InputError.
Plan make_compiled_plan(Experiment experiment, const DeviceInfo& device,
                        const std::function<const Compiler&()>& compiler);

}  // namespace smscale
