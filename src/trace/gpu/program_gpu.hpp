#pragma once

// The driver's side of the tracer. Where the program's own work has faulted, these throw
// ProgramError.

#include "trace/trace_api.hpp"

namespace smscale {

void synchronize_stream(CUstream stream);
/// It also makes `context` current.
void synchronize_context(CUcontext context);

std::shared_ptr<ProgramGpu> open_current_context();

}  // namespace smscale
