#include "trace/gpu/activity_collector.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdlib>
#include <utility>

#include "trace/gpu/cupti.hpp"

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

constexpr std::array activity_kinds{CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL,
                                    CUPTI_ACTIVITY_KIND_MEMCPY, CUPTI_ACTIVITY_KIND_MEMSET};

template <class Record>
Activity transfer_of(const Record& record, std::string_view name) {
  return {record.correlationId, name, {.bytes = record.bytes}, record.start, record.end};
}

}  // namespace

void ActivityCollector::enable() {
  static ActivityCollector* receiver = nullptr;  // CUPTI passes nothing of ours to these callbacks
  receiver = this;
  const auto lend = [](std::uint8_t** buffer, std::size_t* bytes, std::size_t* most_records) {
    *bytes = std::size_t{1} << 20;
    *buffer = static_cast<std::uint8_t*>(std::calloc(*bytes, 1));
    *most_records = 0;
  };
  const auto take_back = [](CUcontext, std::uint32_t, std::uint8_t* buffer, std::size_t,
                            std::size_t bytes) {
    receiver->receive(buffer, bytes);
    std::free(buffer);
  };
  // This is CUPTI's default clock. An earlier profiler may have left one that counts cycles.
  const auto now_ns = []() -> std::uint64_t {
    return std::chrono::nanoseconds{std::chrono::system_clock::now().time_since_epoch()}.count();
  };
  cupti().check(cupti().ActivityRegisterTimestampCallback(now_ns), "choosing its clock");
  std::size_t dropped_earlier = 0;  // reading this resets it
  cupti().ActivityGetNumDroppedRecords(nullptr, 0, &dropped_earlier);
  cupti().check(cupti().ActivityRegisterCallbacks(lend, take_back), "taking buffers");
  for (const CUpti_ActivityKind kind : activity_kinds) {
    cupti().check(cupti().ActivityEnable(kind), "starting to record");
  }
}

void ActivityCollector::disable() {
  for (const CUpti_ActivityKind kind : activity_kinds) cupti().ActivityDisable(kind);
  cupti().ActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED);
}

void ActivityCollector::open(CallId first) {
  const std::scoped_lock lock{mutex_};
  first_ = first;
}

void ActivityCollector::close() {
  const std::scoped_lock lock{mutex_};
  first_.reset();
  ignored_.clear();
  admitted_.clear();
  ignored_contexts_.clear();
  activities_.clear();
  size_ = 0;
}

void ActivityCollector::describe(const SmLimits& sm) {
  const std::scoped_lock lock{mutex_};
  sm_ = sm;
}

void ActivityCollector::ignore(CallId call) {
  const std::scoped_lock lock{mutex_};
  if (first_) ignored_.insert(call);
}

void ActivityCollector::ignore_context(std::uint32_t id) {
  const std::scoped_lock lock{mutex_};
  ignored_contexts_.insert(id);
}

void ActivityCollector::admit(CallId call) {
  const std::scoped_lock lock{mutex_};
  if (is_early(call)) admitted_.insert(call);
}

bool ActivityCollector::is_early(CallId call) const {
  return first_ && static_cast<std::int32_t>(call - *first_) < 0;  // the numbers wrap around
}

std::vector<Activity> ActivityCollector::take() {
  cupti().check(cupti().ActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED), "flushing its records");
  std::size_t dropped = 0;
  cupti().ActivityGetNumDroppedRecords(nullptr, 0, &dropped);
  if (dropped > 0) throw MachineError{"CUPTI had no room for {} of its records", dropped};
  const std::scoped_lock lock{mutex_};
  ignored_.clear();
  size_ = 0;
  return std::exchange(activities_, {});
}

void ActivityCollector::receive(std::uint8_t* buffer, std::size_t bytes) {
  const std::scoped_lock lock{mutex_};
  for (CUpti_Activity* record = nullptr;
       first_ && cupti().ActivityGetNextRecord(buffer, bytes, &record) == CUPTI_SUCCESS;) {
    const std::optional<Activity> activity = decode(*record);
    if (!activity || ignored_.contains(activity->call)) continue;
    if (is_early(activity->call) && !admitted_.contains(activity->call)) continue;
    // A forced flush also delivers work that has not ended, without its times.
    if (activity->start_ns != 0 && activity->end_ns >= activity->start_ns) {
      activities_.push_back(*activity);
    }
  }
  size_ = activities_.size();
}

std::optional<Activity> ActivityCollector::decode(const CUpti_Activity& record) {
  if (record.kind == CUPTI_ACTIVITY_KIND_MEMCPY) {
    const auto& copy = reinterpret_cast<const CopyRecord&>(record);
    if (copy.copyKind != CUPTI_ACTIVITY_MEMCPY_KIND_DTOD) return {};
    if (ignored_contexts_.contains(copy.contextId)) return {};
    return transfer_of(copy, "memcpy");
  }
  if (record.kind == CUPTI_ACTIVITY_KIND_MEMSET) {
    const auto& fill = reinterpret_cast<const FillRecord&>(record);
    if (fill.memoryKind == CUPTI_ACTIVITY_MEMORY_KIND_PINNED) return {};
    if (ignored_contexts_.contains(fill.contextId)) return {};
    return transfer_of(fill, "memset");
  }
  if (record.kind != CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL) return {};

  const auto& kernel = reinterpret_cast<const KernelRecord&>(record);
  if (ignored_contexts_.contains(kernel.contextId)) return {};
  const std::string_view name = kernel.name != nullptr ? kernel.name : "unnamed";
  auto known = names_.find(name);
  if (known == names_.end()) known = names_.emplace(name).first;
  const auto cluster = static_cast<int>(kernel.clusterX * kernel.clusterY * kernel.clusterZ);
  const TracedShape shape{.grid = {kernel.gridX, kernel.gridY, kernel.gridZ},
                          .block = {kernel.blockX, kernel.blockY, kernel.blockZ},
                          .cluster = std::max(cluster, 1)};
  // CUPTI calls a launch with clusters cooperative too, whatever its grid.
  const bool is_cooperative =
      kernel.launchType == CUPTI_ACTIVITY_LAUNCH_TYPE_COOPERATIVE_SINGLE_DEVICE && cluster == 0;
  const BlockNeeds block{
      shape.threads(), kernel.registersPerThread,
      static_cast<std::size_t>(kernel.staticSharedMemory + kernel.dynamicSharedMemory)};
  return Activity{.call = kernel.correlationId,
                  .name = *known,
                  .shape = shape,
                  .start_ns = kernel.start,
                  .end_ns = kernel.end,
                  .registers = kernel.registersPerThread,
                  .blocks_per_sm = occupancy_of(sm_, block).blocks,
                  .is_cooperative = is_cooperative};
}

}  // namespace smscale
