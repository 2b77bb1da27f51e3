#include <algorithm>
#include <cmath>
#include <optional>

#include <fmt/core.h>

#include <smscale/census.hpp>

#include "measure/gpu/gpu_timer.hpp"
#include "measure/limiters/limiter.hpp"
#include "model/failure.hpp"

namespace smscale {
namespace {

/// The green context does the confining; this proves it. A census proves only the
/// stream: a stream that was made elsewhere, or a graph that was captured there, has the whole GPU.
class GreenLimiter final : public Limiter {
 public:
  explicit GreenLimiter(const LimiterArgs& args) : Limiter{args}, topology_{args.topology} {}

  /// Work that stays inside takes as long whether the SMs outside are held or free. To make the
  /// most of those, it gets only a few of its own meanwhile.
  void verify(const Trial& trial, Clock::time_point deadline) override {
    take_census();
    is_proven_ = own_ == topology_.all();
    if (is_proven_) return;
    std::optional<Seconds> usual = time_on(topology_.all(), trial, {}, deadline);
    if (!usual) usual = time_on(topology_.all(), trial, {}, deadline);
    if (!usual) return;  // nor will a sample's gate hold, and that names the cause

    constexpr Seconds affordable{0.05};
    constexpr int largest_portable_cluster = 8;
    const int few =
        std::max(largest_portable_cluster,
                 static_cast<int>(std::ceil(own_.size() * std::min(*usual / affordable, 0.5))));
    std::optional<bool> escapes = gains_from_outside(packed_part(few), trial, *usual, deadline);
    if (!escapes && few < own_.size()) escapes = gains_from_outside(own_, trial, *usual, deadline);
    if (!escapes) {
      throw Stall{
          "the run does not end while the SMs outside its green context are held, so it cannot be "
          "shown to stay inside"};
    }
    if (*escapes) {
      throw PointFailure{
          Status::wrong,
          "work escapes the green context, in a stream or a graph that was made outside it; in "
          "`prepare`, take streams from `make_stream` and capture graphs in the given stream, or "
          "use limiter = \"hold\""};
    }
    is_proven_ = true;
  }

  Proof end() override {
    if (!is_proven_)
      throw Stall{"the host paused while the green context was proven; run it again"};
    return {.sm_ids = own_.ids()};
  }

 private:
  void take_census() {
    own_ = census_.take(launch_.stream);
    if (own_.size() != launch_.sms) {
      throw PointFailure{
          Status::wrong,
          fmt::format("a green context of {} SMs ran work on {}; the driver adds SMs under MPS, "
                      "and once a kernel that launches kernels is loaded",
                      launch_.sms, own_.size())};
    }
  }

  /// Up to `count` of the context's SMs, from as few GPCs as can be, so that clusters fit.
  [[nodiscard]] SmSet packed_part(int count) const {
    std::vector<SmSet> gpcs;
    for (const SmSet& gpc : topology_.gpcs()) gpcs.push_back(gpc.without(gpc.without(own_)));
    return Topology{gpcs}.pick(std::min(count, own_.size()), Placement::packed);
  }

  /// Empty if the work does not run on `part`.
  std::optional<bool> gains_from_outside(const SmSet& part, const Trial& trial, Seconds usual,
                                         Clock::time_point deadline) {
    const Seconds slowest = 4 * usual * launch_.device_sms / part.size();
    const SmSet with_outside = topology_.all().without(own_.without(part));
    constexpr Seconds never{1e9};
    Seconds free = never;
    Seconds held = never;
    // Noise only adds time, so the least of several tries decides against the work.
    for (int tries = 0; tries < 4; ++tries) {
      free = std::min(free, time_on(with_outside, trial, slowest, deadline).value_or(never));
      if (free == never) return {};
      held = std::min(held, time_on(part, trial, slowest, deadline).value_or(never));
      if (held < (1.1 * free) + Seconds{2e-6}) return false;
    }
    return held == never ? std::nullopt : std::optional{true};
  }

  /// Empty if the gate or the hold ran out.
  std::optional<Seconds> time_on(const SmSet& open, const Trial& trial, Seconds slowest,
                                 Clock::time_point deadline) {
    Holder& holder = holder_.emplace(open);
    trial.reset();
    wait(launch_.stream, deadline);
    take(holder, trial.timeout + slowest);
    timer_.enqueue(launch_.stream, trial.timeout, trial.launch);
    wait(launch_.stream, deadline);
    return holder.release() && timer_.gate_held() ? std::optional{timer_.device_time()}
                                                  : std::nullopt;
  }

  const Topology& topology_;
  Census census_;
  GpuTimer timer_;
  SmSet own_;
  bool is_proven_ = false;
  std::optional<Holder> holder_;  // a member, since freeing it would wait for a stuck kernel
};

}  // namespace

std::unique_ptr<Limiter> make_green_limiter(const LimiterArgs& args) {
  return std::make_unique<GreenLimiter>(args);
}

}  // namespace smscale
