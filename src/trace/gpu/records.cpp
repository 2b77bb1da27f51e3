#include "trace/gpu/records.hpp"

#include <algorithm>

namespace smscale {
namespace {

// CUDA 12's records. Those of CUDA 13 start with the same fields.
using KernelRecord = CUpti_ActivityKernel9;
using CopyRecord = CUpti_ActivityMemcpy5;
using FillRecord = CUpti_ActivityMemset4;
#if CUPTI_API_VERSION >= 130000
static_assert(offsetof(KernelRecord, clusterZ) == offsetof(CUpti_ActivityKernel10, clusterZ));
static_assert(offsetof(CopyRecord, correlationId) ==
              offsetof(CUpti_ActivityMemcpy6, correlationId));
#endif

template <class Record>
Activity activity_of(const Record& record, std::string_view name, TracedShape shape) {
  return {.call = record.correlationId,
          .name = name,
          .shape = shape,
          .start_ns = record.start,
          .end_ns = record.end,
          .context = record.contextId,
          .stream = record.streamId};
}

}  // namespace

std::optional<Activity> RecordDecoder::decode(const CUpti_Activity& record) {
  if (record.kind == CUPTI_ACTIVITY_KIND_MEMCPY) {
    const auto& copy = reinterpret_cast<const CopyRecord&>(record);
    if (copy.copyKind != CUPTI_ACTIVITY_MEMCPY_KIND_DTOD) return {};
    return activity_of(copy, "memcpy", {.bytes = copy.bytes});
  }
  if (record.kind == CUPTI_ACTIVITY_KIND_MEMSET) {
    const auto& fill = reinterpret_cast<const FillRecord&>(record);
    if (fill.memoryKind == CUPTI_ACTIVITY_MEMORY_KIND_PINNED) return {};
    return activity_of(fill, "memset", {.bytes = fill.bytes});
  }
  if (record.kind != CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL) return {};

  const auto& kernel = reinterpret_cast<const KernelRecord&>(record);
  const std::string_view name = kernel.name != nullptr ? kernel.name : "unnamed";
  auto known = names.find(name);
  if (known == names.end()) known = names.emplace(name).first;
  const auto cluster = static_cast<int>(kernel.clusterX * kernel.clusterY * kernel.clusterZ);
  Activity activity = activity_of(kernel, *known,
                                  {.grid = {kernel.gridX, kernel.gridY, kernel.gridZ},
                                   .block = {kernel.blockX, kernel.blockY, kernel.blockZ},
                                   .cluster = std::max(cluster, 1)});
  const BlockNeeds block{
      activity.shape.threads(), kernel.registersPerThread,
      static_cast<std::size_t>(kernel.staticSharedMemory + kernel.dynamicSharedMemory)};
  activity.registers = kernel.registersPerThread;
  activity.blocks_per_sm = occupancy_of(sm, block).blocks;
  // CUPTI calls a launch with clusters cooperative too, whatever its grid.
  activity.is_cooperative =
      kernel.launchType == CUPTI_ACTIVITY_LAUNCH_TYPE_COOPERATIVE_SINGLE_DEVICE && cluster == 0;
  return activity;
}

}  // namespace smscale
