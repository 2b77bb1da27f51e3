#pragma once

#include <functional>
#include <memory>

#include "trace/pass.hpp"

namespace smscale {

/// Traces this process from the first pass on, while the result lives. Each call of `function` is a
/// pass. Throws MachineError.
std::unique_ptr<PassSource> trace_function(std::function<void()> function);

}  // namespace smscale
