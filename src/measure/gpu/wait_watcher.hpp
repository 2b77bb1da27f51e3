#pragma once

#include <functional>
#include <future>
#include <string>

#include <cuda_runtime_api.h>

#include "support/clock.hpp"

namespace smscale {

/// Called just before enqueuing behind a gate with that timeout. If enqueuing then waits for the
/// GPU, the answer has the cause and its remedy.
using WaitWatcher = std::function<std::future<std::string>(Seconds gate_timeout)>;

/// Finds out why enqueuing a run waits for the GPU. While the host's thread is stuck in the driver,
/// a second one tries some calls: each cause blocks different ones.
WaitWatcher watch_waits(int device, cudaStream_t watched);

}  // namespace smscale
