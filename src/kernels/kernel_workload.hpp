#pragma once

#include <map>
#include <memory>

#include <smscale/kernel_module.hpp>
#include <smscale/workload.hpp>

#include "experiment/source.hpp"
#include "support/units.hpp"

namespace smscale {

/// Among a kernel's own metrics: of its outputs that have first contents, the least share of
/// elements that a run changes.
inline constexpr std::string_view changed_share_metric = "changed_share";

struct UserKernel {
  KernelSpec spec;
  std::map<int, const KernelModule*> modules;  ///< by block size, as in Code
  int device_sms;
  Seconds timeout;  ///< for each launch that makes the reference
};

/// An unmodified kernel as a launch workload. Making it launches the kernel, for the reference that
/// every point's output is held against.
std::unique_ptr<Workload> make_kernel_workload(Context& context, UserKernel kernel);

}  // namespace smscale
