#pragma once

#include "trace/tracer.hpp"

namespace smscale {

/// This process's, on CUPTI and the driver. It is never destroyed, since CUDA may be gone by the
/// time that it would be.
Tracer& process_tracer();

/// Whether this process is a fork of one that had a tracer, whose threads it lacks.
bool is_forked_from_tracer();

}  // namespace smscale
