#pragma once

#include <functional>

#include <cuda_runtime_api.h>

namespace smscale {

/// GpuApi::enclose, for the current context and its green contexts. A driver before CUDA 12.5
/// cannot order a whole context, so there it only calls `work`.
void enclose_context(cudaStream_t stream, const std::function<void()>& work);

}  // namespace smscale
