#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "model/point.hpp"

namespace smscale {

enum class Status : std::uint8_t {
  ok,
  skipped,  ///< it cannot run on this device
  wrong,    ///< its output or its proof
  stalled,  ///< a wait on the device ran out, so the limit or the timing did not hold
  crashed,
  timeout,
};
template <>
inline constexpr std::array<std::string_view, 6> enum_names<Status>{
    "ok", "skipped", "wrong", "stalled", "crashed", "timeout"};

constexpr bool failed(Status status) { return status != Status::ok && status != Status::skipped; }

template <>
inline constexpr std::array<std::string_view, 3> enum_names<Check>{"none", "expected",
                                                                   "reference-launch"};

/// The workload of a record that measured a caller's own function.
inline constexpr std::string_view callable_workload = "callable";

/// Which SMs did the work.
struct Proof {
  /// Ascending. Under a queue, those that took tiles; otherwise those that were open to the work.
  std::vector<int> sm_ids{};
  std::vector<std::uint64_t> tiles_per_sm{};  ///< beside `sm_ids`; under a queue only
  std::uint64_t tiles = 0;                    ///< what they must add up to

  bool operator==(const Proof&) const = default;
};

/// The slow end of single runs.
struct Latency {
  double p99_s = 0;
  double max_s = 0;
  std::size_t runs = 0;  ///< that were timed

  bool operator==(const Latency&) const = default;
};

/// Further measurements. Each is 0 where it is unknown.
struct Metrics {
  double clock_mhz = 0;  ///< the SM clock right after a sample; the median of those
  double enqueue_s = 0;  ///< the host's time to enqueue one run; the median
  std::uint64_t working_set_bytes = 0;
  int registers = 0;      ///< a thread
  int blocks_per_sm = 0;  ///< resident at once

  std::uint64_t blocks = 0;  ///< of an ordinary launch; for a tile workload, its tiles
  double watts = 0;          ///< of the whole board, while runs follow one another without a pause
  double joules = 0;         ///< a run, in the same window
  std::string limited_by{};  ///< what allows no more resident blocks, as in "registers"
  double host_s =
      0;  ///< for a short run: by the host's clock, from its launch until it is seen done
  std::map<std::string, double> own{};  ///< the workload's

  double rested_clock_mhz = 0;  ///< in a burst: the SM clock that the device has without a load
  Latency latency{};            ///< under a sustained load, whose samples are means
  /// For a point whose clusters did not fit: the SMs of one GPC on which it did run; or one more
  /// than its count, if that is too small.
  int gpc_sms_needed = 0;

  bool operator==(const Metrics&) const = default;
};

/// What a device finds out about a point.
struct Measurement {
  Status status = Status::ok;
  std::string reason{};  ///< why it is not ok; or notes on one that is, as on too few tiles
  int sms = 0;           ///< observed
  std::uint64_t bytes = 0;
  std::uint64_t flops = 0;
  std::vector<double> samples_s{};  ///< empty unless ok
  Proof proof{};
  Metrics metrics{};
  Check check = Check::none;  ///< the kind that its output passed

  void add_note(const std::string& note) { reason += (reason.empty() ? "" : "; ") + note; }

  bool operator==(const Measurement&) const = default;
};

/// A line of points.jsonl.
struct Record {
  std::string key{};
  std::string work_id{};  ///< a hash of the code, parameters and settings
  int device = 0;         ///< an index into RunInfo::devices
  Point point{};
  Measurement result{};

  bool operator==(const Record&) const = default;
};

}  // namespace smscale
