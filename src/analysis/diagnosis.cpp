#include "analysis/diagnosis.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "analysis/budget.hpp"
#include "analysis/shape.hpp"
#include "support/units.hpp"

namespace smscale {
namespace {

/// Starting and ending a kernel takes some microseconds, a large part of a run under this.
constexpr Seconds short_run{20e-6};
/// Above this many operations per byte, no GPU's memory falls behind its ordinary arithmetic.
constexpr double flops_per_byte_beyond_memory = 128;
/// Under this sharpness, a model is near to Amdahl's law.
constexpr double least_sharpness_of_a_ceiling = 1.3;
constexpr double most_fall_at_a_ceiling = 0.15;
constexpr double most_clock_loss = 0.05;
/// No DRAM gives much over 90% of its nominal rate.
constexpr double least_share_of_a_busy_memory = 0.8;

/// A curve, with the facts that several rules need.
struct Case {
  const Curve& curve;
  const CurvePoint& last = curve.points.back();
  const Measurement& result = last.record->result;
  std::string unit = curve.device->unit();
  std::uint64_t blocks = blocks_of(last);
  std::string_view block_word = result.proof.tiles != 0 ? "tile" : "block";
  std::vector<int> steps = steps_of(curve);
  bool is_traced = curve.calls > 0;  ///< so it had no way to state its work

  [[nodiscard]] std::string count(int sms) const { return count_text(sms, curve); }
  [[nodiscard]] std::string blocks_text() const { return counted(blocks, block_word); }
  [[nodiscard]] double flops_per_byte() const {
    return static_cast<double>(result.flops) / static_cast<double>(result.bytes);
  }
  [[nodiscard]] bool is_starved() const {
    return blocks != 0 && 5 * blocks <= 4 * static_cast<std::uint64_t>(curve.device->sms);
  }
  /// The waves that the blocks make on `sms` SMs, each of which runs `at_once` of them.
  [[nodiscard]] double waves(int sms, int at_once) const {
    return std::ceil(static_cast<double>(blocks) / sms / std::max(at_once, 1));
  }
};

template <class... Args>
Diagnosis because(Bound bound, fmt::format_string<Args...> evidence, Args&&... args) {
  return {bound, fmt::format(evidence, std::forward<Args>(args)...)};
}

Diagnosis of_scaling(const Case& c) {
  const CurvePoint& first = c.curve.points.front();
  const double percent = std::round(100 * efficiency_between(first, c.last));
  const std::string scales =
      fmt::format("It scales to all {}, at {} efficiency relative to {}", c.count(c.last.sms),
                  percent > 100 ? "full" : fmt::format("{}%", percent), c.count(first.sms));
  if (c.result.flops == 0) {
    if (c.is_traced) return because(Bound::per_sm, "{}.", scales);
    return because(Bound::per_sm, "{}; it declares no flops, so what limits each {} is not known.",
                   scales, c.unit);
  }
  if (c.result.bytes == 0) return because(Bound::compute, "{}, and does only arithmetic.", scales);
  const bool computes = does_mostly_arithmetic(c.result);
  return because(computes ? Bound::compute : Bound::per_sm, "{}, {} {} operations per byte.",
                 scales, computes ? "and does" : "but does only",
                 format_number(c.flops_per_byte()));
}

/// A level stretch from `start` on could be the top stair of some number of waves, and the stair
/// below has one wave more. Whether a point lies between the two, where no stair can.
bool rises_without_stairs(const Case& c, const CurvePoint& start) {
  const double span = static_cast<double>(c.last.sms) / start.sms;
  const double most_waves = std::floor(span / (span - 1));
  const double stair_below = most_waves / (most_waves + 1);
  const double best_time = c.curve.best().time_s.median;
  return std::ranges::any_of(c.curve.points, [&](const CurvePoint& point) {
    return point.sms <= start.sms && !point.throttled &&
           best_time / point.time_s.high > stair_below + 0.03 &&
           best_time / point.time_s.low < 0.92;
  });
}

/// Whether the SMs after `start` are known to have had blocks to run, and so to have waited.
bool had_blocks_to_spare(const Case& c, const CurvePoint& start) {
  if (c.blocks == 0) return c.steps.empty() && rises_without_stairs(c, start);
  const Record& earlier = *start.record;
  const bool grid_grows = earlier.point.setup == c.last.record->point.setup &&
                          earlier.result.metrics.blocks != 0 &&
                          earlier.result.metrics.blocks < c.result.metrics.blocks;
  const int at_once = c.result.metrics.blocks_per_sm;
  return grid_grows || c.waves(start.sms, at_once) >= 1.15 * c.waves(c.last.sms, at_once);
}

/// Empty unless the clock falls between `start` and the end.
std::string clock_fall_of(const Case& c, const CurvePoint& start) {
  const double clock = c.result.metrics.clock_mhz;
  const double clock_before = start.record->result.metrics.clock_mhz;
  if (clock <= 0 || clock >= (1 - most_clock_loss) * clock_before) return {};
  return fmt::format("the clock falls from {:.0f} to {:.0f} MHz on the way", clock_before, clock);
}

/// Another cause than memory for a level curve that has enough blocks. Empty if nothing is seen.
std::string doubt_of(const Case& c, const CurvePoint& start, const std::optional<Model>& model) {
  if (start.sms == 1) return "it never rises, which serial work would explain as well";
  if (std::string clock_fall = clock_fall_of(c, start); !clock_fall.empty()) return clock_fall;
  const double fall = 1 - (c.curve.best().time_s.median / c.last.time_s.median);
  if (fall > most_fall_at_a_ceiling) {
    return fmt::format("it then falls by {:.0f}%, which a bandwidth limit does not explain",
                       100 * fall);
  }
  if (c.result.bytes == 0 && !c.is_traced)
    return "it declares no bytes, so memory may not be the cause";
  if (c.result.bytes != 0 && c.flops_per_byte() > flops_per_byte_beyond_memory) {
    return fmt::format("with {} operations per byte, memory is an unlikely cause",
                       format_number(c.flops_per_byte()));
  }
  if (model && model->ceiling && model->sharpness < least_sharpness_of_a_ceiling) {
    return "it flattens gradually, as work with a serial part does";
  }
  return {};
}

Diagnosis of_ceiling(const Case& c, double ceiling, const std::optional<Model>& model) {
  const CurvePoint& near_best = c.curve.fewest_for(0.95);
  const CurvePoint& start = *std::min(&near_best, &tail_of(c.curve));
  const double gain = (start.time_s.median / c.last.time_s.median) - 1;
  const std::string levels = fmt::format(
      "It levels off at {}: going from {} to {} changes the rate by {:+.0f}%",
      rate_text(ceiling, c.curve), start.sms, c.count(c.last.sms), std::round(100 * gain) + 0.0);

  if (had_blocks_to_spare(c, start)) {
    const std::string doubt = doubt_of(c, start, model);
    if (!doubt.empty()) return because(Bound::unknown, "{}; but {}.", levels, doubt);
    return because(Bound::memory,
                   "{}, so it is limited by something that the {}s share, most likely {}.", levels,
                   c.unit, c.last.fits_cache ? "cache bandwidth" : "memory or bus bandwidth");
  }
  if (c.blocks != 0 && c.waves(start.sms, 1) == c.waves(c.last.sms, 1)) {
    return because(Bound::parallelism, "{}, since its {} need as many waves on both.", levels,
                   c.blocks_text());
  }
  if (!c.steps.empty() && c.steps.back() == start.sms) {
    return because(Bound::parallelism, "{}, after a jump where its blocks fit in one wave fewer.",
                   levels);
  }
  return because(Bound::unknown,
                 "{}; the cause could be too few {}s, or a shared limit such as bandwidth.", levels,
                 c.block_word);
}

std::optional<Diagnosis> of_stairs(const Case& c) {
  const auto percent_gained = [](const CurvePoint& from, const CurvePoint& to) {
    return 100 * ((from.time_s.median / to.time_s.median) - 1);
  };
  const std::string cause = fmt::format(
      "its blocks run in so few waves that a partial last wave leaves many {}s idle", c.unit);
  if (const auto stair = last_stair_of(c.curve)) {
    return because(Bound::parallelism, "It is flat from {}, and jumps by {:.0f}% at {}: {}.",
                   stretch_text(stair->level_from.sms, stair->level_to.sms, c.curve),
                   percent_gained(stair->level_to, stair->top), stair->top.sms, cause);
  }
  if (c.steps.empty() || 2 * c.steps.back() <= c.curve.device->sms) return {};
  const CurvePoint& tail = tail_of(c.curve);
  if (efficiency_between(tail, c.last) > 1.1) {
    return because(
        Bound::parallelism, "From {} it gains {:.0f}%, more than the added {}s explain: {}.",
        stretch_text(tail.sms, c.last.sms, c.curve), percent_gained(tail, c.last), c.unit, cause);
  }
  if (c.steps.size() == 1 || keeps_scaling(c.curve) || ceiling_of(c.curve)) return {};
  return because(Bound::parallelism, "It rises in steps, the last at {}: {}.",
                 c.count(c.steps.back()), cause);
}

Diagnosis of_bend(const Case& c) {
  const CurvePoint& tail = tail_of(c.curve);
  const std::string gain =
      fmt::format("from {} to {} changes the rate by {:+.0f}%", tail.sms, c.count(c.last.sms),
                  100 * ((tail.time_s.median / c.last.time_s.median) - 1));
  const bool has_late_step = !c.steps.empty() && c.steps.back() > tail.sms;
  const std::optional<double> fixed_share = fixed_share_of(c.curve);
  if (has_late_step || !fixed_share) {
    return because(Bound::unknown,
                   "Going {}; the points are too noisy or too far apart to tell what limits it.",
                   gain);
  }
  const std::string clock_fall = clock_fall_of(c, c.curve.points.front());
  return because(Bound::mixed,
                 "It gains less with each {}, but does not level off: going {}, and {:.0f}% of its "
                 "time does not shrink with more {}s{}.",
                 c.unit, gain, 100 * *fixed_share, c.unit,
                 clock_fall.empty() ? "" : "; " + clock_fall);
}

/// A traced time lacks what two events add, so work that is short can still be mostly work.
bool is_short(const Case& c, Seconds best_time) {
  constexpr Seconds short_call{5e-6};
  const bool gains_much = c.curve.speedup(c.curve.best()) > 3;
  return best_time < (c.is_traced && (gains_much || c.is_starved()) ? short_call : short_run);
}

Diagnosis of_shape(const Case& c, const std::optional<Model>& model) {
  const int whole = c.curve.device->sms;
  const Seconds best_time{c.curve.per_call(c.curve.best().time_s.median)};
  if (!c.is_starved()) {
    if (const auto stairs = of_stairs(c); stairs && !is_short(c, best_time)) return *stairs;
    if (keeps_scaling(c.curve)) return of_scaling(c);
    if (const CurvePoint& tail = tail_of(c.curve); 5 * tail.sms > 4 * c.last.sms) {
      return because(Bound::unknown,
                     "Nothing was measured on fewer than {}, so its scaling is unknown.",
                     c.count(tail.sms));
    }
  }
  if (is_short(c, best_time)) {
    return because(Bound::overhead, "A {} takes only {}, so launch overhead is a large part of it.",
                   c.is_traced ? "call" : "run", format_duration(best_time));
  }
  if (c.is_starved()) {
    return because(Bound::parallelism, "It has only {} for {}.", c.blocks_text(), c.count(whole));
  }
  const std::optional<double> ceiling = ceiling_of(c.curve);
  return ceiling ? of_ceiling(c, *ceiling, model) : of_bend(c);
}

/// A rate near the memory's nominal one settles what the shape leaves open.
std::optional<Diagnosis> of_busy_memory(const Case& c) {
  const double nominal = c.curve.device->memory_bytes_per_s;
  if (nominal == 0 || c.last.fits_cache || c.curve.points.size() == 1) return {};
  const double rate = static_cast<double>(c.result.bytes) / c.last.time_s.median;
  if (rate < least_share_of_a_busy_memory * nominal || rate > nominal) return {};
  return because(Bound::memory, "On {} it moves {}, {:.0f}% of the memory's nominal bandwidth.",
                 c.count(c.last.sms), bandwidth_text(rate), 100 * rate / nominal);
}

}  // namespace

Diagnosis diagnose(const Curve& curve, const std::optional<Model>& model) {
  const Case c{curve};
  if (curve.is_unfinished) return because(Bound::unknown, "Its run has not finished.");
  if (!counts_are_sms(curve)) {
    return because(Bound::unknown,
                   "The limiter {} let a different number of {}s work than was asked for, so the "
                   "curve gives no budget and no bound.",
                   name_of(curve.setup.limiter), c.unit);
  }
  if (!reaches_whole_device(curve)) {
    return because(Bound::unknown, "There is no result on the whole device; the curve ends at {}.",
                   c.count(c.last.sms));
  }
  if (is_host_bound(c.last)) {
    return because(Bound::host,
                   "The host takes {} to enqueue a call, and the whole GPU only {} to run it; the "
                   "curve shows the GPU's time alone.",
                   format_duration(Seconds{c.result.metrics.enqueue_s}),
                   format_duration(Seconds{c.last.time_s.median}));
  }
  const Diagnosis by_shape = of_shape(c, model);
  const bool is_open = by_shape.bound == Bound::unknown || by_shape.bound == Bound::mixed ||
                       by_shape.bound == Bound::parallelism;
  return is_open ? of_busy_memory(c).value_or(by_shape) : by_shape;
}

}  // namespace smscale
