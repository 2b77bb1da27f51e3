#include <algorithm>
#include <cmath>
#include <optional>

#include <fmt/format.h>

#include <smscale/census.hpp>
#include <smscale/green.hpp>

#include "measure/checks.hpp"
#include "measure/gpu/clusters.hpp"
#include "measure/gpu/green_pairs.hpp"
#include "measure/gpu/limiter.hpp"
#include "model/failure.hpp"

namespace smscale {
namespace {

/// A green context does the confining, and this proves it. A census proves only the context's
/// stream: a stream that was made elsewhere, or a graph that was captured there, has the whole GPU.
class GreenLimiter final : public Limiter {
 public:
  /// It has the first of `contexts`.
  GreenLimiter(const LimiterArgs& args, GreenPair contexts)
      : Limiter{args}, topology_{args.topology}, gpu_{args.gpu}, contexts_{std::move(contexts)} {
    launch_.stream = context_.stream();
    launch_.sms = context_.sms();
    launch_.make_stream = [this]() -> cudaStream_t {
      return streams_.emplace_back(context_.make_stream());
    };
  }

  /// Only contexts from one split are sure to share no SM.
  std::unique_ptr<Limiter> make_other_side(const LimiterArgs& args) override {
    if (!contexts_.back()) throw std::logic_error{"this point is no side of a co-run"};
    return std::make_unique<GreenLimiter>(args, GreenPair{contexts_.back()});
  }

  /// Work that stays inside takes as long whether the SMs outside are held or free. Most of the
  /// context's own SMs are held for both timings, so that an escape gains many times over. One that
  /// goes unseen then changes the point's time by under 3%.
  void verify(const Trial& trial, Clock::time_point deadline) override {
    own_ = proven_sms(context_, census_);
    is_proven_ = own_ == topology_.all();
    if (is_proven_) return;
    std::optional<Seconds> usual = time_on(topology_.all(), trial, {}, deadline);
    if (!usual) usual = time_on(topology_.all(), trial, {}, deadline);
    if (!usual) return;  // nor will a sample's gate hold, and that names the cause

    constexpr Seconds longest_trial{0.05};
    constexpr int largest_portable_cluster = 8;
    const int few =
        std::max(largest_portable_cluster,
                 static_cast<int>(std::ceil(own_.size() * std::min(*usual / longest_trial, 0.5))));
    std::optional<bool> escapes = escapes_from(packed_part(few), trial, *usual, deadline);
    if (!escapes && few < own_.size()) escapes = escapes_from(own_, trial, *usual, deadline);
    if (!escapes) {
      throw Stall{
          "the run does not end while the SMs outside its green context are held, so it cannot be "
          "shown to stay inside"};
    }
    if (*escapes) {
      throw PointFailure{
          Status::wrong,
          fmt::format(
              "work escapes the green context, in a stream or a graph that was made outside it; {}",
              remedy())};
    }
    is_proven_ = true;
  }

  Proof end() override {
    if (!is_proven_)
      throw Stall{"the host paused while the green context was proven; run it again"};
    return {.sm_ids = own_.ids()};
  }

 private:
  [[nodiscard]] const char* remedy() const {
    if (instance_.is_callable()) {
      return "capture it for each count, in a `prepare(sms)` that runs `step(); graph = "
             "torch.cuda.CUDAGraph()`, then `with torch.cuda.graph(graph, "
             "stream=torch.cuda.current_stream()): step()`, and returns `graph.replay`";
    }
    return "in `prepare`, take streams from `make_stream` and capture graphs in the given stream, "
           "or use limiter = \"hold\"";
  }

  /// Up to `count` of the context's SMs, from as few GPCs as can be, so that clusters fit.
  [[nodiscard]] SmSet packed_part(int count) const {
    std::vector<SmSet> gpcs;
    for (const SmSet& gpc : topology_.gpcs()) gpcs.push_back(gpc.without(gpc.without(own_)));
    return Topology{gpcs}.pick(std::min(count, own_.size()), Placement::packed);
  }

  /// Empty if the work does not run on `part`.
  std::optional<bool> escapes_from(const SmSet& part, const Trial& trial, Seconds usual,
                                   Clock::time_point deadline) {
    const std::optional<SmSet> with_outside = widened_for_an_escape(part, trial.timeout);
    if (!with_outside) return {};
    const Seconds slowest = 4 * usual * launch_.device_sms / part.size();
    const auto timing_on = [&](const SmSet& open) {
      return [&] {
        const std::optional<Seconds> time = time_on(open, trial, slowest, deadline);
        return time ? time : time_on(open, trial, slowest, deadline);  // the host may have paused
      };
    };
    return takes_longer(timing_on(part), timing_on(*with_outside), gpu_.past_halfway_to(deadline));
  }

  /// `part`, with those SMs outside the context that work inside it gains nothing from. That is all
  /// of them, but under MPS: there the driver gives a context other SMs beside a hold.
  std::optional<SmSet> widened_for_an_escape(const SmSet& part, Seconds timeout) {
    const SmSet outside = topology_.all().without(own_);
    // Both timings need a hold, for that reason.
    SmSet open =
        topology_.all().without(part == own_ ? SmSet{{outside.ids().back()}} : own_.without(part));
    while (const std::optional<SmSet> used = census_on(open, timeout)) {
      if (const SmSet more = used->without(part); more.size() > 0) {
        open = open.without(more);
        continue;
      }
      if (census_on(part, timeout).value_or(SmSet{}).size() < used->size()) break;
      return open;
    }
    return {};
  }

  /// Empty if the hold ran out.
  std::optional<SmSet> census_on(const SmSet& open, Seconds timeout) {
    Holder& holder = holder_.emplace(open);
    take(holder, timeout);
    SmSet used = census_.take(launch_.stream);
    return holder.release() ? std::optional{std::move(used)} : std::nullopt;
  }

  /// Empty if the gate or the hold ran out.
  std::optional<Seconds> time_on(const SmSet& open, const Trial& trial, Seconds slowest,
                                 Clock::time_point deadline) {
    Holder& holder = holder_.emplace(open);
    trial.reset();
    gpu_.wait(launch_.stream, deadline);
    take(holder, trial.timeout + slowest);
    Timer& timer = gpu_.timer();
    timer.enqueue(launch_.stream, trial.gate_timeout, trial.launch);
    gpu_.wait(launch_.stream, deadline);
    return holder.release() && timer.gate_held() ? std::optional{timer.sample().time}
                                                 : std::nullopt;
  }

  const Topology& topology_;
  GpuApi& gpu_;
  GreenPair contexts_;
  const GreenContext& context_ = *contexts_.front();
  std::vector<Stream> streams_;  // after their context, so that they go first
  Census census_;
  SmSet own_;
  bool is_proven_ = false;
  std::optional<Holder> holder_;  // a member, since freeing it would wait for a stuck kernel
};

/// The point's context; and in a co-run the other side's, from the same split.
GreenPair contexts_for(const LimiterArgs& args, Granularity step) try {
  const bool is_second = args.point.setup.side_index() == 1;
  const int asked = args.point.sms_requested;
  const int sms = is_second ? args.topology.all().size() - asked : asked;
  const bool lasts = args.instance.is_callable();
  if (!args.point.setup.corun && !lasts) return {std::make_shared<const GreenContext>(sms, step)};
  GreenPair contexts = lasts ? lasting_green_pair(sms, step) : make_green_pair(sms, step);
  // Whoever asks for fine steps has given up large clusters.
  if (args.point.setup.corun && step == Granularity::standard) {
    if (const auto cause = why_libraries_fail(*contexts.back())) throw Unsupported{*cause};
  }
  if (is_second) std::ranges::reverse(contexts);
  return contexts;
} catch (const std::runtime_error& error) {
  throw Unsupported{error.what()};
}

}  // namespace

template <>
std::unique_ptr<Limiter> make_limiter_of<LimiterKind::green>(const LimiterArgs& args) {
  return std::make_unique<GreenLimiter>(args, contexts_for(args, Granularity::standard));
}

template <>
std::unique_ptr<Limiter> make_limiter_of<LimiterKind::green_fine>(const LimiterArgs& args) {
  return std::make_unique<GreenLimiter>(args, contexts_for(args, Granularity::fine));
}

}  // namespace smscale
