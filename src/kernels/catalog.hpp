#pragma once

// Where workloads come from: this program, a workload file's module, or a user's kernel.

#include <future>
#include <vector>

#include <smscale/workload.hpp>

#include "experiment/experiment.hpp"
#include "kernels/compiler.hpp"
#include "plan/request.hpp"

namespace smscale {

/// The workloads linked into this program, by name.
Catalog builtin_catalog();

/// Throws InputError for an unknown name.
const Registration& find_in(const std::vector<Registration>& workloads, std::string_view name);

/// Compiles workload files side by side, for the workloads of each. They stay loaded, and need no
/// driver for that.
std::vector<std::future<Catalog>> catalogs_of(const std::vector<Source>& files,
                                              const Compiler& compiler);

/// The workload that `task` is for, on a device of `device_sms`: from its own code, or else one of
/// `known`.
Registration find_workload(const Task& task, const std::vector<Registration>& known,
                           int device_sms);

}  // namespace smscale
