#pragma once

#include <functional>

#include "kernels/compiler.hpp"
#include "plan/plan.hpp"
#include "store/json.hpp"

namespace smscale {

/// A plan that can be run: each curve of a user's source has its code, and a work id that changes
/// with that. `compiler` is called only if there is such a source. Throws InputError.
Plan make_compiled_plan(Experiment experiment, const DeviceInfo& device,
                        const std::function<const Compiler&()>& compiler);

// How the worker is sent a user's code. It is not stored, but goes into fingerprints.
void to_json(Json& json, const Code& code);
void from_json(const Json& json, Code& code);

}  // namespace smscale
