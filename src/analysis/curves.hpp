#pragma once

#include <algorithm>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/rates.hpp"
#include "model/results.hpp"
#include "model/statistics.hpp"

namespace smscale {

/// A point that is ok. It refers to its record, so the Results must outlive it.
struct CurvePoint {
  const Record* record;
  int sms;  ///< observed; but where only blocks were limited, the count asked for
  Estimate time_s;
  double rate;      ///< in the curve's unit, from the median time
  double rate_low;  ///< and from the ends of its interval
  double rate_high;
  bool throttled;   ///< a burst whose clock was more than 3% under its device's usual one
  bool fits_cache;  ///< its working set fits the last cache
  bool cached;      ///< that; or the cache may have raised its rate by over 5% in another way
  bool after_gap;   ///< a point between it and the one before was skipped, or failed
};

/// There must be one.
inline const CurvePoint& fastest_of(std::span<const CurvePoint> points) {
  return *std::ranges::min_element(points, {},
                                   [](const auto& point) { return point.time_s.median; });
}

/// The records of one device that differ only along one axis; unless said otherwise, the SM count.
struct Curve {
  Setup setup;  ///< without that axis
  const DeviceInfo* device;
  const Axes* axes;                    ///< of its run
  RateUnit unit;                       ///< the same for all curves of a label
  std::vector<const Record*> records;  ///< whatever their status, in order along the axis
  /// Likewise. Over SMs, of records with one `CurvePoint::sms`, the one that asked for the fewest.
  std::vector<CurvePoint> points;
  double usual_clock_mhz = 0;  ///< of its device in this run
  /// For a kernel or a range of a profile: its calls in a mean pass, which its points are the time
  /// of.
  double calls = 0;
  std::shared_ptr<const std::vector<Record>> own_records{};  ///< for a sum, which is not stored
  bool is_unfinished = false;  ///< its run is under way or was cut short, so it gives no answer

  /// Makes it the curve over SMs of these records, which must be in order.
  void take(std::vector<const Record*> ordered);
  /// Likewise, of records that are in no Results.
  void own(std::vector<Record> made);

  /// With another setup and without records, for captions.
  [[nodiscard]] Curve outline(Setup other) const {
    return {.setup = std::move(other),
            .device = device,
            .axes = axes,
            .unit = unit,
            .is_unfinished = is_unfinished};
  }
  /// Where one of `records` lies on the curve: see CurvePoint::sms.
  [[nodiscard]] int count_of(const Record& record) const;
  /// Any of `records` as a point, if it is ok.
  [[nodiscard]] std::optional<CurvePoint> point_of(const Record& record) const;

  /// One call's part of a time on this curve.
  [[nodiscard]] double per_call(double time_s) const { return calls > 0 ? time_s / calls : time_s; }
  /// The time on `sms`, or what stands in for it: that on the next larger count, or else the one
  /// without a limit, or else the last. 0 if no time is known.
  [[nodiscard]] double time_near(int sms) const;

  // These need a point.

  [[nodiscard]] int most_sms() const { return std::ranges::max(points, {}, &CurvePoint::sms).sms; }
  /// The point with the highest rate.
  [[nodiscard]] const CurvePoint& best() const;
  /// The first point with an SM for each of its blocks, if the curve is about level from there on.
  /// More SMs stay idle, and change the time only by where the blocks land. Null if there is none.
  [[nodiscard]] const CurvePoint* first_to_hold_all_blocks(int sms_per_block = 1) const;
  /// Those up to that one.
  [[nodiscard]] std::span<const CurvePoint> useful_points() const;
  [[nodiscard]] bool reaches_share(const CurvePoint& point, double share,
                                   const CurvePoint& of) const;
  /// The point with the fewest SMs that reaches `share` of the best rate of the useful points.
  [[nodiscard]] const CurvePoint& fewest_for(double share) const;
  /// Against the curve's fewest SMs.
  [[nodiscard]] double speedup(const CurvePoint& point) const;
  /// The speed-up over the ratio of the SM counts.
  [[nodiscard]] double efficiency(const CurvePoint& point) const;
};

using Curves = std::vector<const Curve*>;

template <class T>
std::vector<const T*> pointers_to(const std::vector<T>& items) {
  std::vector<const T*> pointers(items.size());
  std::iota(pointers.begin(), pointers.end(), items.data());
  return pointers;
}

/// Whether it does enough operations per byte for arithmetic to be the limit on some GPU.
bool does_mostly_arithmetic(const Measurement& result);

/// Whether it is a callable that cannot be called as fast as the GPU runs it. Other workloads are
/// launched by smscale, whose cost says nothing of the user's program.
bool is_host_bound(const CurvePoint& point);

/// The host's time to enqueue a run, where that is the user's own cost; or else 0.
double call_time_s(const Record& record);

inline bool has_pressure(const Curve& curve) {
  return curve.setup.pressure() != PressureKind::none;
}

/// If the point's rate is in bytes, and the cache may have raised it.
std::optional<Note> cached_note(const CurvePoint& point, const Curve& curve);

std::optional<Note> throttled_note(const Curve& curve);

/// "1 SM", "2 cores".
std::string count_text(int sms, const Curve& curve);

/// The last few, as in "44, 66 SMs (and 3 smaller counts)".
std::string counts_text(std::span<const int> counts, const Curve& curve);

/// "8 to 16 SMs", "8 SMs".
std::string stretch_text(int from_sms, int to_sms, const Curve& curve);

/// "97.4 GB/s", "2.91 TB/s". Rates that stand side by side should share a `RateScale` instead.
std::string rate_text(double rate, const Curve& curve);

/// By label in the experiment's order, then by the other axes; a profile's kernels by their time,
/// the longest first. Along another axis than the SM count, a workload that lacks it has a curve of
/// one point, unless it sweeps SMs.
std::vector<Curve> curves_of(const Results& results, const Axis& along = {std::string{sms_axis}});

/// Whether only its blocks were limited, and another number of SMs worked than was asked for.
bool is_inexact(const Record& record);

/// As `curves_of`, without those of co-runs and those by the wall clock.
std::vector<Curve> sweeps_of(const Results& results);

/// The sweeps along the run's x axis that have a point. None if the run is drawn over SMs, as it
/// also is where no point has that axis.
std::vector<Curve> x_axis_curves_of(const Results& results);

/// Of such a curve: its workload has no such axis, and is drawn as a level line.
bool lacks_x(const Curve* curve);

/// How far a repeated point's time lies from its first measurement, as a signed fraction; the
/// largest among those that exceed 2% and the noise of both.
std::optional<double> drift_of(const Results& results);

}  // namespace smscale
