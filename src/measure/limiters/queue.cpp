#include <smscale/queue.hpp>

#include "measure/checks.hpp"
#include "measure/gpu/gpu_info.hpp"
#include "measure/gpu/limiter.hpp"
#include "model/failure.hpp"

namespace smscale {
namespace {

class QueueLimiter final : public Limiter {
 public:
  explicit QueueLimiter(const LimiterArgs& args)
      : Limiter{args}, tiles_{args.instance.tiles()}, sms_{args.sms} {
    options_.blocks_per_sm = static_cast<int>(args.point.setup.count(blocks_per_sm_axis));
  }

  std::optional<KernelFacts> prepare() override {
    facts_ = tiles_.prepare_persistent(options_.block);
    if (options_.blocks_per_sm > facts_.resident_blocks) {
      throw Unsupported{"an SM has room for " + std::to_string(facts_.resident_blocks) +
                        " such blocks"};
    }
    KernelFacts admitted = facts_;
    if (options_.blocks_per_sm != 0) admitted.resident_blocks = options_.blocks_per_sm;
    return admitted;
  }

  [[nodiscard]] bool needs_dry_run() const override { return false; }

  void arm() override { armed_ = queue_.arm(options_, facts_, launch_.stream); }

  void launch() override { tiles_.launch_persistent(armed_); }

  Proof end() override {
    const RosterReport report = queue_.report(launch_.stream);
    if (!report.fully_staffed) {
      throw Stall{"the chosen SMs did not all get their blocks; " + likely_interference()};
    }
    return prove_tiles(report.tiles_by_sm, options_.tiling.tiles(), sms_.ids());
  }

 private:
  const TileWorkload& tiles_;
  SmSet sms_;
  Queue queue_{sms_};
  QueueOptions options_ = queue_options();
  KernelFacts facts_;
  PersistentLaunch armed_{};
};

}  // namespace

template <>
std::unique_ptr<Limiter> make_limiter_of<LimiterKind::queue>(const LimiterArgs& args) {
  return std::make_unique<QueueLimiter>(args);
}

}  // namespace smscale
