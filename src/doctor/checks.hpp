#pragma once

// Whether smscale's numbers can be trusted on this machine.

#include <optional>

#include "doctor/finding.hpp"
#include "experiment/experiment.hpp"
#include "measure/executor.hpp"

namespace smscale::doctor {

/// This build, the driver, nvcc, CUPTI and gnuplot. None needs a GPU.
Checkup check_software();

/// The GPU's code and timer, and whatever shares it. `other_processes` is empty if unknown.
Checkup check_card(const DeviceInfo& gpu, std::optional<unsigned> other_processes);

/// Runs each limiter on a few counts, compares them, and measures what a hold adds to a kernel.
/// It starts no point after `deadline`.
Checkup check_limiters(Executor& gpu, const Catalog& workloads, Clock::time_point deadline);

/// Confines a command to half of the SMs in both ways that `smscale budget` has. `commands` runs
/// it.
Finding check_mps(Executor& commands);

}  // namespace smscale::doctor
