#include <smscale/queue.hpp>

#include "measure/checks.hpp"
#include "measure/gpu/gpu_info.hpp"
#include "measure/gpu/limiter.hpp"
#include "model/failure.hpp"

namespace smscale {
namespace {

/// Lets as many blocks work as N SMs could hold, wherever they land. The proof has their SMs.
class WaitersLimiter final : public Limiter {
 public:
  explicit WaitersLimiter(const LimiterArgs& args)
      : Limiter{args}, tiles_{args.instance.tiles()}, queue_{args.sms} {}

  std::optional<KernelFacts> prepare() override {
    return facts_ = tiles_.prepare_waiters(options_.block);
  }

  void begin(Seconds timeout) override {
    options_.patience = std::chrono::duration_cast<std::chrono::nanoseconds>(timeout);
  }

  void arm() override { armed_ = queue_.arm(options_, facts_, launch_.stream); }
  void launch() override { tiles_.launch_waiters(armed_); }

  Proof end() override {
    const RosterReport report = queue_.report(launch_.stream);
    if (report.gave_up) {
      throw Stall{"the waiters outwaited the workers; " + likely_interference()};
    }
    std::vector<int> worked;
    worked.reserve(report.tiles_by_sm.size());
    for (const auto& [id, tiles] : report.tiles_by_sm) worked.push_back(id);
    return prove_tiles(report.tiles_by_sm, options_.tiling.tiles(), worked);
  }

 private:
  const TileWorkload& tiles_;
  Queue queue_;
  QueueOptions options_ = queue_options();
  KernelFacts facts_;
  PersistentLaunch armed_{};
};

}  // namespace

template <>
std::unique_ptr<Limiter> make_limiter_of<LimiterKind::waiters>(const LimiterArgs& args) {
  return std::make_unique<WaitersLimiter>(args);
}

}  // namespace smscale
